// The passes over a tree recurse, and the calling thread may have little stack. So those over a deep tree run
// on a thread of their own, while the caller waits and runs their hooks.
#pragma once

#include <cstdint>

namespace vtc {

class DeepStack {
 public:
  /// So many levels fit in the room that Node keeps beyond the end of JavaScript's stack.
  static constexpr uint32_t kShallowDepth = 64;

  /// Whether the tree may be deeper than kShallowDepth.
  bool is_needed = false;

  /// Fails, without running `job`, if the system has no thread to give.
  template <class Job>
  [[nodiscard]] bool run(Job job) {
#ifndef __wasm__
    if (is_needed) [[unlikely]] {
      return run_on_thread(erase(job));
    }
#endif
    job();
    return true;
  }

  /// Runs `job` on the thread that called `run`, which is the only one that may call into JavaScript.
  template <class Job>
  void call_back(Job job) {
#ifndef __wasm__
    if (exchange_ != nullptr) [[unlikely]] {
      return run_on_caller(erase(job));
    }
#endif
    job();
  }

 private:
  struct Call {
    void (*function)(void* job);
    void* job;
  };
  struct Exchange;

  template <class Job>
  static Call erase(Job& job) {
    return {[](void* erased) { (*static_cast<Job*>(erased))(); }, &job};
  }

  bool run_on_thread(Call call);
  void run_on_caller(Call call);

  /// Set while the other thread has the turn.
  Exchange* exchange_ = nullptr;
};

}  // namespace vtc
