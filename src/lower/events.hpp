// The names that the runtime wants for events, and the listeners that directives add.
#pragma once

#include "lower/composer.hpp"

namespace vtc::lower {

/// Moves what `.right`, `.middle`, `.capture`, `.once` and `.passive` say into the event's name.
void name_event(Context& context, ast::Argument& event, List<Text>& modifiers);

/// A listener whose statements have just been composed.
ast::Listener composed_listener(Context& context, Composer& statements, ast::Argument event,
                                Range range = kNoRange);

/// For `:name.sync`.
void add_sync_listeners(Context& context, ast::Element& element, ast::Argument name,
                        const ast::Target& target, Range range);

/// Brings the listeners of each event together, in output order.
void group_listeners(Context& context, List<ast::Listener>& listeners);

}  // namespace vtc::lower
