#include "optimize/memo_weights.hpp"

#include "ast/visitor.hpp"
#include "optimize/memo_inputs.hpp"
#include "support/recursion.hpp"

namespace vtc::optimize {
namespace {

using ast::Element;

/// Whether some of the slot's name and conditions are evaluated only at times.
bool has_optional_values(const Element* slot) {
  if (slot->flow->loop != nullptr) return true;
  if (!slot->has_branches() || !slot->flow->tests_before_loop) return false;
  return std::any_of(
      slot->flow->branches.begin(), slot->flow->branches.end(), [&](const ast::Branch& branch) {
        const Element& element = *branch.element;
        const bool is_later = &element != slot;
        return element.slots->is_target_dynamic ||
               (is_later &&
                (branch.condition != nullptr || element.flow->loop != nullptr || element.has_branches()));
      });
}

/// Its hooks run on each patch.
bool is_custom(const ast::Directive& directive) {
  return directive.use == ast::Directive::Use::Runtime && !same(directive.name, u"show") &&
         !same(directive.name, u"model");
}

/// Vue hides such a handler in a closure, where a clone of the vnode could not get it.
bool listens_once(const List<ast::Listener>& listeners) {
  return std::any_of(listeners.begin(), listeners.end(), [](const ast::Listener& listener) {
    const ast::Argument& name = listener.name;
    return (name.dynamic == nullptr ? name.text : name.dynamic->text).find(u'~') != Text::npos;
  });
}

class Scales {
 public:
  explicit Scales(Context& context) : arena_(context.arena) {}

  static void visit(const ast::TextNode& /*text*/, ast::Memo& parent) { ++parent.weight; }

  static void visit(const ast::InterpolatedText& /*text*/, ast::Memo& parent) {
    ++parent.weight;
    parent.has_values = true;
  }

  void visit(Element& element, ast::Memo& parent) {
    recursion_.descend([&] { measure(element); });
    const ast::Memo& own = *element.memo;
    const bool loops = element.flow->loop != nullptr;
    parent.weight += own.weight;
    parent.is_busy |= own.is_busy || loops;
    parent.has_loop |= own.has_loop || loops;
    parent.has_custom_directive |= own.has_custom_directive || own.has_one_in_slot;
    parent.has_values |= own.has_values || element.has_branches();
    for (const ast::Branch& branch : element.else_branches()) visit(*branch.element, parent);
  }

 private:
  void measure(Element& element) {
    ast::Memo& memo = element.memo.edit(arena_);
    memo.has_values = element.flow->is_hoisted;
    if ((element.is_static_root && !element.is_cached_in_loop) || element.flow->is_hoisted) return;
    // They render elsewhere, and so add no weight.
    for (Element* slot : element.slots->passed) {
      ast::Memo& apart = *arena_.make<ast::Memo>();
      visit(*slot, apart);
      memo.has_one_in_slot |= apart.has_custom_directive;
    }
    measure_own(element, memo);
    for (ast::Node* child : element.children) accept(*this, *child, memo);
  }

  [[gnu::noinline]] static void measure_own(Element& element, ast::Memo& memo) {
    const List<ast::Directive>& directives = element.data->directives;
    memo.weight = 1;
    memo.has_custom_directive = std::any_of(directives.begin(), directives.end(), is_custom);
    memo.is_busy = element.may_be_component() || element.is_outlet() || element.flow->once_key != nullptr ||
                   must_be_fresh(element) || memo.has_custom_directive;
    for_each_code(element, [&](const auto& code, ast::Use use) {
      memo.has_values |= use < ast::Use::Handler && !is_constant(ast::code_of(code));
    });
  }

  Arena& arena_;
  Recursion recursion_;
};

}  // namespace

bool must_be_fresh(const Element& element) {
  if (element.memo->hook_output != nullptr || element.data->is_inline_template) return true;
  if (listens_once(element.data->listeners) || listens_once(element.data->native_listeners)) return true;
  // Vue would render those slots, and so run the directive.
  if (element.memo->has_one_in_slot && element.slots->updates == ast::SlotUpdates::WithParent) return true;
  // Its listeners write to the very object that was bound.
  const auto is_synced = [](const ast::Directive& directive) {
    return directive.use == ast::Directive::Use::BindsObject && directive.modifiers.contains(u"sync");
  };
  return std::any_of(element.data->directives.begin(), element.data->directives.end(), is_synced) ||
         std::any_of(element.slots->passed.begin(), element.slots->passed.end(), has_optional_values);
}

void weigh(Context& context, Element& root) {
  ast::Memo whole;
  Scales(context).visit(root, whole);
}

}  // namespace vtc::optimize
