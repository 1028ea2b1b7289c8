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

/// What a piece of code is for.
enum class Use : uint8_t {
  Value,     ///< The runtime looks no further than the value.
  Property,  ///< An attribute, or a component's prop.
  Styling,   ///< A class or style, which the runtime looks into.
  Object,    ///< Of `v-bind` or `v-on`, which the runtime looks into.
  Handler,   ///< A function that runs later.
  Nothing,   ///< Only server code has it.
};

inline const Code& code_of(const Code& code) { return code; }
inline const Code& code_of(const Code* code) { return *code; }

/// Calls `action` with each `Code&` or `const Code*&` of the element's own vnode, and its Use, in the order
/// in which they are evaluated. `at_slots` is called where the scoped slots stand.
template <class Action, class AtSlots = void (*)()>
void for_each_code(
    Element& element, Action action, AtSlots at_slots = [] {}) {
  const auto optional = [&](const Code*& code, Use use = Use::Value) {
    if (code != nullptr) action(code, use);
  };
  // Those with dynamic names come last.
  const auto named = [&](const auto& items, auto visit_value) {
    for (const bool is_dynamic : {false, true}) {
      for (auto& item : items) {
        if ((item.name.dynamic != nullptr) != is_dynamic) continue;
        optional(item.name.dynamic);
        visit_value(item);
      }
    }
  };
  const auto property = [&](Property& item) { action(item.value, Use::Property); };
  const auto listener = [&](Listener& item) {
    action(item.handler, item.is_value() ? Use::Value : Use::Handler);
  };
  Data& data = element.data.or_empty();
  Slots& slots = element.slots.or_empty();
  const auto objects = [&](Directive::Use use) {
    for (Directive& directive : data.directives) {
      if (directive.use == use) action(directive.value, Use::Object);
    }
  };

  optional(slots.outlet_name);
  optional(data.component);
  for (Directive& directive : data.directives) {
    if (directive.use == Directive::Use::BindsObject || directive.use == Directive::Use::ListensToObject)
      continue;
    action(directive.value, directive.use == Directive::Use::Runtime ? Use::Value : Use::Nothing);
    if (directive.use == Directive::Use::Runtime) optional(directive.argument.dynamic);
  }
  optional(data.key);
  optional(data.ref);
  optional(element.static_class);
  optional(element.class_binding, Use::Styling);
  optional(data.static_style, Use::Styling);
  optional(data.style, Use::Styling);
  named(element.attrs, property);
  named(data.props, property);
  named(data.listeners, listener);
  named(data.native_listeners, listener);
  if (slots.scope == nullptr) optional(slots.target);
  if (!slots.passed.empty()) at_slots();
  if (data.model != nullptr) {
    action(data.model->value, Use::Value);
    action(data.model->callback, Use::Handler);
  }
  named(data.dynamic_attrs, property);
  objects(Directive::Use::BindsObject);
  objects(Directive::Use::ListensToObject);
  optional(slots.outlet_props, Use::Object);
}

/// For slots that are one function: calls `action(branch, is_head, has_own_scope)` for the branches of the
/// last slot, then for those of the one before it, and so on. Returns whether all of them have a condition.
template <class Action>
[[gnu::always_inline]] inline bool for_each_shared_branch(std::span<Element* const> slots, Action action) {
  const Parameters* scope = slots.back()->slots->scope;
  for (auto slot = slots.rbegin(); slot != slots.rend(); ++slot) {
    const Branch whole{nullptr, *slot};
    for (const Branch& branch : (*slot)->has_branches()
                                    ? std::span<const Branch>((*slot)->flow->branches.span())
                                    : std::span(&whole, 1)) {
      const Parameters* own = branch.element->slots->scope;
      const bool has_own_scope = own != nullptr && (scope == nullptr || own->code.text != scope->code.text);
      if (has_own_scope) scope = own;
      action(branch, branch.element == *slot, has_own_scope);
      if (branch.condition == nullptr) return false;
    }
  }
  return true;
}

}  // namespace vtc::ast
