// Marks what the server can render as plain strings, with no vnodes.
#pragma once

#include "driver/context.hpp"

namespace vtc::optimize {

/// Runs after directives are lowered.
void mark_server_strings(Context& context, ast::Element& root);

}  // namespace vtc::optimize
