#include "parse/slots.hpp"

#include "parse/attributes.hpp"
#include "parse/expressions.hpp"
#include "parse/text.hpp"

namespace vtc::parse {
namespace {

using html::AttributeId;
using html::TagId;

/// An open element's `is` has not been read yet, so this looks at the attributes.
bool may_take_slots(const Context& context, const ast::Element& element) {
  if (find_bound(element, AttributeId::Is) != nullptr) return true;
  const Text name = element.value_of(AttributeId::Is);
  if (name.empty()) return element.may_be_component();
  html::TagKind kind = html::classify_tag(name);
  if (context.has_hook(Hooks::kTags)) context.hooks->reclassify(name, kind);
  return !kind.has(html::kReserved);
}

void set_scope(Context& context, ast::Element& element, Text text) {
  context.has_variables = true;
  element.slots.edit(context.arena).scope =
      context.arena.make<ast::Parameters>(text.empty() ? ast::Parameters{} : read_parameters(context, text));
}

void read_slot_scope(Context& context, ast::Element& element) {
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

void read_slot_attribute(Context& context, ast::Element& element) {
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

void fill_slot(Context& context, ast::Element& slot, const html::Attribute& directive) {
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
void wrap_children(Context& context, ast::Element& component, const html::Attribute& directive) {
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

void check_condition(Context& context, const ast::Element& slot) {
  const ast::Code* condition =
      slot.has_branches() ? slot.flow->branches.front().condition : slot.flow->else_condition;
  if (condition == nullptr || slot.slots->scope->variables.empty()) return;
  NameStack& props = context.variables;
  for (const Text variable : slot.slots->scope->variables) props.declare(variable);
  for (const js::Name& name : condition->free_names()) {
    const Text spelling = condition->spelling(name);
    if (props.find(spelling) != kNowhere)
      context.report.add(Problem::ConditionReadsSlotProp, context.locator.range(spelling), spelling);
  }
  props.truncate(0);
}

void read_slot_directive(Context& context, ast::Element& element) {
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
  check_condition(context, element);
}

/// Text that only the default slot could show, where a <template> takes that slot's place.
void check_default_content(Context& context, const ast::Element& component) {
  const auto replaces_default = [](const ast::Element* slot) {
    // Components from the time of `slot-scope` may render both.
    return slot->slots->key() == Key{u"default"} && !slot->slots->is_legacy && !slot->has_branches() &&
           slot->flow->loop == nullptr;
  };
  if (std::none_of(component.slots->passed.begin(), component.slots->passed.end(), replaces_default)) return;
  for (const ast::Node* child : component.children) {
    const ast::Element* element = as_element(child);
    if (is_space(*child) || child->kind == ast::Node::Kind::Comment ||
        (element != nullptr && element->slots->target != nullptr))
      continue;
    return context.report.add(Problem::ContentBesideDefaultSlot, element != nullptr ? element->opening()
                                                                 : child->range == kNoRange
                                                                     ? component.opening()
                                                                     : trimmed(context.source, child->range));
  }
}

/// A branch that fills the default slot without being a <template> also works where it stands.
bool must_be_passed(const ast::Branch& branch) {
  const ast::Element& element = *branch.element;
  return element.slots->scope != nullptr && (element.is(TagId::Template) || element.slots->target != nullptr);
}

ast::Element* absent_branch(Context& context, const ast::Element& original) {
  ast::Element* absent =
      make_element(context.arena, u"template", {TagId::Template, html::kReserved}, original.parent);
  absent->is_absent = absent->is_plain = true;
  return absent;
}

void split_chain(Context& context, ast::Element& component, ast::Element& head) {
  List<ast::Branch> passed;
  for (ast::Branch& branch : head.flow->branches) {
    ast::Branch& copy = passed.push(context.arena, {branch.condition, absent_branch(context, head)});
    if (must_be_passed(branch)) std::swap(copy.element, branch.element);
  }
  ast::Element& slot = *passed.front().element;
  slot.flow.edit(context.arena).branches = passed;
  // Its name only has to differ from those of the other slots.
  slot.slots.edit(context.arena).target = passed.front().condition;
  for (const ast::Branch& branch : slot.else_branches())
    branch.element->flow.edit(context.arena).head = &slot;
  component.slots.edit(context.arena).passed.push(context.arena, &slot);
}

}  // namespace

void read_slots(Context& context, ast::Element& element) {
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

void split_chains(Context& context, ast::Element& component) {
  for (ast::Node* child : component.children) {
    ast::Element* head = as_element(child);
    if (head == nullptr || head->slots->scope != nullptr) continue;
    const std::span<const ast::Branch> others = head->else_branches();
    const auto slot = std::find_if(others.begin(), others.end(), must_be_passed);
    if (slot == others.end()) continue;
    // Under a loop, the conditions are tested once for each item.
    if (head->flow->loop != nullptr || !may_take_slots(context, component)) {
      context.report.add(Problem::SlotInPlainBranch, slot->element->opening());
    } else {
      split_chain(context, component, *head);
    }
  }
}

void settle_passed_slots(Context& context, ast::Element& element) {
  element.children.remove_if(is_scoped_slot);
  check_default_content(context, element);
  List<ast::Element*>& slots = element.slots.edit(context.arena).passed;
  if (slots.size() < 2) return;
  sort_in_object_order(slots, context.arena, [](const ast::Element* slot) { return slot->slots->key(); });
  uint32_t kept = 0;
  for (ast::Element* slot : slots) {
    const bool always_renders = !slot->has_branches() && slot->flow->loop == nullptr;
    for (; always_renders && kept > 0 && slots[kept - 1]->slots->key() == slot->slots->key(); --kept) {
      context.report.add(Problem::OverriddenSlot, slots[kept - 1]->opening());
    }
    slots[kept++] = slot;
  }
  slots.truncate(kept);
}

}  // namespace vtc::parse
