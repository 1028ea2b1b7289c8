#include "support/stack_segments.hpp"

#include <memory>

// wasm-opt's Asyncify pass supplies these, and teaches the functions that lead to them to save and restore
// their variables. See https://github.com/WebAssembly/binaryen/blob/version_108/src/passes/Asyncify.cpp
#define VTC_ASYNCIFY(name) extern "C" __attribute__((import_module("asyncify"), import_name(name)))
VTC_ASYNCIFY("start_unwind") void vtc_start_unwind(void* room);
VTC_ASYNCIFY("stop_unwind") void vtc_stop_unwind();
VTC_ASYNCIFY("start_rewind") void vtc_start_rewind(void* room);
VTC_ASYNCIFY("stop_rewind") void vtc_stop_rewind();

namespace vtc::wasm {

struct StackSegments::Segment {
  /// Asyncify traps if the saved calls do not fit.
  static constexpr size_t kSavedBytes = size_t{kLevelsPerSegment} * 2048;

  Start start;
  void* step;
  Segment* outer;
  /// The segment that this one waits for.
  Segment* inner = nullptr;
  std::unique_ptr<char[]> saved_calls;
  /// The free part of `saved_calls`, in Asyncify's layout.
  struct {
    char* next;
    char* end;
  } room{};
};

// Unwinding leaves the stack in linear memory as it is, so `segment` and `step` stay valid.
void StackSegments::run_on_empty_stack(Start start, void* step) {
  Segment segment{start, step, running_};
  if (running_ == nullptr) {
    run_segments(segment);
  } else {
    wait_for(segment);
  }
}

void StackSegments::run_segments(Segment& first) {
  for (running_ = &first; running_ != nullptr;) {
    if (running_->inner != nullptr) vtc_start_rewind(&running_->room);
    running_->start(running_->step);
    if (running_->inner != nullptr) vtc_stop_unwind();
    running_ = running_->inner != nullptr ? running_->inner : running_->outer;
  }
}

// Runs twice: to leave the stack, and again when rewinding has brought the stack back.
void StackSegments::wait_for(Segment& inner) {
  Segment& segment = *running_;
  if (segment.inner != nullptr) {
    segment.inner = nullptr;
    return vtc_stop_rewind();
  }
  segment.inner = &inner;
  if (!segment.saved_calls) segment.saved_calls.reset(new char[Segment::kSavedBytes]);
  segment.room = {segment.saved_calls.get(), segment.saved_calls.get() + Segment::kSavedBytes};
  vtc_start_unwind(&segment.room);
}

}  // namespace vtc::wasm
