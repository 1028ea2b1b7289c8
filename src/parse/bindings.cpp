#include "parse/bindings.hpp"

#include "html/values.hpp"
#include "lower/events.hpp"
#include "lower/style.hpp"
#include "parse/attributes.hpp"
#include "parse/directives.hpp"
#include "parse/expressions.hpp"
#include "parse/flow.hpp"
#include "parse/listeners.hpp"
#include "parse/slots.hpp"
#include "support/key_order.hpp"
#include "support/scan.hpp"
#include "support/spelling.hpp"

namespace vtc::parse {
namespace {

using ast::Code;
using ast::Element;
using html::AttributeId;

uint32_t count_listed(const Element& element) {
  uint32_t count = 0;
  for (const html::Attribute& attribute : element.attributes) count += attribute.is_listed ? 1 : 0;
  return count;
}

void read_key(Context& context, Element& element) {
  const Code* key = take_bound_or_static(context, element, AttributeId::Key);
  if (key == nullptr) return;
  element.data.edit(context.arena).key = key;
  if (element.is(html::TagId::Template) || element.is(html::TagId::Slot)) {
    context.report.add(Problem::UselessKey, range_of(element, AttributeId::Key), element.tag);
  }
  const ast::Loop* loop = element.flow->loop;
  if (loop != nullptr && !loop->iterators.empty() && !key->is_string() &&
      loop->iterators.back().text == key->text && element.parent != nullptr &&
      element.parent->tag == u"transition-group") {
    context.report.add(Problem::IndexAsTransitionKey, range_of(element, AttributeId::Key));
  }
}

void read_ref(Context& context, Element& element) {
  const Code* ref = take_bound_or_static(context, element, AttributeId::Ref);
  if (ref == nullptr) return;
  ast::Data& data = element.data.edit(context.arena);
  data.ref = ref;
  data.is_ref_in_loop = is_in_loop(element);
}

void read_component(Context& context, Element& element) {
  if (const Code* component = take_bound_or_static(context, element, AttributeId::Is)) {
    element.data.edit(context.arena).component = component;
  }
  if (take(element, AttributeId::InlineTemplate) != nullptr)
    element.data.edit(context.arena).is_inline_template = true;
}

const html::Attribute* take_static(Context& context, Element& element, AttributeId id) {
  const html::Attribute* attribute = take(element, id);
  if (attribute == nullptr || attribute->value.empty()) return nullptr;
  check_static_value(context, *attribute);
  return attribute;
}

void read_class(Context& context, Element& element) {
  if (const html::Attribute* attribute = take_static(context, element, AttributeId::Class)) {
    element.static_class =
        context.keep(Code::string(squeeze_space(trim<is_html_space>(attribute->value), context.arena)));
  }
  if (const Code* binding = take_bound(context, element, AttributeId::Class)) element.class_binding = binding;
}

void read_style(Context& context, Element& element) {
  if (const html::Attribute* attribute = take_static(context, element, AttributeId::Style)) {
    const html::Style style = html::parse_style(attribute->value, context.arena);
    for (const Text property : style.unseparated)
      context.report.add(Problem::MissingSemicolon, attribute->range, property);
    ast::Data& data = element.data.edit(context.arena);
    data.static_style = context.keep(lower::style_object(context, style.declarations));
    data.is_style_mended = !style.unseparated.empty() || style.has_other_space;
  }
  if (const Code* binding = take_bound(context, element, AttributeId::Style))
    element.data.edit(context.arena).style = binding;
}

bool must_use_property(Context& context, const Element& element, Text name) {
  if (element.data->component != nullptr) return false;
  if (context.has_hook(Hooks::kProperty)) return context.hooks->must_use_property(element, name);
  return element.tag_kind.id != html::TagId::Other &&
         html::must_use_property(element.tag_kind.id, element.value_of(AttributeId::Type), name);
}

/// The rest of `attrs` can be no longer than the attributes that follow.
void add_attr(Context& context, Element& element, const html::Attribute& attribute,
              const ast::Property& property) {
  if (element.attrs.empty())
    element.attrs.reserve(context.arena, static_cast<uint32_t>(element.attributes.end() - &attribute));
  element.attrs.push(context.arena, property);
}

void read_static_attribute(Context& context, Element& element, const html::Attribute& attribute) {
  check_static_value(context, attribute);
  add_attr(context, element, attribute, {{attribute.name}, Code::string(attribute.value), attribute.range});
  // Firefox ignores the attribute `muted` on an element that a script made.
  if (same(attribute.name, u"muted") && must_use_property(context, element, attribute.name)) {
    element.data.edit(context.arena)
        .props.push(context.arena, {{attribute.name}, Code::constant(u"true"), attribute.range});
  }
}

void read_bound_attribute(Context& context, Element& element, const html::Attribute& attribute,
                          ast::Argument name, const List<Text>& modifiers) {
  const bool is_property = modifiers.contains(u"prop");
  if (name.dynamic == nullptr && is_property) {
    name.text = camelize(name.text, context.arena);
    if (name.text == u"innerHtml") name.text = u"innerHTML";
  }
  if (name.dynamic == nullptr && modifiers.contains(u"camel")) name.text = camelize(name.text, context.arena);

  const ast::Target* target = nullptr;
  const ast::Property property{
      name, read_binding(context, attribute, modifiers.contains(u"sync") ? &target : nullptr),
      attribute.range};
  if (target != nullptr) lower::add_sync_listeners(context, element, name, *target, attribute.range);

  if (is_property || must_use_property(context, element, name.text)) {
    element.data.edit(context.arena).props.push(context.arena, property);
  } else if (name.dynamic != nullptr) {
    element.data.edit(context.arena).dynamic_attrs.push(context.arena, property);
  } else {
    add_attr(context, element, attribute, property);
  }
}

/// Takes the modifiers off a directive's name. Dots before the last `]` belong to a dynamic argument.
List<Text> split_modifiers(Context& context, Text& name) {
  List<Text> modifiers;
  if (!contains(name, '.')) return modifiers;
  const Text whole = name;
  const size_t first = std::min(whole.find('.', whole.rfind(']') + 1), whole.size());
  size_t lone_dots = 0;
  for (size_t dot = first; dot < whole.size();) {
    const size_t end = std::min(whole.find('.', dot + 1), whole.size());
    if (end == dot + 1) {
      ++lone_dots;
    } else {
      modifiers.push(context.arena, whole.substr(dot + 1, end - dot - 1));
    }
    dot = end;
  }
  name = whole.substr(0, first);
  if (lone_dots > 0) {
    char16_t* const dotted = context.arena.allocate<char16_t>(first + lone_dots);
    std::fill_n(std::copy(name.begin(), name.end(), dotted), lone_dots, u'.');
    name = {dotted, first + lone_dots};
  }
  merge_as_object(modifiers, context.arena, [](Text modifier) { return Key{modifier}; });
  return modifiers;
}

void read_directive_attribute(Context& context, Element& element, const html::Attribute& attribute) {
  Text name = attribute.name;
  const List<Text> modifiers = split_modifiers(context, name);
  const auto argument = [&](size_t prefix) { return read_argument(context, name.substr(prefix), attribute); };
  if (attribute.prefix != html::Prefix::None) {
    read_bound_attribute(context, element, attribute, argument(name[0] == ':' ? 1 : 7), modifiers);
  } else if (name[0] == '@' || same(name.substr(0, 5), u"v-on:")) {
    read_listener(context, element, attribute, argument(name[0] == '@' ? 1 : 5), modifiers);
  } else {
    read_directive(context, element, attribute, name.substr(name[0] == '#' ? 1 : 2), modifiers);
  }
}

void read_remaining(Context& context, Element& element) {
  for (const html::Attribute& attribute : element.attributes) {
    if (!attribute.is_listed) continue;
    element.is_plain = false;
    if (attribute.is_directive) {
      element.has_bindings = true;
      read_directive_attribute(context, element, attribute);
    } else {
      read_static_attribute(context, element, attribute);
    }
  }
  if (element.data->listeners.size() > 1)
    lower::group_listeners(context, element.data.edit(context.arena).listeners);
  if (element.data->native_listeners.size() > 1)
    lower::group_listeners(context, element.data.edit(context.arena).native_listeners);
}

}  // namespace

void read_data(Context& context, Element& element) {
  const auto has = [&](auto... ids) { return (element.attribute_bits & (html::bit(ids) | ...)) != 0; };
  using enum AttributeId;
  if (has(Key)) read_key(context, element);
  element.is_plain =
      element.data->key == nullptr && element.slots->passed.empty() && count_listed(element) == 0;
  if (has(Ref)) read_ref(context, element);
  if (has(Scope, SlotScope, Slot, SlotDirective, Name)) read_slots(context, element);
  if (has(Is, InlineTemplate)) read_component(context, element);
  if (has(Class)) read_class(context, element);
  if (has(Style)) read_style(context, element);
  if (context.has_hook(Hooks::kAmidAttributes)) context.hooks->transform(Hooks::kAmidAttributes, element);
  read_remaining(context, element);
}

void read_verbatim_attributes(Context& context, Element& element) {
  for (const html::Attribute& attribute : element.attributes) {
    if (attribute.is_listed)
      add_attr(context, element, attribute,
               {{attribute.name}, Code::string(attribute.value), attribute.range});
  }
  element.is_plain = element.attrs.empty() && !element.has_v_pre;
}

}  // namespace vtc::parse
