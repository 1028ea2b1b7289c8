// Marks what the server can render as plain strings, with no vnodes.
#pragma once

#include "ast/context.hpp"

namespace vtc::optimize {

/// Runs after directives are lowered.
void mark_server_strings(ast::Context& context, ast::Element& root);

}  // namespace vtc::optimize
