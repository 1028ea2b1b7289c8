// Divides a template into the parts that a render can skip, and finds the inputs of each.
#pragma once

#include "driver/context.hpp"

namespace vtc::optimize {

/// Runs last, and only the emitter can read the tree afterwards: inside a part, code names inputs.
void plan_memoized_parts(Context& context, ast::Element& root);

}  // namespace vtc::optimize
