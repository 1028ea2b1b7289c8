// The scoped slots that a component is given.
#include "emit/client_emitter.hpp"

namespace vtc::emit {

using ast::Element;

namespace {

uint32_t content_key(Text code) {
  uint32_t key = 5381;
  for (size_t i = code.size(); i > 0; --i) key = key * 33 ^ code[i - 1];
  return key;
}

}  // namespace

void ClientEmitter::scoped_slots(const Element& component) {
  const List<Element*> slots = component.slots->passed;
  out_ << u"scopedSlots:" << Helper{u"_u"} << u"([";
  out_.mark_layout(Mark::Indent);
  const Offset start = out_.size();
  for (uint32_t i = 0; i < slots.size(); i += slots[i]->slots->shared_by) {
    if (i != 0) (out_ << u',').mark_layout(Mark::Break);
    if (slots[i]->slots->shared_by > 1) {
      shared_function(slots.span().subspan(i, slots[i]->slots->shared_by));
    } else {
      slot_entry(*slots[i], kAllWrappers);
    }
  }
  close_scoped_slots(component, start);
}

void ClientEmitter::close_scoped_slots(const Element& component, Offset start) {
  const Range entries{start, out_.size()};
  out_.mark_layout(Mark::Dedent);
  out_ << u']';
  const bool is_unstable = component.slots->updates == ast::SlotUpdates::WithParent;
  const bool needs_key = component.slots->updates == ast::SlotUpdates::OtherBranch;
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

void ClientEmitter::slot_entry(const Element& slot, unsigned pending) {
  const bool tests = (pending & kBranches) != 0 && slot.has_branches();
  if (tests && slot.flow->tests_before_loop) {
    const auto write_branch = [&](const Element& branch, unsigned rest) { slot_entry(branch, rest); };
    if (branches(slot, pending, write_branch)) out_ << u"null";
  } else if ((pending & kLoop) != 0 && slot.flow->loop != nullptr) {
    loop(slot, Helper{u"_l"}, [&] { slot_entry(slot, pending & ~kLoop); });
  } else if (tests) {
    auto* const only = const_cast<Element*>(&slot);
    shared_function({&only, 1});
  } else if (slot.is_absent) {
    out_ << u"null";
  } else {
    const CodeWriter::Nesting outer = open_slot(slot);
    slot_content(slot, pending & (kOnce | kPart));
    close_slot(slot, outer);
  }
}

void ClientEmitter::shared_function(std::span<Element* const> slots) {
  const CodeWriter::Nesting outer = open_slot(*slots.back());
  uint32_t inner_functions = 0;
  const bool is_open =
      for_each_shared_branch(slots, [&](const ast::Branch& branch, bool is_head, bool has_own_scope) {
        if (has_own_scope) {
          out_ << u'(';
          open_slot_function(*branch.element);
          ++inner_functions;
        }
        if (branch.condition != nullptr) open_condition(*branch.condition);
        slot_content(*branch.element, is_head ? kOnce | kPart : kAllWrappers);
        if (branch.condition != nullptr) out_ << u':';
      });
  if (is_open && slots.front()->is(html::TagId::Template)) {
    out_ << u"undefined";
  } else if (is_open) {
    out_ << Helper{u"_e"} << u"()";
  }
  for (; inner_functions > 0; --inner_functions) out_ << u"}).apply(this,arguments)";
  close_slot(*slots.back(), outer);
}

CodeWriter::Nesting ClientEmitter::open_slot(const Element& slot) {
  out_.from(slot.range.start) << u"{key:"
                              << (slot.slots->target != nullptr ? *slot.slots->target
                                                                : ast::Code::string(u"default"))
                              << u",fn:";
  return open_slot_function(slot);
}

CodeWriter::Nesting ClientEmitter::open_slot_function(const Element& slot) {
  const ast::Parameters* scope = slot.slots->scope;
  const CodeWriter::Nesting outer =
      out_.enter(scope == nullptr ? std::span<Text>() : scope->variables.span());
  // For a plain else branch of a slot, Vue writes this parameter, and the bytes have to match.
  out_ << u"function(" << (scope == nullptr ? ast::Code::constant(u"undefined") : scope->code)
       << u"){return ";
  return outer;
}

void ClientEmitter::close_slot(const Element& slot, CodeWriter::Nesting outer) {
  out_.leave(outer);
  // A slot that takes no props also appears in `$slots`.
  out_ << Text(slot.slots->scope != nullptr && !slot.slots->takes_props() ? u"},proxy:true}" : u"}}");
}

void ClientEmitter::slot_content(const Element& slot, unsigned pending) {
  if (!slot.memo->has_scope) return slot_nodes(slot, pending);
  const Scope outer = open_scope(slot.memo->scope_variables.span());
  slot_nodes(slot, pending);
  close_scope(outer);
}

void ClientEmitter::slot_nodes(const Element& slot, unsigned pending) {
  if (!slot.is(html::TagId::Template) || (pending == kAllWrappers && slot.is_fragment()))
    return visit(slot, pending);
  if ((pending & kLoop) == 0 || slot.flow->loop == nullptr) return children_or(slot, u"undefined");
  loop(slot, Helper{u"_l"}, [&] { children_or(slot, u"undefined"); });
}

}  // namespace vtc::emit
