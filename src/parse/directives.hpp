// Directives other than v-bind:name and v-on:name.
#pragma once

#include "driver/context.hpp"

namespace vtc::parse {

/// `name` has lost its `v-` and its modifiers.
void read_directive(Context& context, ast::Element& element, const html::Attribute& attribute, Text name,
                    List<Text> modifiers);

/// Sets the value, and for `v-model` the target, of a directive that has its name.
void read_directive_value(Context& context, Text text, ast::Directive& directive);

void add_directive(Context& context, ast::Element& element, const ast::Directive& directive);

}  // namespace vtc::parse
