#include "parse/slots.hpp"

#include "ast/slot_key.hpp"
#include "parse/attributes.hpp"
#include "parse/expressions.hpp"

namespace vtc::parse {
namespace {

using html::AttributeId;
using html::TagId;

/// An open element's `is` has not been read yet, so this looks at the attributes.
bool may_take_slots(const ast::Context& context, const ast::Element& element) {
  if (find_bound(element, AttributeId::Is) != nullptr) return true;
  const Text name = element.value_of(AttributeId::Is);
  if (name.empty()) return element.may_be_component();
  html::TagKind kind = html::classify_tag(name);
  if (context.has_hook(ast::Hooks::kTags)) context.hooks->reclassify(name, kind);
  return !kind.has(html::kReserved);
}

void set_scope(ast::Context& context, ast::Element& element, Text text) {
  element.slots.edit(context.arena).scope =
      context.arena.make<ast::Parameters>(text.empty() ? ast::Parameters{} : read_parameters(context, text));
}

void read_slot_scope(ast::Context& context, ast::Element& element) {
  const bool is_template = element.is(TagId::Template);
  const html::Attribute* scope = is_template ? take(element, AttributeId::Scope) : nullptr;
  if (scope != nullptr && !scope->value.empty()) {
    context.report.add(Problem::ScopeAttribute, scope->range);
  } else {
    scope = take(element, AttributeId::SlotScope);
    if (scope == nullptr || scope->value.empty()) return;
    if (!is_template && element.flow->loop != nullptr)
      context.report.add(Problem::SlotScopeWithLoop, scope->range);
  }
  set_scope(context, element, scope->value);
  element.slots.edit(context.arena).is_legacy = !element.value_of(AttributeId::SlotScope).empty();
}

void read_slot_attribute(ast::Context& context, ast::Element& element) {
  const ast::Code* target = take_bound_or_static(context, element, AttributeId::Slot);
  if (target == nullptr) return;
  const bool is_empty = target->is_string() ? target->text.empty() : target->text == u"\"\"";
  ast::Slots& slots = element.slots.edit(context.arena);
  slots.target = is_empty ? context.keep(ast::Code::string(u"default")) : target;
  slots.is_target_dynamic = !target->is_string();
  // It also stays an attribute, for the slots of native shadow DOM.
  if (!element.is(TagId::Template) && slots.scope == nullptr) {
    element.attrs.push(context.arena, {{u"slot"}, *target, range_of(element, AttributeId::Slot)});
    element.is_plain = false;
  }
}

void fill_slot(ast::Context& context, ast::Element& slot, const html::Attribute& directive) {
  const bool is_short = directive.name[0] == '#';
  Text name = directive.name.substr(is_short ? 1 : std::min(directive.name.size(), Text(u"v-slot:").size()));
  if (name.empty() && is_short) context.report.add(Problem::MissingSlotName, directive.range);
  const ast::Argument argument = read_argument(context, name.empty() ? u"default" : name, directive);
  set_scope(context, slot, directive.value);
  ast::Slots& slots = slot.slots.edit(context.arena);
  slots.is_target_dynamic = argument.dynamic != nullptr;
  slots.target = slots.is_target_dynamic ? argument.dynamic : context.keep(ast::Code::string(argument.text));
}

bool is_scoped_slot(const ast::Node* node) {
  const ast::Element* element = as_element(node);
  return element != nullptr && element->slots->scope != nullptr;
}

/// `v-slot` on a component moves its children into a slot of their own.
void wrap_children(ast::Context& context, ast::Element& component, const html::Attribute& directive) {
  if (!may_take_slots(context, component))
    context.report.add(Problem::SlotOnElement, directive.range, component.tag);
  if (!component.slots->passed.empty()) context.report.add(Problem::SlotAroundSlots, directive.range);
  ast::Element* slot =
      make_element(context.arena, u"template", {TagId::Template, html::kReserved}, &component);
  fill_slot(context, *slot, directive);
  slot->children = std::exchange(component.children, {});
  slot->children.remove_if(is_scoped_slot);
  for (ast::Node* child : slot->children) {
    ast::Element* element = as_element(child);
    if (element == nullptr) continue;
    element->parent = slot;
    for (const ast::Branch& branch : element->else_branches()) branch.element->parent = slot;
  }
  component.slots.edit(context.arena).passed.push(context.arena, slot);
  component.is_plain = false;
}

void read_slot_directive(ast::Context& context, ast::Element& element) {
  html::Attribute* directive = std::find_if(
      element.attributes.begin(), element.attributes.end(), [](const html::Attribute& attribute) {
        return attribute.id == AttributeId::SlotDirective && attribute.is_listed;
      });
  if (directive == element.attributes.end()) return;
  directive->is_listed = false;
  if (element.slots->target != nullptr || element.slots->scope != nullptr) {
    context.report.add(Problem::MixedSlotSyntax, directive->range, directive->name);
  }
  if (!element.is(TagId::Template)) return wrap_children(context, element, *directive);
  if (element.parent != nullptr && !may_take_slots(context, *element.parent)) {
    context.report.add(Problem::SlotOutsideComponent, directive->range);
  }
  fill_slot(context, element, *directive);
}

}  // namespace

void read_slots(ast::Context& context, ast::Element& element) {
  using html::bit;
  if ((element.attribute_bits & (bit(AttributeId::Scope) | bit(AttributeId::SlotScope))) != 0)
    read_slot_scope(context, element);
  if ((element.attribute_bits & bit(AttributeId::Slot)) != 0) read_slot_attribute(context, element);
  if ((element.attribute_bits & bit(AttributeId::SlotDirective)) != 0) read_slot_directive(context, element);
  if (!element.is(TagId::Slot)) return;
  if (const ast::Code* name = take_bound_or_static(context, element, AttributeId::Name)) {
    element.slots.edit(context.arena).outlet_name = name;
  }
}

void settle_passed_slots(ast::Context& context, ast::Element& element) {
  element.children.remove_if(is_scoped_slot);
  List<ast::Element*>& slots = element.slots.edit(context.arena).passed;
  if (slots.size() < 2) return;
  sort_in_object_order(slots, context.arena, ast::slot_key);
  uint32_t kept = 0;
  for (ast::Element* slot : slots) {
    const bool always_renders = !slot->has_branches() && slot->flow->loop == nullptr;
    for (; always_renders && kept > 0 && slot_key(slots[kept - 1]) == slot_key(slot); --kept) {
      context.report.add(Problem::OverriddenSlot, slots[kept - 1]->opening());
    }
    slots[kept++] = slot;
  }
  slots.truncate(kept);
}

}  // namespace vtc::parse
