#include "optimize/static_trees.hpp"

#include "ast/visitor.hpp"
#include "support/recursion.hpp"

namespace vtc::optimize {
namespace {

/// Whether the vnode holds nothing but static attributes, classes and styles.
bool has_only_static_data(const ast::Element& element) {
  if (element.has_bindings || element.class_binding != nullptr || element.has_hook_property ||
      element.is_forbidden)
    return false;
  const ast::Flow& flow = *element.flow;
  if (flow.loop != nullptr || element.has_branches() || flow.is_else_branch || flow.is_once) return false;
  if (element.slots->target != nullptr || element.slots->scope != nullptr || !element.slots->passed.empty())
    return false;
  const ast::Data& data = *element.data;
  return !element.data.exists() ||
         (data.key == nullptr && data.ref == nullptr && data.component == nullptr && data.style == nullptr &&
          !data.is_inline_template && data.props.empty() && data.dynamic_attrs.empty() &&
          data.listeners.empty() && data.native_listeners.empty() && data.directives.empty());
}

// Hoisting an element with no more than a text costs more at run time than it saves.
bool is_worth_hoisting(const ast::Element& element) {
  const List<ast::Node*>& children = element.children;
  return children.size() > 1 || (children.size() == 1 && children[0]->kind != ast::Node::Kind::Text &&
                                 children[0]->kind != ast::Node::Kind::Comment);
}

/// For a static element whose parent is not.
void mark_outermost(ast::Element& element, bool is_in_loop) {
  element.is_static_root = is_worth_hoisting(element);
  element.is_cached_in_loop = is_in_loop;
}

struct Place {
  bool is_in_loop;
  /// A `<template v-for>` repeats it directly, so its copies need vnodes of their own.
  bool is_repeated;
  /// A component may change the content that it is given, and hot reloading has to replace it.
  bool is_in_component;
};

/// Sets `is_static` from the leaves up, and picks the largest static subtrees on the way.
struct StaticMarker {
  bool has_once;
  Recursion recursion{};

  static bool visit(ast::TextNode& text, Place place) { return text.is_static = !place.is_in_component; }
  static bool visit(ast::InterpolatedText& /*text*/, Place /*place*/) { return false; }

  bool visit(ast::Element& element, Place place) {
    recursion.descend([&] { element.is_static = mark_inside(element, place); });
    return element.is_static;
  }

  bool mark_inside(ast::Element& element, Place place) {
    const bool is_reserved = element.tag_kind.has(html::kReserved);
    const bool is_template = element.is(html::TagId::Template);
    const bool loops = element.flow->loop != nullptr;
    element.is_cached_in_loop = place.is_in_loop && element.flow->is_once;
    bool is_static =
        !place.is_in_component &&
        (element.has_v_pre || (is_reserved && !place.is_repeated && (!is_template || element.is_verbatim) &&
                               element.name_space == ast::Namespace::Html && has_only_static_data(element)));
    place.is_in_component |= !is_reserved && !element.is(html::TagId::Slot) &&
                             element.find(html::AttributeId::InlineTemplate) == nullptr;
    if (place.is_in_component && !has_once) return is_static;

    const Place inside{place.is_in_loop || loops, is_template && (place.is_repeated || loops),
                       place.is_in_component};
    bool has_static_element = false;
    for (ast::Node* child : element.children) {
      const bool is_child_static = accept(*this, *child, inside);
      is_static &= is_child_static || place.is_in_component;
      has_static_element |= is_child_static && child->kind == ast::Node::Kind::Element;
    }
    for (const ast::Branch& branch : element.else_branches()) visit(*branch.element, place);
    if (is_static || !has_static_element) return is_static;
    for (ast::Node* child : element.children) {
      if (child->is_static && child->kind == ast::Node::Kind::Element)
        mark_outermost(*as_element(child), inside.is_in_loop);
    }
    return false;
  }
};

}  // namespace

void mark_static_trees(Context& context, ast::Element& root) {
  if (StaticMarker{context.has_once}.visit(root, {})) mark_outermost(root, false);
}

}  // namespace vtc::optimize
