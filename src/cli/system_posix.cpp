#include <fcntl.h>
#include <sched.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <ctime>
#include <thread>

#include "cli/system.hpp"

namespace vtc::cli {
namespace {

std::atomic<int> deferred_signal;
std::atomic<int64_t> deferred_at;
std::pair<int, struct sigaction> actions_before_delay[] = {{SIGINT, {}}, {SIGTERM, {}}, {SIGHUP, {}}};

void defer(int signal) {
  timespec clock{};
  clock_gettime(CLOCK_MONOTONIC, &clock);
  const int64_t milliseconds = int64_t{clock.tv_sec} * 1000 + clock.tv_nsec / 1'000'000;
  if (deferred_signal == 0) {
    deferred_at = milliseconds;
    deferred_signal = signal;
  }
  // One Ctrl-C arrives twice when a parent, such as npm, passes it on.
  if (milliseconds - deferred_at < 1000) return;
  std::signal(signal, SIG_DFL);
  raise(signal);
}

Stamp to_stamp(const struct stat& status) {
#ifdef __APPLE__
  const timespec& changed = status.st_ctimespec;
#else
  const timespec& changed = status.st_ctim;
#endif
  using Kind = Stamp::Kind;
  return {S_ISREG(status.st_mode)   ? Kind::File
          : S_ISDIR(status.st_mode) ? Kind::Folder
                                    : Kind::Other,
          {status.st_dev, status.st_ino},
          static_cast<uint64_t>(status.st_size),
          int64_t{changed.tv_sec} * 1'000'000'000 + changed.tv_nsec};
}

std::error_code error_of(int result) { return {result < 0 ? errno : 0, std::generic_category()}; }

int open_file(const std::string& path, int flags, std::error_code& error) {
  const int descriptor = open(path.c_str(), flags | O_CLOEXEC | O_NOCTTY, 0666);
  error = error_of(descriptor);
  return descriptor;
}

}  // namespace

std::vector<std::string> start_process(int count, char** words) {
  // A limit on the size of files then fails one write, and does not end the process.
  std::signal(SIGXFSZ, SIG_IGN);
  return {words + std::min(count, 1), words + count};
}

void survive_closed_pipes() { std::signal(SIGPIPE, SIG_IGN); }

InterruptDelay::InterruptDelay() {
  struct sigaction action {};
  action.sa_handler = defer;
  action.sa_flags = SA_RESTART;
  for (auto& [signal, before] : actions_before_delay) {
    sigaction(signal, nullptr, &before);
    if (before.sa_handler != SIG_IGN) sigaction(signal, &action, nullptr);
  }
}

InterruptDelay::~InterruptDelay() {
  for (const auto& [signal, before] : actions_before_delay) sigaction(signal, &before, nullptr);
  if (deferred_signal != 0) raise(deferred_signal);
}

bool InterruptDelay::is_interrupted() { return deferred_signal != 0; }

size_t core_count() {
#ifdef __linux__
  // A container may be given fewer cores than the machine has.
  if (cpu_set_t cores; sched_getaffinity(0, sizeof cores, &cores) == 0)
    return static_cast<size_t>(CPU_COUNT(&cores));
#endif
  return std::max(1U, std::thread::hardware_concurrency());
}

std::filesystem::path to_path(std::string_view text) { return text; }
std::filesystem::path to_system_path(std::string_view text) { return text; }
std::string to_text(const std::filesystem::path& path) { return path.native(); }

std::string fold_case(std::string path) {
#ifdef __APPLE__
  for (char& c : path) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
#endif
  return path;
}

Stamp stamp_of(const std::string& path) {
  if (path == "-") return stamp_of(kStandardInput);
  struct stat status {};
  return stat(path.c_str(), &status) == 0 ? to_stamp(status) : Stamp();
}

Stamp stamp_of(int descriptor) {
  struct stat status {};
  return fstat(descriptor, &status) == 0 ? to_stamp(status) : Stamp();
}

bool is_link(const std::string& path) {
  struct stat status {};
  return lstat(path.c_str(), &status) == 0 && S_ISLNK(status.st_mode);
}

int open_to_read(const std::string& path, std::error_code& error) { return open_file(path, O_RDONLY, error); }

int create_new_file(const std::string& path, std::error_code& error) {
  return open_file(path, O_WRONLY | O_CREAT | O_EXCL, error);
}

std::error_code replace_file(const std::string& from, const std::string& to) {
  return error_of(rename(from.c_str(), to.c_str()));
}

ptrdiff_t write_some(int descriptor, std::string_view bytes) {
  return write(descriptor, bytes.data(), bytes.size());
}

bool is_terminal(int descriptor) { return isatty(descriptor) != 0; }

}  // namespace vtc::cli
