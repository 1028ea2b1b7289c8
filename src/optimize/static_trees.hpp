// Marks the subtrees that never change, so that the runtime builds them once and never patches them.
#pragma once

#include "ast/context.hpp"

namespace vtc::optimize {

void mark_static_trees(ast::Context& context, ast::Element& root);

}  // namespace vtc::optimize
