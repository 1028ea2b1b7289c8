// Directives other than v-bind:name and v-on:name.
#pragma once

#include "ast/context.hpp"

namespace vtc::parse {

/// `name` has lost its `v-` and its modifiers.
void read_directive(ast::Context& context, ast::Element& element, const html::Attribute& attribute, Text name,
                    List<Text> modifiers);

/// Sets the value, and for `v-model` the target, of a directive that has its name.
void read_directive_value(ast::Context& context, Text text, ast::Directive& directive);

void add_directive(ast::Context& context, ast::Element& element, const ast::Directive& directive);

/// Turns the built-in directives into properties and listeners, and lets hooks compile theirs. It is a pass
/// of its own because hooks on the tree expect to see directives as written.
void lower_directives(ast::Context& context);

}  // namespace vtc::parse
