// Turns runs of text into nodes: white space, references and interpolations.
#pragma once

#include "parse/interpolation_finder.hpp"

namespace vtc::parse {

/// `found` holds the interpolations that the finder saw inside `range`.
void append_text(Context& context, ast::Element& parent, Range range, html::TextKind kind,
                 bool is_preformatted, std::span<const Interpolation> found);

/// White space that is not preformatted.
void append_blank(Context& context, ast::Element& parent, Range range);

/// Whether `node` is the one space that stands for white space between tags.
inline bool is_space(const ast::Node& node) {
  const bool is_plain = node.kind == ast::Node::Kind::Text || node.kind == ast::Node::Kind::Comment;
  return is_plain && static_cast<const ast::TextNode&>(node).text == u" ";
}

/// The first opening delimiter at or after `from`, through the first closing one after it; or kNoRange.
Range find_delimited(const Settings& settings, Text text, Offset from);

}  // namespace vtc::parse
