#include "cli/workers.hpp"

#include <pthread.h>
#include <sched.h>
#include <sys/resource.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <map>
#include <mutex>
#include <thread>

namespace vtc::cli {
namespace {

std::atomic<int> deferred_signal;

class SignalDelay {
 public:
  SignalDelay() {
    struct sigaction action {};
    action.sa_handler = [](int signal) { deferred_signal = signal; };
    // A second signal acts at once.
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
    for (auto& [signal, previous] : previous_) {
      sigaction(signal, nullptr, &previous);
      if (previous.sa_handler != SIG_IGN) sigaction(signal, &action, nullptr);
    }
  }
  SignalDelay(const SignalDelay&) = delete;
  SignalDelay& operator=(const SignalDelay&) = delete;

  ~SignalDelay() {
    for (const auto& [signal, previous] : previous_) sigaction(signal, &previous, nullptr);
    if (deferred_signal != 0) raise(deferred_signal);
  }

 private:
  std::pair<int, struct sigaction> previous_[3] = {{SIGINT, {}}, {SIGTERM, {}}, {SIGHUP, {}}};
};

size_t core_count() {
#ifdef __linux__
  // A container may be given fewer cores than the machine has.
  if (cpu_set_t cores; sched_getaffinity(0, sizeof cores, &cores) == 0)
    return static_cast<size_t>(CPU_COUNT(&cores));
#endif
  return std::max(1U, std::thread::hardware_concurrency());
}

class Pool {
 public:
  Pool(std::span<const Input> inputs, const Arguments& arguments, bool has_colour,
       const OutcomeHandler& handle)
      : inputs_(inputs), arguments_(arguments), has_colour_(has_colour), handle_(handle) {}

  void run() {
    constexpr size_t kMostThreads = 256;
    const size_t count =
        std::min({arguments_.jobs != 0 ? arguments_.jobs : core_count(), inputs_.size(), kMostThreads});
    // Threads that take several inputs at once meet less often, but small batches share the last work evenly.
    batch_size_ = std::clamp<size_t>(inputs_.size() / (count * 16 + 1), 1, 16);

    // The deepest template needs more stack than some systems give a thread, or even the main one.
    constexpr size_t kStackSize = size_t{7} << 20;
    rlimit limit{};
    const bool helps = getrlimit(RLIMIT_STACK, &limit) == 0 && limit.rlim_cur >= kStackSize;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, kStackSize);
    const auto start = [](void* pool) -> void* {
      static_cast<Pool*>(pool)->work();
      return nullptr;
    };
    std::vector<pthread_t> threads;
    // The threads that do start take over the work of any that cannot.
    for (pthread_t thread;
         threads.size() + (helps ? 1 : 0) < count && pthread_create(&thread, &attributes, start, this) == 0;)
      threads.push_back(thread);
    pthread_attr_destroy(&attributes);
    if (helps || threads.empty()) work();
    for (const pthread_t thread : threads) pthread_join(thread, nullptr);
  }

 private:
  void work() noexcept {
    JobRunner runner(arguments_, has_colour_);
    for (size_t first = 0; (first = taken_.fetch_add(batch_size_)) < inputs_.size();) {
      std::vector<Outcome> outcomes;
      outcomes.reserve(batch_size_);
      for (const Input& input : inputs_.subspan(first, std::min(batch_size_, inputs_.size() - first))) {
        if (deferred_signal != 0) return;
        outcomes.push_back(runner.run(input));
      }
      hand_over(first, std::move(outcomes));
    }
  }

  void hand_over(size_t first, std::vector<Outcome> outcomes) {
    const std::lock_guard lock(mutex_);
    waiting_.emplace(first, std::move(outcomes));
    while (auto batch = waiting_.extract(handled_)) {
      for (const Outcome& outcome : batch.mapped()) handle_(inputs_[handled_++], outcome);
    }
  }

  std::span<const Input> inputs_;
  const Arguments& arguments_;
  bool has_colour_;
  const OutcomeHandler& handle_;
  size_t batch_size_ = 1;
  std::atomic<size_t> taken_ = 0;
  std::mutex mutex_;
  std::map<size_t, std::vector<Outcome>> waiting_;
  size_t handled_ = 0;
};

}  // namespace

void run_jobs(std::span<const Input> inputs, const Arguments& arguments, bool has_colour,
              const OutcomeHandler& handle) {
  std::optional<SignalDelay> delay;
  if (!arguments.output_folder.empty()) delay.emplace();
  Pool(inputs, arguments, has_colour, handle).run();
}

}  // namespace vtc::cli
