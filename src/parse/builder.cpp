#include "parse/builder.hpp"

#include "lower/assets.hpp"
#include "lower/model.hpp"
#include "parse/attributes.hpp"
#include "parse/bindings.hpp"
#include "parse/flow.hpp"
#include "parse/slots.hpp"
#include "parse/text.hpp"

namespace vtc::parse {

using ast::Element;
using html::AttributeId;
using html::TagId;

Element* Builder::open_element(const html::StartTag& tag) {
  Element& element = *make_element(context_.arena, tag.name, tag.kind, parent_);
  element.range = tag.range;
  element.attributes = tag.attributes;
  element.attribute_bits = tag.attribute_bits;
  element.name_space = namespace_of(element);
  if (!element.attributes.empty()) prepare_attributes(context_, element);
  if (element.is(TagId::Script) || element.is(TagId::Style)) check_side_effects(element);
  if (context_.has_hook(Hooks::kBeforeAttributes))
    context_.hooks->transform(Hooks::kBeforeAttributes, element);
  read_structure(element);
  if (outermost_preformatted_ == nullptr && element.tag_kind.has(html::kPreformatted))
    outermost_preformatted_ = &element;
  if (context_.root == nullptr) {
    context_.root = &element;
    check_root(element);
  }
  parent_ = &element;
  return &element;
}

ast::Namespace Builder::namespace_of(const Element& element) {
  using enum ast::Namespace;
  if (parent_ != nullptr && parent_->name_space != Html) return parent_->name_space;
  if (context_.has_hook(Hooks::kNamespace)) return context_.hooks->name_space(element.tag);
  return element.tag_kind.has(html::kSvg) ? Svg : element.is(TagId::Math) ? Math : Html;
}

void Builder::check_side_effects(Element& element) {
  const Text type = element.value_of(AttributeId::Type);
  if (element.is(TagId::Script) && !type.empty() && type != u"text/javascript") return;
  if (context_.settings.permits_side_effect_tags) return;
  if (context_.has_hook(Hooks::kPermission) && context_.hooks->permits_side_effect_tags()) return;
  element.is_forbidden = true;
  context_.report.add(Problem::SideEffectTag, element.opening(), element.tag);
}

// These are read at the start tag, because the content depends on them.
void Builder::read_structure(Element& element) {
  const bool inherits_verbatim = parent_ != nullptr && parent_->is_verbatim;
  if (!inherits_verbatim && take(element, AttributeId::Pre) != nullptr) element.has_v_pre = true;
  element.is_verbatim = inherits_verbatim || element.has_v_pre;
  if (element.is_verbatim) return read_verbatim_attributes(context_, element);

  const auto has = [&](auto... ids) { return (element.attribute_bits & (html::bit(ids) | ...)) != 0; };
  using enum AttributeId;
  if (has(Model) && lower::has_dynamic_model(element)) return lower::expand_dynamic_model(context_, element);
  if (has(For)) read_loop(context_, element);
  if (has(If, ElseIf, Else)) read_condition(context_, element);
  if (has(Once)) read_once(context_, element);
}

Element* Builder::close_element(Element* element, Range end_tag) {
  element->range.end = end_tag.end;
  parent_ = element->parent;
  trim_end(*element);
  if (element->has_slot_in_plain_chain) split_chains(context_, *element);
  // Many elements may close in a row, with no check in between.
  if (context_.arena.is_full()) return element;
  if (!element->is_verbatim && !element->is_expansion) read_data(context_, *element);
  if (!element->slots->passed.empty()) {
    settle_passed_slots(context_, *element);
    trim_end(*element);
    element->holds_scoped_slots = true;
  }
  if (element->holds_scoped_slots && parent_ != nullptr) parent_->holds_scoped_slots = true;
  if (outermost_preformatted_ == element) outermost_preformatted_ = nullptr;
  if (context_.settings.assets != nullptr) {
    lower::require_assets(context_, *element);
    for (const ast::Branch& branch : element->else_branches())
      lower::require_assets(context_, *branch.element);
  }
  return element;
}

void Builder::trim_end(Element& element) const {
  if (outermost_preformatted_ != nullptr) return;
  while (!element.children.empty() && is_space(*element.children.back())) element.children.pop();
}

void Builder::append_element(Element* element) {
  if (parent_ == nullptr) {
    append_root(*element);
  } else if (element->is_forbidden) {
    // It is left out.
  } else if (element->flow->is_else_branch) {
    join_chain(context_, previous_element(context_, parent_->children), *element);
  } else {
    // A scoped slot is also a child until its parent closes, so that a v-else can find it.
    if (element->slots->scope != nullptr)
      parent_->slots.edit(context_.arena).passed.push(context_.arena, element);
    parent_->children.push(context_.arena, element);
  }
  if (context_.has_hook(Hooks::kAfterElement)) context_.hooks->transform(Hooks::kAfterElement, *element);
}

void Builder::append_root(Element& element) {
  if (&element == context_.root) return;
  if (!element.flow->is_else_branch)
    return context_.report.add(Problem::MultipleRoots, element.opening(), element.tag);
  check_root(element);
  join_chain(context_, context_.root, element);
}

void Builder::check_root(const Element& element) {
  if (element.is(TagId::Slot) || element.is(TagId::Template))
    context_.report.add(Problem::FragmentRoot, element.opening(), element.tag);
  if (element.flow->loop != nullptr) context_.report.add(Problem::LoopOnRoot, element.flow->loop->range);
}

void Builder::append_text(Range range, html::TextKind kind) {
  if (kind == html::TextKind::Blank && outermost_preformatted_ == nullptr) {
    if (parent_ != nullptr) append_blank(context_, *parent_, range);
    return;
  }
  // The lexer is a token ahead, so the list may also hold interpolations of the next text.
  const auto later = std::find_if(interpolations_.begin(), interpolations_.end(),
                                  [&](const Interpolation& found) { return found.range.start >= range.end; });
  if (parent_ != nullptr) {
    parse::append_text(context_, *parent_, range, kind, outermost_preformatted_ != nullptr,
                       {interpolations_.begin(), later});
  } else if (const Range visible = trimmed(context_.source, range); !visible.empty()) {
    context_.report.add(Problem::TextOutsideRoot, visible, slice(context_.source, visible));
  }
  interpolations_.erase(interpolations_.begin(), later);
}

void Builder::append_comment(Range range) {
  if (parent_ == nullptr) return;
  const Offset start = range.start + length(u"<!--");
  const Text text = slice(context_.source, start, std::max(start, range.end - length(u"-->")));
  const ast::Node node{.kind = ast::Node::Kind::Comment, .range = range};
  parent_->children.push(context_.arena, context_.arena.make<ast::TextNode>(node, text));
}

}  // namespace vtc::parse
