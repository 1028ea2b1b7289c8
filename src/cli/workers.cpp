#include "cli/workers.hpp"

#include <algorithm>
#include <atomic>
#include <list>
#include <map>
#include <mutex>

#include "support/thread.hpp"

namespace vtc::cli {
namespace {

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

    // musl would give a thread too little for the deepest expression.
    constexpr size_t kStackSize = size_t{1} << 20;
    std::list<Thread> helpers;
    while (helpers.size() + 1 < count) helpers.emplace_back(kStackSize, [this] { work(); });
    work();
  }

 private:
  void work() noexcept {
    JobRunner runner(arguments_, has_colour_);
    for (size_t first = 0; (first = taken_.fetch_add(batch_size_)) < inputs_.size();) {
      std::vector<Outcome> outcomes;
      outcomes.reserve(batch_size_);
      for (const Input& input : inputs_.subspan(first, std::min(batch_size_, inputs_.size() - first))) {
        if (InterruptDelay::is_interrupted()) return;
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
  std::optional<InterruptDelay> delay;
  if (!arguments.output_folder.empty()) delay.emplace();
  Pool(inputs, arguments, has_colour, handle).run();
}

}  // namespace vtc::cli
