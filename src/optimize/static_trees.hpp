// Marks the subtrees that never change, so that the runtime builds them once and never patches them.
#pragma once

#include "driver/context.hpp"

namespace vtc::optimize {

void mark_static_trees(Context& context, ast::Element& root);

}  // namespace vtc::optimize
