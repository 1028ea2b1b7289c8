// What the actions of grammar/template.y call. It builds the tree and applies the rules for the root.
#pragma once

#include "parse/interpolation_finder.hpp"

namespace vtc::parse {

/// The value of a token: a start tag, or a range of the source.
struct Token {
  union {
    const html::StartTag* tag;
    html::TextKind text_kind;
  };
  Range range;
};

class Builder {
 public:
  Builder(Context& context, std::vector<Interpolation>& interpolations)
      : context_(context), interpolations_(interpolations) {}

  ast::Element* open_element(const html::StartTag& tag);
  ast::Element* close_element(ast::Element* element, Range end_tag);
  /// An element with no content and no end tag.
  ast::Element* whole_element(const html::StartTag& tag) {
    return close_element(open_element(tag), tag.range);
  }

  void append_element(ast::Element* element);
  void append_text(Range range, html::TextKind kind);
  void append_comment(Range range);

 private:
  ast::Namespace namespace_of(const ast::Element& element);
  void check_side_effects(ast::Element& element);
  void read_structure(ast::Element& element);
  void append_root(ast::Element& element);
  void check_root(const ast::Element& element);
  void trim_end(ast::Element& element) const;

  Context& context_;
  std::vector<Interpolation>& interpolations_;
  ast::Element* parent_ = nullptr;
  const ast::Element* outermost_preformatted_ = nullptr;
};

}  // namespace vtc::parse
