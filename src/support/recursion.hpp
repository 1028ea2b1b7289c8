// Each level of a recursion with large frames goes through `Recursion::descend`.
#pragma once

#ifdef __wasm__
#include "support/stack_segments.hpp"
#endif

namespace vtc {

#ifdef __wasm__
using Recursion = wasm::StackSegments;
#else
/// A native stack has room for the deepest template.
struct Recursion {
  template <class Step>
  [[gnu::always_inline]] static void descend(Step step) {
    step();
  }
};
#endif

}  // namespace vtc
