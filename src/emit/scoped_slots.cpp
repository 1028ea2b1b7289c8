// The scoped slots that a component is given, and when it has to render them anew.
#include "ast/slot_key.hpp"
#include "emit/client_emitter.hpp"

namespace vtc::emit {

using ast::Element;

namespace {

bool takes_props(const Element& slot) {
  return slot.slots->scope != nullptr && !slot.slots->scope->code.text.empty();
}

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
    if (takes_props(*outer) || is_repeated(*outer)) return true;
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

uint32_t content_key(Text code) {
  uint32_t key = 5381;
  for (size_t i = code.size(); i > 0; --i) key = key * 33 ^ code[i - 1];
  return key;
}

/// `slot-scope` tests its `v-if` inside the slot's function, provided that all branches fill that slot.
bool tests_inside_scope(const Element& slot) {
  const std::span<const ast::Branch> others = slot.else_branches();
  return slot.slots->is_legacy && std::all_of(others.begin(), others.end(), [&](const ast::Branch& branch) {
           const ast::Slots& other = *branch.element->slots;
           return (other.target == nullptr && other.scope == nullptr) ||
                  slot_key(branch.element) == slot_key(&slot);
         });
}

/// How many slots from `first` on have its name.
uint32_t count_namesakes(const List<Element*>& slots, uint32_t first) {
  uint32_t end = first + 1;
  while (end < slots.size() && slot_key(slots[end]) == slot_key(slots[first])) ++end;
  return end - first;
}

bool share_one_function(std::span<Element* const> slots) {
  return std::all_of(slots.begin(), slots.end(), [](const Element* slot) {
    return slot->flow->loop == nullptr && tests_inside_scope(*slot);
  });
}

}  // namespace

void ClientEmitter::scoped_slots(const Element& component) {
  const List<Element*> slots = component.slots->passed;
  out_ << u"scopedSlots:" << ast::Helper{u"_u"} << u"([";
  out_.mark_layout(Mark::Indent);
  const Offset start = out_.size();
  for (uint32_t i = 0; i < slots.size();) {
    const std::span<Element* const> namesakes = slots.span().subspan(i, count_namesakes(slots, i));
    const bool are_merged = namesakes.size() > 1 && share_one_function(namesakes);
    for (const Element* slot : are_merged ? namesakes.last(1) : namesakes) {
      if (out_.size() != start) (out_ << u',').mark_layout(Mark::Break);
      if (are_merged) {
        legacy_slots(namesakes);
      } else {
        slot_entry(*slot, kAllWrappers, slot == namesakes[0] && tests_inside_scope(*slot));
      }
    }
    i += static_cast<uint32_t>(namesakes.size());
  }
  close_scoped_slots(component, start);
}

void ClientEmitter::close_scoped_slots(const Element& component, Offset start) {
  const Range entries{start, out_.size()};
  out_.mark_layout(Mark::Dedent);
  out_ << u']';
  const bool is_unstable = has_unstable_slots(component);
  const bool needs_key = !is_unstable && needs_content_key(component);
  // Each key is a hash of all the slots inside. Where deep nesting makes that too slow, rendering anew is as
  // right.
  constexpr uint64_t kHashedPerSourceUnit = 64;
  if (needs_key) hashed_units_ += entries.size();
  if (is_unstable || (needs_key && hashed_units_ > context_.source.size() * kHashedPerSourceUnit)) {
    out_ << u",null,true";
  } else if (needs_key) {
    const uint32_t key = content_key(slice(out_.text.view(), entries));
    out_ << u",null,false," << key;
  }
  out_ << u"),";
}

void ClientEmitter::slot_entry(const Element& slot, unsigned pending, bool tests_inside) {
  const bool loops = (pending & kLoop) != 0 && slot.flow->loop != nullptr;
  const bool tests = (pending & kBranches) != 0 && slot.has_branches();
  if (tests && !tests_inside && !(loops && conditions_read_loop(slot))) {
    const auto write_branch = [&](const Element& branch, unsigned rest) { slot_entry(branch, rest, false); };
    if (branches(slot, pending, write_branch)) out_ << u"null";
    return;
  }
  if (loops) return loop(slot, ast::Helper{u"_l"}, [&] { slot_entry(slot, pending & ~kLoop, tests_inside); });
  if (tests) {
    auto* const only = const_cast<Element*>(&slot);
    return legacy_slots({&only, 1});
  }
  const uint32_t outer = open_slot(slot);
  slot_content(slot, pending & kOnce);
  close_slot(slot, outer);
}

// One function that tries the branches of the last slot, then those of the one before it, and so on.
void ClientEmitter::legacy_slots(std::span<Element* const> slots) {
  const Element* scope_owner = slots.back();
  const uint32_t outer = open_slot(*scope_owner);
  uint32_t inner_functions = 0;
  bool is_open = true;
  for (auto slot = slots.rbegin(); slot != slots.rend() && is_open; ++slot) {
    const ast::Branch whole{nullptr, *slot};
    for (const ast::Branch& branch : (*slot)->has_branches()
                                         ? std::span<const ast::Branch>((*slot)->flow->branches.span())
                                         : std::span(&whole, 1)) {
      const ast::Parameters* scope = branch.element->slots->scope;
      if (scope != nullptr && scope->code.text != scope_owner->slots->scope->code.text) {
        scope_owner = branch.element;
        out_ << u'(';
        open_slot_function(*scope_owner);
        ++inner_functions;
      }
      is_open = branch.condition != nullptr;
      if (is_open) open_condition(*branch.condition);
      slot_content(*branch.element, branch.element == *slot ? kOnce : kAllWrappers);
      if (!is_open) break;
      out_ << u':';
    }
  }
  if (is_open && slots.front()->is(html::TagId::Template)) {
    out_ << u"undefined";
  } else if (is_open) {
    out_ << ast::Helper{u"_e"} << u"()";
  }
  for (; inner_functions > 0; --inner_functions) out_ << u"}).apply(this,arguments)";
  close_slot(*slots.back(), outer);
}

uint32_t ClientEmitter::open_slot(const Element& slot) {
  const uint32_t outer = out_.scopes.size();
  out_.mark_origin(slot.range.start);
  out_ << u"{key:" << (slot.slots->target != nullptr ? *slot.slots->target : ast::Code::string(u"default"))
       << u",fn:";
  open_slot_function(slot);
  return outer;
}

void ClientEmitter::open_slot_function(const Element& slot) {
  out_ << u"function(";
  if (const ast::Parameters* scope = slot.slots->scope) {
    out_.declare(scope->variables.span());
    out_ << scope->code;
  } else {
    // A plain else branch of a slot. Vue gives it this parameter, and the bytes have to match.
    out_ << u"undefined";
  }
  out_ << u"){return ";
}

void ClientEmitter::close_slot(const Element& slot, uint32_t outer) {
  out_.scopes.truncate(outer);
  // A slot that takes no props also appears in `$slots`.
  out_ << Text(slot.slots->scope != nullptr && !takes_props(slot) ? u"},proxy:true}" : u"}}");
}

void ClientEmitter::slot_content(const Element& slot, unsigned pending) {
  if (!slot.is(html::TagId::Template) || (pending == kAllWrappers && slot.is_fragment()))
    return visit(slot, pending);
  if ((pending & kLoop) == 0 || slot.flow->loop == nullptr) return children_or(slot, u"undefined");
  loop(slot, ast::Helper{u"_l"}, [&] { children_or(slot, u"undefined"); });
}

}  // namespace vtc::emit
