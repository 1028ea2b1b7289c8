// JavaScript engines give WebAssembly less than a megabyte of call stack, too little for the deepest
// templates. So every so many levels the calls under way are moved into memory, and the next level starts on
// an empty stack.
#pragma once

#include <cstdint>

namespace vtc::wasm {

class StackSegments {
 public:
  /// Runs `step`, which may call this again, though not through a function pointer or a virtual method:
  /// wasm-opt prepares only direct calls for being moved.
  template <class Step>
  [[gnu::always_inline]] void descend(Step step) {
    if (++depth_ % kLevelsPerSegment != 0) [[likely]] {
      step();
    } else {
      run_on_empty_stack([](void* erased) { (*static_cast<Step*>(erased))(); }, &step);
    }
    --depth_;
  }

 private:
  struct Segment;
  using Start = void (*)(void* step);

  static constexpr uint32_t kLevelsPerSegment = 64;

  [[gnu::noinline]] void run_on_empty_stack(Start start, void* step);
  [[gnu::noinline]] void run_segments(Segment& first);
  [[gnu::noinline]] void wait_for(Segment& inner);

  uint32_t depth_ = 0;
  Segment* running_ = nullptr;
};

}  // namespace vtc::wasm
