#include "cli/watch.hpp"

#include <unistd.h>

#include <map>
#include <thread>

#include "cli/command.hpp"

namespace vtc::cli {
namespace {

/// An input as it was when it last ran.
struct Known {
  Stamp stamp;
  std::string failure;
  std::string external_path;
  Stamp external_stamp;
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
      Known now{stamp_of(input.path), input.failure ? input.failure->summary : ""};
      const auto before = known_.find(key_of(input));
      const bool is_same = before != known_.end() && is_unchanged(before->second, now);
      present.emplace(key_of(input), is_same ? before->second : now);
      if (!is_same) changed.push_back(std::move(input));
    }
    known_ = std::move(present);
    return changed;
  }

  void run_on(std::span<const Input> inputs) {
    run(inputs, arguments_, [&](const Input& input, const Outcome& outcome) {
      Known& known = known_[key_of(input)];
      known.external_path = outcome.external_path;
      known.external_stamp = outcome.external_stamp;
    });
  }

 private:
  using Key = std::pair<std::string, std::string>;

  static Key key_of(const Input& input) { return {input.path, input.output}; }

  static bool is_unchanged(const Known& before, const Known& now) {
    return before.stamp == now.stamp && before.failure == now.failure &&
           (before.external_path.empty() || before.external_stamp == stamp_of(before.external_path));
  }

  const Arguments& arguments_;
  std::map<Key, Known> known_;
};

}  // namespace

// Polling also works on the shared folders of containers and virtual machines, which send no events.
void watch(const Arguments& arguments) {
  using Clock = std::chrono::steady_clock;
  Watcher watcher(arguments);
  watcher.run_on(watcher.find_changes());
  if (!arguments.is_quiet) write_all(STDERR_FILENO, "Watching for changes; press Ctrl-C to stop\n");
  for (Clock::duration scan_time{};;) {
    // In a large tree, looking takes at most a tenth of the time.
    std::this_thread::sleep_for(std::max<Clock::duration>(std::chrono::milliseconds(100), scan_time * 9));
    const Clock::time_point start = Clock::now();
    const std::vector<Input> changed = watcher.find_changes();
    scan_time = Clock::now() - start;
    if (!changed.empty()) watcher.run_on(changed);
  }
}

}  // namespace vtc::cli
