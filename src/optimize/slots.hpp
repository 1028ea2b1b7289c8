// Settles how a component's scoped slots are passed, and when it has to render them anew.
#pragma once

#include "driver/context.hpp"

namespace vtc::optimize {

void arrange_slots(Context& context, ast::Element& component);

}  // namespace vtc::optimize
