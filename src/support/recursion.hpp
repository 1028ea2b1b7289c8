// Each level of a recursion with large frames goes through `Recursion::descend`.
#pragma once

#ifdef __wasm__
#include "support/stack_segments.hpp"
#endif

namespace vtc {

#ifdef __wasm__
using Recursion = wasm::StackSegments;
#else
/// Natively, DeepStack gives a deep template all the stack that it needs.
struct Recursion {
  template <class Step>
  [[gnu::always_inline]] static void descend(Step step) {
    step();
  }
};
#endif

}  // namespace vtc
