// Lowers the finished `with` form for Vue 2.6's toolchain. docs/vue-2.6.md says what changes.
#pragma once

#include "emit/functions.hpp"

namespace vtc::lower {

/// Needs code without errors. Code that is old enough keeps its bytes, and all keeps its marks.
void lower_newer_syntax(Context& context, emit::Functions& functions);

}  // namespace vtc::lower
