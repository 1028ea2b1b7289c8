// slot, slot-scope, scope, v-slot and <slot>.
#pragma once

#include "ast/context.hpp"

namespace vtc::parse {

/// Reads the slot that the element fills, and the one that it renders.
void read_slots(ast::Context& context, ast::Element& element);

/// Takes the scoped slots out of the children, orders them, and drops those that a later one always replaces.
void settle_passed_slots(ast::Context& context, ast::Element& element);

}  // namespace vtc::parse
