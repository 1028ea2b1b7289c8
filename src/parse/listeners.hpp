// v-on, and the listeners that .sync and v-model add.
#pragma once

#include "ast/context.hpp"

namespace vtc::parse {

void read_listener(ast::Context& context, ast::Element& element, const html::Attribute& attribute,
                   ast::Argument event, List<Text> modifiers);

/// A listener whose statements have just been written to the composer.
ast::Listener composed_listener(ast::Context& context, ast::Argument event, Range range = kNoRange);

/// Brings the listeners of each event together, in output order.
void group_listeners(ast::Context& context, List<ast::Listener>& listeners);

}  // namespace vtc::parse
