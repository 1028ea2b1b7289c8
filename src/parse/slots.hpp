// slot, slot-scope, scope, v-slot and <slot>.
#pragma once

#include "driver/context.hpp"

namespace vtc::parse {

/// Reads the slot that the element fills, and the one that it renders.
void read_slots(Context& context, ast::Element& element);

/// Where a chain among the children has both plain branches and scoped slots, makes one chain for each kind.
void split_chains(Context& context, ast::Element& component);

/// Takes the scoped slots out of the children, orders them, and drops those that a later one always replaces.
void settle_passed_slots(Context& context, ast::Element& element);

}  // namespace vtc::parse
