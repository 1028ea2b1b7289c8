#include "cli/files.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <filesystem>

#include "vtc/vtc.hpp"

namespace vtc::cli {
namespace {

std::error_code last_error() { return {errno, std::generic_category()}; }

}  // namespace

Stamp stamp_of(const struct stat& status) {
#ifdef __APPLE__
  const timespec& changed = status.st_ctimespec;
#else
  const timespec& changed = status.st_ctim;
#endif
  return {{status.st_dev, status.st_ino},
          status.st_size,
          int64_t{changed.tv_sec} * 1'000'000'000 + changed.tv_nsec};
}

Stamp stamp_of(const std::string& path) {
  struct stat status {};
  return (path == "-" ? fstat(STDIN_FILENO, &status) : stat(path.c_str(), &status)) == 0 ? stamp_of(status)
                                                                                         : Stamp();
}

FileReader::~FileReader() { std::free(bytes_); }

void FileReader::reserve(size_t capacity) {
  if (capacity <= capacity_) return;
  auto* grown = static_cast<char*>(std::realloc(bytes_, capacity));
  if (grown == nullptr) throw std::bad_alloc();
  bytes_ = grown;
  capacity_ = capacity;
}

std::error_code FileReader::read(const std::string& path) {
  size_ = 0;
  if (path == "-") return read_all(STDIN_FILENO);
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NOCTTY);
  if (descriptor < 0) return last_error();
  const std::error_code error = read_all(descriptor);
  close(descriptor);
  return error;
}

std::error_code FileReader::read_all(int descriptor) {
  struct stat status {};
  if (fstat(descriptor, &status) != 0) return last_error();
  // Of a pipe, the size is not known.
  const size_t expected = S_ISREG(status.st_mode) ? static_cast<size_t>(status.st_size) : 0;
  constexpr size_t kFirstCapacity = size_t{64} << 10;
  while (std::max(size_, expected) <= kMaxSourceSize) {
    if (capacity_ <= std::max(size_, expected))
      reserve(std::min(std::max({kFirstCapacity, expected + 1, size_ * 2}), kMaxSourceSize + 1));
    const ssize_t count = ::read(descriptor, bytes_ + size_, capacity_ - size_);
    if (count < 0 && errno == EINTR) continue;
    if (count < 0) return last_error();
    size_ += static_cast<size_t>(count);
    if (count == 0 || size_ == expected) return {};
  }
  return std::make_error_code(std::errc::file_too_large);
}

std::error_code write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) return last_error();
    if (count > 0) bytes.remove_prefix(static_cast<size_t>(count));
  }
  return {};
}

Replacement::~Replacement() {
  if (!temporary_.empty()) unlink(temporary_.c_str());
}

std::error_code Replacement::write(std::string_view bytes) {
  static const std::string prefix = ".vtc-" + std::to_string(getpid()) + "-";
  static std::atomic<unsigned> serial;
  const std::string folder = path_.substr(0, path_.rfind('/') + 1);
  int descriptor = -1;
  for (bool has_made_folder = false; descriptor < 0;) {
    std::string name = folder + prefix + std::to_string(++serial) + ".tmp";
    descriptor = open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor >= 0) {
      temporary_ = std::move(name);
    } else if (errno == ENOENT && !has_made_folder) {
      has_made_folder = true;
      std::error_code error;
      std::filesystem::create_directories(folder, error);
      if (error) return error;
    } else if (errno != EEXIST) {
      return last_error();
    }
  }
  const std::error_code error = write_all(descriptor, bytes);
  // A network file system may report a full disk only now.
  return close(descriptor) != 0 && !error ? last_error() : error;
}

std::error_code Replacement::commit() {
  if (rename(temporary_.c_str(), path_.c_str()) != 0) return last_error();
  temporary_.clear();
  return {};
}

}  // namespace vtc::cli
