#include "optimize/static_trees.hpp"

#include "ast/visitor.hpp"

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

/// Sets `is_static`, from the leaves up.
struct StaticNodeMarker {
  static bool visit(ast::TextNode& text, bool /*is_repeated*/) { return text.is_static = true; }
  static bool visit(ast::InterpolatedText& /*text*/, bool /*is_repeated*/) { return false; }

  /// `is_repeated`: a `<template v-for>` repeats it directly, so its copies need vnodes of their own.
  bool visit(ast::Element& element, bool is_repeated) {
    const bool is_reserved = element.tag_kind.has(html::kReserved);
    const bool is_template = element.is(html::TagId::Template);
    bool is_static =
        element.has_v_pre || (is_reserved && !is_repeated && (!is_template || element.is_verbatim) &&
                              element.name_space == ast::Namespace::Html && has_only_static_data(element));
    // A component may change the content that it is given, and hot reloading has to replace it.
    if (is_reserved || element.is(html::TagId::Slot) ||
        element.find(html::AttributeId::InlineTemplate) != nullptr) {
      const bool repeats = is_template && (is_repeated || element.flow->loop != nullptr);
      for (ast::Node* child : element.children) is_static &= accept(*this, *child, repeats);
      for (const ast::Branch& branch : element.else_branches())
        is_static &= visit(*branch.element, is_repeated);
    }
    return element.is_static = is_static;
  }
};

// Hoisting an element with no more than a text costs more at run time than it saves.
bool is_worth_hoisting(const ast::Element& element) {
  return element.children.size() > 1 ||
         (element.children.size() == 1 && element.children[0]->kind != ast::Node::Kind::Text &&
          element.children[0]->kind != ast::Node::Kind::Comment);
}

/// Picks the largest static subtrees, from the root down.
struct StaticRootMarker {
  static void visit(ast::Node& /*text*/, bool /*is_in_loop*/) {}

  void visit(ast::Element& element, bool is_in_loop) {
    element.is_cached_in_loop = is_in_loop && (element.is_static || element.flow->is_once);
    element.is_static_root = element.is_static && is_worth_hoisting(element);
    if (element.is_static_root) return;
    for (ast::Node* child : element.children)
      accept(*this, *child, is_in_loop || element.flow->loop != nullptr);
    for (const ast::Branch& branch : element.else_branches()) visit(*branch.element, is_in_loop);
  }
};

}  // namespace

void mark_static_trees(ast::Element& root) {
  StaticNodeMarker().visit(root, false);
  StaticRootMarker().visit(root, false);
}

}  // namespace vtc::optimize
