// Matches names with the variables of `v-for` and slots, and settles what depends on that: where a `v-if`
// stands relative to its loop, and how a `v-once` is cached.
#pragma once

#include "driver/context.hpp"

namespace vtc::optimize {

/// Runs after directives are lowered and static trees are marked.
void resolve_scopes(Context& context, ast::Element& root);

}  // namespace vtc::optimize
