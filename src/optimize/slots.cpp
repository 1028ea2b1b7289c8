#include "optimize/slots.hpp"

namespace vtc::optimize {
namespace {

using ast::Element;

bool forwards_slot(const Element& element) {
  if (element.is(html::TagId::Slot)) return true;
  for (const ast::Node* node : element.children) {
    const Element* child = as_element(node);
    if (child != nullptr && forwards_slot(*child)) return true;
  }
  const std::span<const ast::Branch> others = element.else_branches();
  return std::any_of(others.begin(), others.end(),
                     [](const ast::Branch& branch) { return forwards_slot(*branch.element); });
}

bool is_repeated(const Element& element) {
  return element.flow->loop != nullptr ||
         (element.flow->head != nullptr && element.flow->head->flow->loop != nullptr);
}

/// Whether the slots can change without the component noticing, so that it has to render with its parent.
bool has_unstable_slots(const Element& component) {
  if (is_repeated(component)) return true;
  for (const Element* slot : component.slots->passed) {
    if (slot->slots->is_target_dynamic || slot->has_branches() || slot->flow->loop != nullptr ||
        forwards_slot(*slot))
      return true;
  }
  for (const Element* outer = component.parent; outer != nullptr; outer = outer->parent) {
    if (outer->slots->takes_props() || is_repeated(*outer)) return true;
  }
  return false;
}

/// Whether another branch may reuse the same component with other slots. One branch of a chain can do
/// without a key, since having none also tells it from the rest.
bool needs_content_key(const Element& component) {
  for (const Element* at = &component; at != nullptr; at = at->parent) {
    if (at->has_branches() ||
        (at->flow->head != nullptr && at->flow->head->flow->else_branches_with_slots > 1))
      return true;
  }
  return false;
}

/// `slot-scope` tests its `v-if` inside the slot's function, provided that all branches fill that slot.
bool tests_inside_scope(const Element& slot) {
  const std::span<const ast::Branch> others = slot.else_branches();
  return slot.slots->is_legacy && std::all_of(others.begin(), others.end(), [&](const ast::Branch& branch) {
           const ast::Slots& other = *branch.element->slots;
           return (other.target == nullptr && other.scope == nullptr) || other.key() == slot.slots->key();
         });
}

/// How many slots from `first` on have its name.
uint32_t count_namesakes(const List<Element*>& slots, uint32_t first) {
  uint32_t end = first + 1;
  while (end < slots.size() && slots[end]->slots->key() == slots[first]->slots->key()) ++end;
  return end - first;
}

bool share_one_function(std::span<Element* const> slots) {
  return std::all_of(slots.begin(), slots.end(), [](const Element* slot) {
    return slot->flow->loop == nullptr && tests_inside_scope(*slot);
  });
}

}  // namespace

void arrange_slots(Context& context, Element& component) {
  using enum ast::SlotUpdates;
  const List<Element*>& slots = component.slots->passed;
  for (uint32_t first = 0, count = 0; first < slots.size(); first += count) {
    count = count_namesakes(slots, first);
    ast::Slots& own = slots[first]->slots.edit(context.arena);
    own.tests_inside = tests_inside_scope(*slots[first]);
    own.shared_by = share_one_function(slots.span().subspan(first, count)) ? count : 1;
  }
  component.slots.edit(context.arena).updates = has_unstable_slots(component)  ? WithParent
                                                : needs_content_key(component) ? OtherBranch
                                                                               : OwnReads;
}

}  // namespace vtc::optimize
