// Checks each piece of JavaScript in the role that it has, and turns its facts into code for the tree.
// What is invalid is reported and comes back as written.
#pragma once

#include "ast/context.hpp"

namespace vtc::parse {

/// The facts, or null once the error is reported.
const js::Facts* check(ast::Context& context, Text text, js::Role role);

/// A part of a parsed text, with the free names in it.
ast::Code part_of(ast::Context& context, Text text, const js::Facts& facts, Range part);

/// One expression with no filters. Reports name the attribute `owner` if the text is blank.
ast::Code read_value(ast::Context& context, Text text, Text owner);
/// The value of `v-bind`, with its filters applied. Sets `target` for `.sync`, if that is asked for.
ast::Code read_binding(ast::Context& context, const html::Attribute& attribute,
                       const ast::Target** target = nullptr);
/// The value of `v-model`.
ast::Code read_assignable(ast::Context& context, Text text, Text owner, const ast::Target*& target);

/// The trimmed text between the delimiters of an interpolation, of which the parser has just given `facts`.
ast::Code finish_interpolation(ast::Context& context, Text text, const js::Facts& facts);
ast::Code read_interpolation(ast::Context& context, Text text);

ast::Parameters read_parameters(ast::Context& context, Text text);
List<Text> declared_variables(ast::Context& context, Text text, const js::Facts& facts);

/// Sets the handler and kind of `listener`.
void read_handler(ast::Context& context, Text text, ast::Listener& listener);

/// Writes `target = value` to the composer; `write_value` writes the value.
template <class WriteValue>
void compose_assignment(ast::CodeWriter& out, const ast::Target& target, WriteValue write_value) {
  if (target.key == nullptr) {
    out << target.object << u'=';
    write_value();
    return;
  }
  // `$set` makes a new property reactive.
  out << ast::Helper{u"$set"} << u'(' << target.object << u", ";
  if (target.key->is_string()) {
    out << u'"' << target.key->text << u'"';
  } else {
    out << *target.key;
  }
  out << u", ";
  write_value();
  out << u')';
}

}  // namespace vtc::parse
