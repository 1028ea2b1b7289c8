#include "optimize/scopes.hpp"

#include "ast/visitor.hpp"
#include "optimize/slots.hpp"
#include "support/recursion.hpp"
#include "support/scan.hpp"

namespace vtc::optimize {
namespace {

using ast::Element;

class ScopeResolver {
 public:
  explicit ScopeResolver(Context& context)
      : context_(context),
        variables_(context.variables),
        finds_captures_(context.settings.memoizes),
        resolves_all_(context.settings.is_module || context.has_once) {}

  static void visit(ast::TextNode& /*text*/) {}

  void visit(ast::InterpolatedText& text) {
    if (!resolves()) return;
    if (text.replacement != nullptr) return resolve(*text.replacement);
    for (const ast::TextPart& part : text.parts) resolve(part.code);
  }

  void visit(Element& element) {
    recursion_.descend([&] { element.flow.exists() ? with_flow(element) : content(element); });
  }

 private:
  [[nodiscard]] bool resolves() const { return finds_captures_ || (resolves_all_ && variables_.size() != 0); }

  uint32_t find(Text spelling) {
    return variables_.find(contains(spelling, '\\') ? js::unescape(spelling, context_.arena) : spelling);
  }

  void resolve(const ast::Code& code) {
    for (js::Name& name : code.free_names()) {
      if (!name.is_variable()) continue;
      name.variable = find(code.spelling(name));
      if (slot_depth_ != 0) note_read(code.spelling(name), name.variable);
      if (name.variable == kNowhere) continue;
      outermost_read_ = std::min(outermost_read_, name.variable);
      if (name.kind == js::Name::Kind::Deleted && context_.settings.is_module) {
        context_.report.add(Problem::NotStrict, context_.locator.range(code.spelling(name)),
                            code.spelling(name), u"strict code cannot delete a variable");
      }
    }
  }

  void note_read(Text spelling, uint32_t variable) {
    if (variable != kNowhere) {
      reads_.push(context_.arena, variable);
    } else if (same(spelling, u"$slots") || same(spelling, u"$scopedSlots")) {
      ++own_slot_reads_;
    }
  }

  /// Code that a hook wrote may read anything.
  [[gnu::noinline]] void note_unknown_reads(const Element& element) {
    const bool is_unknown = element.memo->hook_output != nullptr;
    own_slot_reads_ += is_unknown || element.is_outlet() ? 1 : 0;
    for (uint32_t variable = 0; is_unknown && variable < variables_.size(); ++variable)
      reads_.push(context_.arena, variable);
  }

  /// Keeps of the reads from `first` on one for each variable that is still in scope.
  [[gnu::noinline]] void note_captures(ast::Slots& slots, uint32_t first) {
    uint32_t* const begin = reads_.begin() + first;
    uint32_t* end =
        std::remove_if(begin, reads_.end(), [&](uint32_t variable) { return variable >= variables_.size(); });
    std::sort(begin, end);
    end = std::unique(begin, end);
    reads_.truncate(static_cast<uint32_t>(end - reads_.begin()));
    slots.captured = {};
    for (const uint32_t variable : std::span(begin, end)) {
      const Text spelling = variables_[variable];
      js::Name* const name = context_.arena.make<js::Name>(js::Name::at({0, length(spelling)}));
      name->variable = variable;
      slots.captured.push(context_.arena, {spelling, name, 1, ast::Code::Kind::Composed});
    }
  }

  void declare(const List<Text>& names) {
    for (const Text name : names) variables_.declare(name);
  }

  /// The outermost variable that `action` reads, or kNowhere.
  template <class Action>
  [[gnu::always_inline]] uint32_t reads_of(Action action) {
    const uint32_t before = std::exchange(outermost_read_, kNowhere);
    action();
    const uint32_t found = outermost_read_;
    outermost_read_ = std::min(found, before);
    return found;
  }

  [[gnu::noinline]] void enter_loop(const Element& element) {
    const ast::Loop& loop = *element.flow->loop;
    if (element.may_be_component() && element.data->key == nullptr && !element.is(html::TagId::Slot) &&
        !element.is(html::TagId::Template)) {
      context_.report.add(Problem::LoopWithoutKey, loop.range, element.tag);
    }
    resolve(loop.source);
    declare(loop.variables);
    resolve(loop.alias);
    for (const ast::Code& iterator : loop.iterators) resolve(iterator);
  }

  /// Returns whether they read a variable from `first` on.
  [[gnu::noinline]] bool resolve_conditions(const Element& head, uint32_t first) {
    bool reads = false;
    for (const ast::Branch& branch : head.flow->branches) {
      if (branch.condition == nullptr) break;
      resolve(*branch.condition);
      for (const js::Name& name : branch.condition->free_names())
        reads |= name.variable != kNowhere && name.variable >= first;
    }
    return reads;
  }

  [[gnu::noinline]] void with_flow(Element& element) {
    ast::Flow& flow = element.flow.edit(context_.arena);
    const uint32_t outer = variables_.size();
    const uint32_t loop_reads = flow.loop == nullptr ? kNowhere : reads_of([&] { enter_loop(element); });
    const uint32_t branch_reads = reads_of([&] {
      // v-for stands outside v-if, but v-once leaves a lone v-if live, and so outside, if that does not need
      // the loop.
      flow.tests_before_loop =
          !resolve_conditions(element, outer) && flow.is_once && flow.branches.size() == 1;
      for (const ast::Branch& branch : element.else_branches()) visit(*branch.element);
    });
    const uint32_t content_reads = reads_of([&] { content(element); });
    variables_.truncate(outer);
    if (flow.is_once)
      choose_caching(element, std::min({loop_reads, content_reads,
                                        flow.loops_first() ? branch_reads : kNowhere}) < outer);
  }

  [[gnu::noinline]] void choose_caching(Element& element, bool reads_outside) {
    ast::Flow& flow = element.flow.edit(context_.arena);
    if (element.is_cached_in_loop) {
      const Element* list = element.parent;
      while (list != nullptr && list->flow->loop == nullptr) list = list->parent;
      flow.once_key = list == nullptr ? nullptr : list->data->key;
      if (flow.once_key == nullptr) context_.report.add(Problem::OnceWithoutKey, element.opening());
    } else if (reads_outside) {
      context_.report.add(Problem::OnceInScope, element.opening());
    }
    flow.is_hoisted = !element.is_cached_in_loop && !reads_outside;
  }

  void content(Element& element) {
    if (resolves()) for_each_code(element, [&](const auto& code, ast::Use) { resolve(ast::code_of(code)); });
    if (slot_depth_ != 0) note_unknown_reads(element);
    if (!element.slots->passed.empty()) passed_slots(element);
    children(element);
  }

  void children(const Element& parent) {
    for (ast::Node* child : parent.children) accept(*this, *child);
  }

  [[gnu::noinline]] void passed_slots(Element& component) {
    arrange_slots(context_, component);
    const uint32_t first_read = reads_.size();
    const uint32_t own_slot_reads = own_slot_reads_;
    slot_depth_ += finds_captures_ ? 1 : 0;
    const std::span<Element* const> all = component.slots->passed.span();
    for (size_t i = 0; i < all.size(); i += all[i]->slots->shared_by) {
      if (all[i]->slots->shared_by > 1) {
        shared_function(all.subspan(i, all[i]->slots->shared_by));
      } else {
        slot_entry(*all[i]);
      }
    }
    if (!finds_captures_) return;
    --slot_depth_;
    ast::Slots& slots = component.slots.edit(context_.arena);
    slots.reads_own_slots = own_slot_reads != own_slot_reads_;
    note_captures(slots, first_read);
  }

  void slot_entry(Element& slot) {
    const uint32_t outer = variables_.size();
    const bool tests_outside = slot.has_branches() && !slot.slots->tests_inside;
    if (slot.flow->loop != nullptr) enter_loop(slot);
    const bool needs_loop = tests_outside && resolve_conditions(slot, outer);
    if (tests_outside) slot.flow.edit(context_.arena).tests_before_loop = !needs_loop;
    if (slot.has_branches() && !slot.flow->tests_before_loop) {
      Element* const only = &slot;
      shared_function({&only, 1});
      return variables_.truncate(outer);
    }
    if (slot.slots->target != nullptr) resolve(*slot.slots->target);
    enter_slot(slot);
    slot_content(slot);
    variables_.truncate(outer);
    for (const ast::Branch& branch : slot.else_branches()) slot_entry(*branch.element);
  }

  // One function tries the branches of the last slot, then those of the one before it, and so on.
  [[gnu::noinline]] void shared_function(std::span<Element* const> slots) {
    const uint32_t outer = variables_.size();
    if (slots.back()->slots->target != nullptr) resolve(*slots.back()->slots->target);
    enter_slot(*slots.back());
    for_each_shared_branch(slots, [&](const ast::Branch& branch, bool is_head, bool has_own_scope) {
      Element& element = *branch.element;
      if (has_own_scope) enter_slot(element);
      if (branch.condition != nullptr) resolve(*branch.condition);
      is_head ? slot_content(element) : visit(element);
    });
    variables_.truncate(outer);
  }

  [[gnu::noinline]] void enter_slot(const Element& slot) {
    const ast::Parameters* scope = slot.slots->scope;
    if (scope == nullptr) return;
    declare(scope->variables);
    resolve(scope->code);
  }

  void slot_content(Element& slot) {
    const uint32_t reads = reads_of([&] { recursion_.descend([&] { content(slot); }); });
    if (slot.flow->is_once && !slot.is(html::TagId::Template))
      choose_caching(slot, reads < variables_.size());
  }

  Context& context_;
  NameStack& variables_;
  bool finds_captures_;
  /// Without either, only conditions are resolved.
  bool resolves_all_;
  uint32_t outermost_read_ = kNowhere;
  // While captures are looked for: how many slots are open, and what code in slots has read.
  uint32_t slot_depth_ = 0;
  List<uint32_t> reads_;
  uint32_t own_slot_reads_ = 0;
  Recursion recursion_;
};

}  // namespace

void resolve_scopes(Context& context, Element& root) { ScopeResolver(context).visit(root); }

}  // namespace vtc::optimize
