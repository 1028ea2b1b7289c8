// Checks each piece of code in the role that it has, and turns it into JavaScript for the tree.
// What is invalid is reported and comes back as written.
#pragma once

#include "driver/context.hpp"

namespace vtc::parse {

/// What a comma outside all brackets does in a place. Either way it gets a tip.
enum class Commas : uint8_t {
  EndValue,  ///< The place takes the first operand.
  Stay,      ///< The place has brackets of its own.
};

/// Reports nothing, and erases nothing.
inline const js::Facts& parse_code(Context& context, Text text, js::Role role) {
  return context.js.parse_typed(text, role, context.arena, context.settings.is_typescript);
}

/// One expression with no filters. Reports name the attribute `owner` if the text is blank.
ast::Code read_value(Context& context, Text text, Text owner, Commas commas = Commas::EndValue);
/// The value of `v-bind`, with its filters applied. Sets `target` for `.sync`, if that is asked for.
ast::Code read_binding(Context& context, const html::Attribute& attribute,
                       const ast::Target** target = nullptr);
/// The value of `v-model`.
ast::Code read_assignable(Context& context, Text text, Text owner, const ast::Target*& target);

/// The trimmed text between the delimiters of an interpolation, of which `parse_code` has just given `facts`.
ast::Code finish_interpolation(Context& context, Text text, const js::Facts& facts);
ast::Code read_interpolation(Context& context, Text text);

ast::Parameters read_parameters(Context& context, Text text);
/// The value of `v-for`, or null after an error.
ast::Loop* read_iteration(Context& context, const html::Attribute& attribute);

/// Sets the handler and kind of `listener`.
void read_handler(Context& context, Text text, ast::Listener& listener);

}  // namespace vtc::parse
