#include "optimize/memo_parts.hpp"

#include <array>

#include "optimize/memo_inputs.hpp"
#include "optimize/memo_repeats.hpp"
#include "optimize/memo_shapes.hpp"
#include "optimize/memo_weights.hpp"
#include "support/recursion.hpp"

namespace vtc::optimize {
namespace {

using ast::Code;
using ast::Element;
using ast::Memo;
using InputKind = ast::Input::Kind;

// A part costs about as much time as a tenth of a vnode, and some twenty bytes of compressed code.
/// The least weight that is worth a part, beside something that changes often, and elsewhere.
constexpr uint32_t kWorthBesideChange = 3;
constexpr uint32_t kWorthAnywhere = 12;
constexpr uint32_t kWorthInSlot = 5;

/// One for each level of the branches that a row builds itself.
constexpr std::array<Text, 4> kBranchVariables = {u"_6", u"_7", u"_8", u"_9"};

/// What is asked of the code that gives an element.
struct Site {
  enum Need : uint8_t {
    kFresh,     ///< It is no part: a component that is none may write to it.
    kAnything,  ///< A part, if that pays.
    kPart,      ///< It is repeated, so a part pays.
    kStable,    ///< A part compares it with last time's.
  };

  /// Which of the elements that stand side by side are kept when their part is built again.
  enum Cells : uint8_t { kNoCells, kHeavyCells, kAllCells };

  Need need = kAnything;
  bool is_in_loop = false;
  /// Its key tells the runs of a loop or slot apart.
  bool gives_key = false;
  /// It is handed to code that may write to it, and so may have to be built again by itself.
  bool is_handed_over = false;
  bool is_alone = false;
  /// It is in a row: a repeated part that takes in all that it can, since each further part slows the list.
  bool is_in_row = false;
  Cells cells = kNoCells;
  /// A branch of its chain may give `undefined`, which must not be taken for the 0 of no branch.
  bool may_give_nothing = false;
};

uint32_t count_elements(const List<ast::Node*>& nodes) {
  return static_cast<uint32_t>(std::count_if(
      nodes.begin(), nodes.end(), [](const ast::Node* node) { return as_element(node) != nullptr; }));
}

/// A loop of these has nothing to keep.
bool is_bare_outlet(const Element& element) {
  return element.is_outlet() && element.children.empty() && !element.has_branches();
}

// The methods that recurse keep their frames small.
class PartPlanner {
 public:
  explicit PartPlanner(Context& context) : context_(context), arena_(context.arena), inputs_(context) {}

  /// With its loop and its branches. Returns whether the code may give 0.
  bool plan(Element& element, Site site) {
    const ast::Flow& flow = *element.flow;
    if (is_cached(element) && flow.loop != nullptr && (flow.loops_first() || !element.has_branches()))
      return false;
    List<Text>* const outer_variables = variables_;
    if (flow.loop != nullptr && !is_cached(element) && !is_bare_outlet(element)) {
      memo(element).is_planned_loop = site.is_in_loop = site.gives_key = needs_scope_ = true;
      if (site.need == Site::kAnything) site.need = Site::kPart;
      variables_ = &memo(element).loop_variables;
    }
    recursion_.descend([&] { plan_vnode(element, site); });
    if (!flow.loops_first()) variables_ = outer_variables;
    const bool may_be_zero = plan_other_branches(element, site);
    variables_ = outer_variables;
    return may_be_zero;
  }

  /// Whether anything outside the scoped slots has a part or a loop.
  [[nodiscard]] bool needs_scope() const { return needs_scope_; }

 private:
  Memo& memo(Element& element) { return element.memo.edit(arena_); }

  bool plan_other_branches(Element& element, Site site) {
    if (!element.has_branches()) return false;
    site.may_give_nothing |= may_give_nothing(element);
    bool may_be_zero = false;
    for (const ast::Branch& branch : element.else_branches()) may_be_zero |= plan(*branch.element, site);
    if (site.need != Site::kStable || element.flow->branches.back().condition == nullptr) return may_be_zero;
    const bool gives_zero = !site.is_in_loop && !site.may_give_nothing;
    memo(element).no_branch = gives_zero ? ast::NoBranch::Zero : ast::NoBranch::KeptComment;
    return gives_zero;
  }

  static bool is_worth_part(const Element& element, Site site) {
    if (site.need != Site::kAnything) return site.need != Site::kFresh;
    if (element.may_be_component()) return true;
    // Comparing all of a list costs as much as patching it does.
    if (element.is_fragment() || element.memo->has_loop) return false;
    return element.memo->weight >= kWorthBesideChange && !(site.is_alone && element.memo->is_busy) &&
           element.parent != nullptr;
  }

  void plan_vnode(Element& element, Site site) {
    if (is_cached(element)) {
      // In a loop, Vue builds a static tree on each render.
      memo(element).is_part =
          element.is_static_root && element.is_cached_in_loop && site.need != Site::kFresh;
      needs_scope_ |= element.memo->is_part;
      return;
    }
    if (element.is_fragment() && element.children.empty() && !element.is_absent) return;
    if (element.is_outlet()) return plan_outlet(element, site);
    if (element.memo->hook_output != nullptr && element.memo->hook_output->code) return;
    if (site.gives_key) give_key(element);
    site.gives_key = site.gives_key && element.is_fragment() && !holds_bare_list(element);
    site.is_handed_over = site.is_handed_over && element.is(html::TagId::Template);
    if (!must_be_fresh(element) && is_worth_part(element, site)) {
      memo(element).is_part = needs_scope_ = true;
      memo(element).hands_over = site.is_handed_over || element.may_be_component();
      site.is_in_row = variables_ != nullptr && !element.memo->hands_over;
      if (site.is_in_row)
        site.cells = site.is_in_loop || site.need == Site::kPart ? Site::kAllCells : Site::kHeavyCells;
      fill(memo(element), element, site);
      if (element.memo->is_planned_loop)
        share_repeated_reads(context_, memo(element), memo(element).loop_variables);
      return;
    }
    if (element.data->is_inline_template) return;
    const bool stays_fresh =
        element.is(html::TagId::Template) ? site.need == Site::kFresh : element.may_be_component();
    plan_children(element,
                  {stays_fresh ? Site::kFresh : Site::kAnything, false, site.gives_key, site.is_handed_over});
    plan_slots(element);
  }

  void plan_children(const Element& parent, Site site) {
    site.is_alone = count_elements(parent.children) == 1;
    for (ast::Node* node : parent.children) {
      if (Element* child = as_element(node)) plan(*child, site);
    }
  }

  [[gnu::noinline]] void plan_outlet(Element& outlet, Site site) {
    memo(outlet).is_planned_outlet = site.need != Site::kFresh;
    if (outlet.memo->is_planned_outlet && outlet.flow->loop != nullptr)
      memo(outlet).outlet_variable = declare(context_, memo(outlet).loop_variables, u"_0");
    if (outlet.children.empty()) return;
    site.gives_key = site.is_in_loop = false;
    memo(outlet).is_part = site.need == Site::kStable;
    if (site.need != Site::kStable) return plan_children(outlet, site);
    needs_scope_ = true;
    memo(outlet).hands_over = site.is_handed_over;
    fill_children(memo(outlet), outlet, site, true);
  }

  [[gnu::noinline]] void give_key(Element& element) {
    const Code* key = element.data->key;
    if (key == nullptr || is_constant(*key) || element.is_fragment()) return;
    element.data.edit(arena_).key =
        (lower::Composer(context_) << ast::Helper{u"_K"} << u'(' << *key << u')').keep();
  }

  /// Makes the element's values, and those of all that is built with it, inputs of `part`.
  void fill(Memo& part, Element& element, Site site) {
    if (!element.is_fragment()) take_values(part, element);
    site.is_handed_over |= element.may_be_component();
    fill_children(part, element, site, element.memo->is_busy);
    plan_slots(element);
  }

  void fill_children(Memo& part, const Element& parent, Site site, bool changes_often) {
    const bool has_several = count_elements(parent.children) > 1;
    for (ast::Node* node : parent.children) {
      Element* child = as_element(node);
      if (child == nullptr) {
        if (node->kind == ast::Node::Kind::InterpolatedText)
          take_text(part, *static_cast<ast::InterpolatedText*>(node), site);
      } else if (stands_apart(*child, site, has_several, changes_often)) {
        take_nodes(part, *child, plan(*child, {Site::kStable, false, site.gives_key, site.is_handed_over}));
      } else {
        const bool is_cell = has_several && is_worth_cell(*child, site);
        const uint32_t first = part.inputs.size();
        if (is_cell) inputs_.forget_captures();
        Site inner = site;
        if (has_several) inner.cells = std::min(site.cells, Site::kHeavyCells);
        recursion_.descend([&] { fill_inner(part, *child, inner); });
        if (!is_cell) continue;
        memo(*child).own_inputs = {first, part.inputs.size()};
        memo(*child).cell_number = part.cell_count++;
      }
    }
  }

  static bool is_worth_cell(const Element& element, Site site) {
    if (site.cells == Site::kNoCells || !gives_one_vnode(element)) return false;
    return site.cells == Site::kAllCells || element.memo->weight >= kWorthBesideChange;
  }

  void fill_inner(Memo& part, Element& element, Site site) {
    if (!element.has_branches()) return fill_branch(part, element, site);
    // A cell of a branch that was not taken would be older than its inputs.
    site.cells = Site::kNoCells;
    if (!is_constant_choice(element)) return fill_choice(part, element, site);
    take_condition(part, element.flow->branches.front());
    for (const ast::Branch& branch : element.flow->branches) fill_branch(part, *branch.element, site);
  }

  /// The inputs of each branch are evaluated only if it is taken.
  [[gnu::noinline]] void fill_choice(Memo& part, const Element& head, Site site) {
    const ast::BranchTest outer = part.branch;
    const Text variable = declare(context_, *variables_, kBranchVariables[open_choices_++]);
    for (ast::Branch& branch : head.flow->branches) {
      if (branch.condition != nullptr) {
        take_condition(part, branch);
        part.inputs.back().kept_in = variable;
        part.branch = {variable};
      }
      fill_branch(part, *branch.element, site);
      part.branch.is_else = true;
    }
    --open_choices_;
    part.branch = outer;
  }

  void fill_branch(Memo& part, Element& element, Site site) {
    if (is_cached(element)) return;
    if (site.gives_key) give_key(element);
    fill(part, element,
         {Site::kStable, false, site.gives_key && element.is_fragment(),
          site.is_handed_over && element.is(html::TagId::Template), false, site.is_in_row, site.cells});
  }

  [[gnu::noinline]] [[nodiscard]] bool stands_apart(const Element& child, Site site, bool has_siblings,
                                                    bool changes_often) const {
    if (needs_own_code(child)) return true;
    if (child.has_branches()) {
      return !is_constant_choice(child) && !(site.is_in_row && open_choices_ < kBranchVariables.size() &&
                                             is_light_choice(child, kWorthAnywhere));
    }
    // Otherwise the row could keep none of its cells.
    if (site.is_in_row) return acts_on_each_patch(child);
    if (child.is(html::TagId::Template)) return false;
    const Memo& memo = *child.memo;
    if (site.is_handed_over && (memo.is_busy || (has_siblings && memo.has_values && changes_often)))
      return true;
    return has_siblings && memo.weight >= (changes_often ? kWorthBesideChange : kWorthAnywhere);
  }

  [[gnu::noinline]] void take_values(Memo& part, Element& element) {
    const bool is_component = element.may_be_component();
    memo(element).inert_directives = count_inert_directives(element);
    const auto take = [&]<class Holder>(Holder& code, ast::Use use) {
      if constexpr (std::is_same_v<Holder, Code>) {
        code = inputs_.take(part, code, use, is_component);
      } else if (!is_constant(*code)) {
        code = context_.keep(inputs_.take(part, *code, use, is_component));
      }
    };
    for_each_code(element, take, [&] { take_slot_values(part, element); });
  }

  void take_slot_values(Memo& part, const Element& component) {
    const std::span<Element* const> slots = component.slots->passed.span();
    for (size_t i = 0; i < slots.size(); i += slots[i]->slots->shared_by) {
      Element& slot = *slots[i + slots[i]->slots->shared_by - 1];
      if (slot.has_branches() && slot.flow->tests_before_loop) {
        take_condition(part, slot.flow->branches.front());
      } else if (slot.slots->is_target_dynamic) {
        slot.slots.edit(arena_).target = &inputs_.add(part, {InputKind::Value, *slot.slots->target});
      }
    }
    for (const Code& variable : component.slots->captured) inputs_.capture(part, variable);
    // The instance gets other slots only with another placeholder.
    if (component.slots->reads_own_slots)
      inputs_.add(part, {InputKind::Value, (lower::Composer(context_) << ast::Helper{u"$vnode"}).take()});
  }

  [[gnu::noinline]] void take_condition(Memo& part, ast::Branch& branch) {
    branch.condition = &inputs_.add(part, {InputKind::Truth, *branch.condition});
  }

  [[gnu::noinline]] void take_text(Memo& part, ast::InterpolatedText& text, Site site) {
    if (text.replacement != nullptr) {
      text.replacement = &inputs_.add(part, {InputKind::Value, *text.replacement});
      return;
    }
    // Making text of a number costs a quarter of the time of a skipped row.
    const InputKind kind = site.is_in_row ? InputKind::Shown : InputKind::Text;
    for (ast::TextPart& piece : text.parts) {
      if (piece.code.is_string()) continue;
      piece.code = inputs_.add(part, {kind, piece.code});
      if (site.is_in_row) part.inputs.back().shown_in = declare(context_, *variables_, u"_$1");
    }
    text.has_shown_parts = kind == InputKind::Text;
  }

  [[gnu::noinline]] void take_nodes(Memo& part, Element& child, bool may_be_zero) {
    const Code& reader = inputs_.add(part, {InputKind::Nodes, {}, &child});
    memo(child).placeholder =
        may_be_zero ? (lower::Composer(context_) << reader << u"||" << ast::Helper{u"_e"} << u"()").keep()
                    : &reader;
  }

  void plan_slots(const Element& component) {
    for (Element* slot : component.slots->passed) plan_slot(*slot);
  }

  [[gnu::noinline]] void plan_slot(Element& slot) {
    // A branch inside another slot's function keeps its own loop and branches, and is left as it is.
    const bool shares_function =
        slot.slots->shared_by > 1 || (slot.has_branches() && !slot.flow->tests_before_loop);
    if (!shares_function) {
      for (const ast::Branch& branch : slot.else_branches()) plan_slot(*branch.element);
    }
    if (!slot.memo->is_busy && slot.memo->weight < kWorthInSlot) return;
    memo(slot).has_scope = true;
    const bool outer_needs_scope = needs_scope_;
    List<Text>* const outer_variables = variables_;
    // A slot that takes props is most often repeated.
    if (variables_ != nullptr || slot.slots->takes_props()) variables_ = &memo(slot).scope_variables;
    plan_slot_content(slot);
    variables_ = outer_variables;
    needs_scope_ = outer_needs_scope;
  }

  void plan_slot_content(Element& slot) {
    const Site site{slot.slots->takes_props() ? Site::kPart : Site::kAnything, false, true, true};
    if (!slot.is(html::TagId::Template)) {
      return recursion_.descend([&] { plan_vnode(slot, site); });
    }
    const bool gives_key = !holds_bare_list(slot);
    for (ast::Node* node : slot.children) {
      Element* root = as_element(node);
      if (root == nullptr) continue;
      plan(*root, {site.need, false, gives_key, true});
      if (root->memo->is_part && !root->memo->is_planned_loop)
        share_repeated_reads(context_, memo(*root), memo(slot).scope_variables);
    }
  }

  Context& context_;
  Arena& arena_;
  InputTaker inputs_;
  Recursion recursion_;
  /// What the innermost repeated function declares, if there is one.
  List<Text>* variables_ = nullptr;
  uint32_t open_choices_ = 0;
  bool needs_scope_ = false;
};

}  // namespace

void plan_memoized_parts(Context& context, Element& root) {
  context.inputs_name = context.unused_name(u"_$");
  context.cells_name = context.unused_name(u"_$0");
  weigh(context, root);
  PartPlanner planner(context);
  planner.plan(root, {});
  root.memo.edit(context.arena).has_scope = planner.needs_scope();
}

}  // namespace vtc::optimize
