#include "bridge/node_fields.hpp"

#include "ast/visitor.hpp"
#include "driver/hook_code.hpp"
#include "html/lexer.hpp"
#include "support/limits.hpp"
#include "support/scan.hpp"
#include "support/spelling.hpp"

namespace vtc::bridge {
namespace {

using ast::Code;
using ast::Element;

/// Whether `element` fits below a node that has `room` levels left, and does not hold that node.
bool fits_below(const Element& element, const Element& parent, uint32_t room) {
  bool fits = &element != &parent && room > 0;
  for_each_inner_element(element,
                         [&](const Element& inner) { fits = fits && fits_below(inner, parent, room - 1); });
  return fits;
}

/// The old item that a new one repeats. Keeping that keeps its facts and its place in the source.
template <class Item, class IsSame>
const Item* find_unchanged(const List<Item>& old, uint32_t index, IsSame is_same) {
  constexpr uint32_t kReach = 16;
  for (uint32_t i = index - std::min(index, kReach); i < std::min(old.size(), index + kReach); ++i) {
    if (is_same(old[i])) return &old[i];
  }
  return nullptr;
}

class FieldStore {
 public:
  FieldStore(HostHooks& hooks, Element& element, Text field, PacketReader& packet)
      : hooks_(hooks),
        context_(hooks.context()),
        arena_(context_.arena),
        element_(element),
        field_(field),
        packet_(packet) {}

  /// Whether the change could be applied.
  bool store() {
    if (field_ == u"tag") return tag();
    if (field_ == u"children") return children();
    if (field_ == u"(flow)") return flow(), true;
    if (field_ == u"(slot)") return slot(), true;
    if (field_ == u"(pre)") return pre(), true;
    return store_flag() || store_code() || store_list();
  }

 private:
  bool store_flag() {
    if (field_ == u"plain") return element_.is_plain = packet_.flag(), true;
    if (field_ == u"hasBindings") return element_.has_bindings = packet_.flag(), true;
    if (field_ == u"(own)") return element_.has_hook_property = packet_.flag(), true;
    if (field_ == u"refInFor") return data().is_ref_in_loop = packet_.flag(), true;
    if (field_ == u"inlineTemplate") return data().is_inline_template = packet_.flag(), true;
    if (field_ == u"slotTargetDynamic")
      return element_.slots.edit(arena_).is_target_dynamic = packet_.flag(), true;
    if (field_ == u"once")
      return element_.flow.edit(arena_).is_once = packet_.flag(), context_.has_once = true;
    return false;
  }

  bool store_code() {
    const Code** place = field_ == u"staticClass"    ? &element_.static_class
                         : field_ == u"classBinding" ? &element_.class_binding
                         : field_ == u"key"          ? &data().key
                         : field_ == u"ref"          ? &data().ref
                         : field_ == u"component"    ? &data().component
                         : field_ == u"staticStyle"  ? &data().static_style
                         : field_ == u"styleBinding" ? &data().style
                         : field_ == u"slotName"     ? &element_.slots.edit(arena_).outlet_name
                         : field_ == u"slotTarget"   ? &element_.slots.edit(arena_).target
                                                     : nullptr;
    if (place == nullptr) return false;
    const Text value = text();
    *place = value.empty() ? nullptr : context_.keep(code(value));
    return true;
  }

  bool store_list() {
    if (field_ == u"attrsList") return attributes(&html::Attribute::is_listed), true;
    if (field_ == u"attrsMap") return attributes(&html::Attribute::is_mapped), true;
    if (field_ == u"attrs") return properties(element_.attrs), true;
    if (field_ == u"dynamicAttrs") return properties(data().dynamic_attrs), true;
    if (field_ == u"props") return properties(data().props), true;
    if (field_ == u"events") return listeners(data().listeners), true;
    if (field_ == u"nativeEvents") return listeners(data().native_listeners), true;
    if (field_ == u"directives") return directives(), true;
    return false;
  }

  ast::Data& data() { return element_.data.edit(arena_); }
  Text text() { return arena_.copy(packet_.text()); }

  Code code(Text value) {
    const Text inner = value.size() < 2 ? value : value.substr(1, value.size() - 2);
    const bool is_string =
        value.size() >= 2 && value.front() == '"' && value.back() == '"' && !contains(inner, '"', '\\');
    return is_string ? Code::string(inner) : hook_code::read_value(context_, value, arena_.copy(field_));
  }

  ast::Argument argument() {
    const Text name = text();
    return {name, packet_.flag() ? context_.keep(hook_code::read_value(context_, name, arena_.copy(field_)))
                                 : nullptr};
  }

  List<Text> modifiers() {
    List<Text> names;
    for (uint32_t left = packet_.number(); left > 0; --left) names.push(arena_, text());
    return names;
  }

  bool tag() {
    const Text opening = concatenate(u"<", packet_.text(), arena_);
    const html::Opener opener = html::lex_opener(opening, 0);
    if (opener.kind != html::Opener::Kind::StartTag || opener.end != opening.size()) return false;
    element_.tag = opening.substr(1);
    element_.tag_kind = html::classify_tag(element_.tag);
    // The host is in the middle of a call, so it sends what its predicates say along.
    const uint32_t cleared = packet_.number();
    element_.tag_kind.traits =
        static_cast<uint16_t>((element_.tag_kind.traits & ~cleared) | packet_.number());
    return true;
  }

  bool children() {
    uint32_t depth = 0;
    for (const Element* at = &element_; at != nullptr && depth < kMaxElementDepth; at = at->parent) ++depth;
    List<ast::Node*> nodes;
    for (uint32_t left = packet_.number(); left > 0; --left) {
      ast::Node* node = hooks_.node(packet_.number());
      if (node == nullptr) return false;
      const Element* child = as_element(node);
      if (child != nullptr && child->parent != &element_ && !can_adopt(*child, kMaxElementDepth - depth))
        return false;
      nodes.push(arena_, node);
    }
    for (ast::Node* node : nodes) {
      Element* child = as_element(node);
      if (child == nullptr || std::exchange(child->parent, &element_) == &element_) continue;
      context_.stack.is_needed |=
          !fits_below(*child, element_, DeepStack::kShallowDepth - std::min(depth, DeepStack::kShallowDepth));
    }
    element_.children = nodes;
    return true;
  }

  /// Of an element that a hook has just inserted.
  void flow() {
    ast::Flow& flow = element_.flow.edit(arena_);
    if (const Text loop = text(); !loop.empty())
      flow.loop = hook_code::read_iteration(context_, {.name = u"v-for", .value = loop, .range = kNoRange});
    const Text test = text();
    const Code* condition =
        test.empty() ? nullptr : context_.keep(hook_code::read_value(context_, test, u"v-if"));
    if (ast::Node* head = hooks_.node(packet_.number())) {
      flow.is_else_branch = true;
      flow.else_condition = condition;
      element_.parent = as_element(head)->parent;
      hook_code::join_chain(context_, as_element(head), element_);
    } else if (condition != nullptr) {
      flow.branches.push(arena_, {condition, &element_});
    }
  }

  /// Vue's trees also have `pre` on all that is inside the element with `v-pre`.
  void pre() {
    element_.has_v_pre = !element_.is_verbatim;
    element_.is_verbatim = true;
  }

  /// Of an element that a hook has just inserted as a scoped slot, or as an else branch of one.
  void slot() {
    ast::Slots& slots = element_.slots.edit(arena_);
    const bool is_scoped = packet_.flag();
    const Text scope = text();
    if (is_scoped) {
      slots.scope = arena_.make<ast::Parameters>(scope.empty() ? ast::Parameters{}
                                                               : hook_code::read_parameters(context_, scope));
    }
    slots.is_legacy = packet_.flag();
    element_.is_absent = packet_.flag();
    context_.has_variables = true;
    ast::Node* owner = hooks_.node(packet_.number());
    if (owner == nullptr) return;
    element_.parent = as_element(owner);
    element_.parent->slots.edit(arena_).passed.push(arena_, &element_);
    for (Element* at = element_.parent; at != nullptr && !at->holds_scoped_slots; at = at->parent) {
      at->holds_scoped_slots = true;
      if (const Element* head = at->flow->head)
        ++const_cast<Element*>(head)->flow.edit(arena_).else_branches_with_slots;
    }
  }

  [[nodiscard]] bool can_adopt(const Element& child, uint32_t room) const {
    for (const Element* at = &element_; at != nullptr; at = at->parent) {
      if (at == &child) return false;
    }
    return &child != context_.root && !child.flow->is_else_branch && fits_below(child, element_, room);
  }

  // Vue has a list and a map that can disagree, so each gets entries of its own.
  void attributes(bool html::Attribute::*membership) {
    const List<html::Attribute> old = element_.attributes;
    List<html::Attribute> all;
    for (html::Attribute attribute : old) {
      attribute.*membership = false;
      if (attribute.is_listed || attribute.is_mapped) all.push(arena_, attribute);
    }
    for (uint32_t i = 0, count = packet_.number(); i < count; ++i) {
      html::Attribute attribute{.name = text(), .value = text(), .range = kNoRange};
      if (attribute.name.empty()) continue;
      attribute.classify();
      const auto is_same = [&](const html::Attribute& other) {
        return other.name == attribute.name && other.value == attribute.value;
      };
      if (const html::Attribute* unchanged = find_unchanged(old, i, is_same)) attribute = *unchanged;
      attribute.is_listed = attribute.is_mapped = false;
      attribute.*membership = true;
      element_.attribute_bits |= bit(attribute.id, attribute.prefix);
      all.push(arena_, attribute);
    }
    element_.attributes = all;
    element_.may_repeat_attributes = true;
  }

  void properties(List<ast::Property>& list) {
    const List<ast::Property> old = std::exchange(list, {});
    for (uint32_t i = 0, count = packet_.number(); i < count; ++i) {
      const ast::Argument name = argument();
      const Text value = text();
      const ast::Property* namesake =
          find_unchanged(old, i, [&](const ast::Property& other) { return other.name.text == name.text; });
      const bool is_unchanged =
          namesake != nullptr && !namesake->value.is_string() && namesake->value.text == value;
      list.push(arena_, {name, is_unchanged ? namesake->value : code(value),
                         namesake != nullptr ? namesake->range : kNoRange});
    }
  }

  void listeners(List<ast::Listener>& list) {
    const List<ast::Listener> old = std::exchange(list, {});
    for (uint32_t i = 0, count = packet_.number(); i < count; ++i) {
      const ast::Argument name = argument();
      const Text handler = text();
      const ast::Listener* unchanged =
          find_unchanged(old, i, [&](const ast::Listener& other) { return other.handler.text == handler; });
      ast::Listener& listener = list.push(arena_, unchanged != nullptr ? *unchanged : ast::Listener{});
      if (unchanged == nullptr) hook_code::read_handler(context_, handler, listener);
      listener.name = name;
      listener.has_modifiers = packet_.flag();
      listener.modifiers = modifiers();
    }
    hook_code::group_listeners(context_, list);
  }

  void directives() {
    const List<ast::Directive> old = std::exchange(data().directives, {});
    for (uint32_t i = 0, count = packet_.number(); i < count; ++i) {
      ast::Directive directive{.name = text(),
                               .raw_name = text(),
                               .value = {text()},
                               .argument = argument(),
                               .modifiers = modifiers()};
      const ast::Directive* namesake = find_unchanged(old, i, [&](const ast::Directive& other) {
        return other.raw_name == directive.raw_name && other.name == directive.name;
      });
      if (namesake != nullptr) {
        directive.range = namesake->range;
        directive.use = namesake->use;
      }
      hook_code::read_directive_value(context_,
                                      namesake != nullptr && namesake->value.text == directive.value.text
                                          ? namesake->value.text
                                          : directive.value.text,
                                      directive);
      if (directive.raw_name == u"v-bind" && element_.is(html::TagId::Slot))
        element_.slots.edit(arena_).outlet_props = context_.keep(directive.value);
      hook_code::add_directive(context_, element_, directive);
    }
  }

  HostHooks& hooks_;
  Context& context_;
  Arena& arena_;
  Element& element_;
  Text field_;
  PacketReader& packet_;
};

bool store_in_text(Context& context, ast::Node& node, Text field, Text value) {
  if (node.kind != ast::Node::Kind::InterpolatedText) {
    if (field == u"text") static_cast<ast::TextNode&>(node).text = value;
    return field == u"text";
  }
  if (field == u"expression") {
    static_cast<ast::InterpolatedText&>(node).replacement =
        context.keep(hook_code::read_value(context, value, u"expression"));
  }
  // As in Vue, `text` and `tokens` only describe the expression.
  return field == u"expression" || field == u"text" || field == u"tokens";
}

}  // namespace

void store_field(HostHooks& hooks, ast::Node& node, Text field, PacketReader& value) {
  Context& context = hooks.context();
  Element* element = as_element(&node);
  const bool is_encoded = value.flag();
  if (is_encoded &&
      (element != nullptr ? FieldStore(hooks, *element, field, value).store()
                          : store_in_text(context, node, field, context.arena.copy(value.text())))) {
    return;
  }
  context.report.add(Problem::UnsupportedChange, element != nullptr ? element->opening() : node.range,
                     context.arena.copy(field), element != nullptr ? element->tag : u"#text");
}

ast::Node& create_node(Context& context, const ast::Node& parent, PacketReader& kind) {
  const uint32_t type = kind.number();
  if (type == 1) {
    Element& element = *ast::make_element(context.arena, u"div", html::classify_tag(u"div"), nullptr);
    element.is_verbatim = as_element(&parent) != nullptr && as_element(&parent)->is_verbatim;
    return element;
  }
  if (type == 2)
    return *context.arena.make<ast::InterpolatedText>(ast::Node{ast::Node::Kind::InterpolatedText});
  return *context.arena.make<ast::TextNode>(
      ast::Node{kind.flag() ? ast::Node::Kind::Comment : ast::Node::Kind::Text}, Text());
}

}  // namespace vtc::bridge
