// Passes over the tree are classes with one overload of `visit` for each kind of node.
#pragma once

#include <type_traits>

#include "ast/nodes.hpp"

namespace vtc::ast {

/// Calls `visitor.visit(Element&, …)`, `visit(TextNode&, …)` or `visit(InterpolatedText&, …)`.
/// The choice is made at compile time, so a pass pays for no virtual calls.
template <class Visitor, class AnyNode, class... Arguments>
[[gnu::always_inline]] inline decltype(auto) accept(Visitor& visitor, AnyNode& node,
                                                    Arguments&&... arguments) {
  constexpr bool kIsConst = std::is_const_v<AnyNode>;
  if (node.kind == Node::Kind::Element) {
    return visitor.visit(static_cast<std::conditional_t<kIsConst, const Element&, Element&>>(node),
                         arguments...);
  }
  if (node.kind == Node::Kind::InterpolatedText) {
    using Interpolated = std::conditional_t<kIsConst, const InterpolatedText&, InterpolatedText&>;
    return visitor.visit(static_cast<Interpolated>(node), arguments...);
  }
  return visitor.visit(static_cast<std::conditional_t<kIsConst, const TextNode&, TextNode&>>(node),
                       arguments...);
}

/// Calls `action` on the elements directly below `element`: its slots, its children and its later branches.
template <class Action>
[[gnu::always_inline]] inline void for_each_inner_element(const Element& element, Action action) {
  for (Element* slot : element.slots->passed.span()) action(*slot);
  for (Node* child : element.children.span()) {
    if (Element* inner = as_element(child)) action(*inner);
  }
  for (const Branch& branch : element.else_branches()) action(*branch.element);
}

}  // namespace vtc::ast
