// Turns the built-in directives into properties and listeners, and lets hooks compile theirs. It is a pass of
// its own because hooks on the tree expect to see directives as written.
#pragma once

#include "driver/context.hpp"

namespace vtc::lower {

void lower_directives(Context& context);

}  // namespace vtc::lower
