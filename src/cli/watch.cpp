#include "cli/watch.hpp"

#include <map>
#include <thread>

#include "cli/command.hpp"
#include "cli/printer.hpp"

namespace vtc::cli {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::seconds kRetryInterval{1};

/// An input as it was when it last ran, and what came of that.
struct Known {
  Input input;
  Stamp stamp;
  Outcome outcome;
};

class Watcher {
 public:
  explicit Watcher(const Arguments& arguments) : arguments_(arguments) {}

  /// The inputs that are new, or differ from when they last ran.
  std::vector<Input> find_changes() {
    std::vector<Input> changed;
    std::map<Key, Known> present;
    for (Input& input : plan(arguments_)) {
      // The stamp is taken before the file is read, so a change in between shows next time.
      Known now{input, stamp_of(input.path)};
      const auto before = known_.find(key_of(input));
      const bool is_same = before != known_.end() && is_up_to_date(before->second, now);
      present.emplace(key_of(input), std::move(is_same ? before->second : now));
      if (!is_same) changed.push_back(std::move(input));
    }
    known_ = std::move(present);
    return changed;
  }

  void run_on(std::span<const Input> inputs) {
    run(inputs, arguments_,
        [&](const Input& input, const Outcome& outcome) { known_[key_of(input)].outcome = outcome; });
  }

  /// Nothing tells when a disk has room again or a file is unlocked. Only a new outcome is printed.
  void retry_failures() {
    if (Clock::now() < next_retry_) return;
    std::vector<Input> failed;
    for (const auto& [key, known] : known_) {
      if (known.outcome.has_failure && !known.input.failure) failed.push_back(known.input);
    }
    if (!failed.empty()) retry(failed);
    next_retry_ = Clock::now() + kRetryInterval;
  }

 private:
  using Key = std::pair<std::string, std::string>;

  static Key key_of(const Input& input) { return {input.path, input.output}; }

  void retry(std::span<const Input> inputs) {
    Printer printer(arguments_, inputs.size());
    bool has_news = false;
    run_jobs(inputs, arguments_, printer.has_colour(), [&](const Input& input, const Outcome& outcome) {
      if (std::exchange(known_[key_of(input)].outcome, outcome).messages == outcome.messages) return;
      printer.print(outcome);
      has_news = true;
    });
    if (has_news) printer.finish();
  }

  [[nodiscard]] bool is_up_to_date(const Known& before, const Known& now) const {
    const auto failure_of = [](const Input& input) { return input.failure ? input.failure->summary : ""; };
    const Outcome& outcome = before.outcome;
    return before.stamp == now.stamp && failure_of(before.input) == failure_of(now.input) &&
           (outcome.external_path.empty() || outcome.external_stamp == stamp_of(outcome.external_path)) &&
           (!outcome.is_written || has_outputs(now.input));
  }

  [[nodiscard]] bool has_outputs(const Input& input) const {
    const auto is_file = [](const std::string& path) { return stamp_of(path).kind == Stamp::Kind::File; };
    return is_file(input.output) && (!arguments_.options.source_map || is_file(input.output + ".map"));
  }

  const Arguments& arguments_;
  std::map<Key, Known> known_;
  Clock::time_point next_retry_;
};

}  // namespace

// Polling also works on the shared folders of containers and virtual machines, which send no events.
void watch(const Arguments& arguments) {
  Watcher watcher(arguments);
  watcher.run_on(watcher.find_changes());
  if (!arguments.is_quiet) write_all(kStandardError, "Watching for changes; press Ctrl-C to stop\n");
  for (Clock::duration scan_time{};;) {
    // In a large tree, looking takes at most a tenth of the time.
    std::this_thread::sleep_for(std::max<Clock::duration>(std::chrono::milliseconds(100), scan_time * 9));
    const Clock::time_point start = Clock::now();
    const std::vector<Input> changed = watcher.find_changes();
    scan_time = Clock::now() - start;
    if (!changed.empty()) watcher.run_on(changed);
    watcher.retry_failures();
  }
}

}  // namespace vtc::cli
