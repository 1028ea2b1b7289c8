// The visitor that writes calls to Vue's runtime. Its methods are spread over client_emitter.cpp (structure),
// vnode_data.cpp, scoped_slots.cpp and memoized.cpp. The server emitter builds on it.
#pragma once

#include "ast/visitor.hpp"
#include "emit/functions.hpp"
#include "support/recursion.hpp"

namespace vtc::emit {

/// What may stand around an element's own code, from the outside in. An argument named `pending` holds those
/// that have not been written yet.
enum Wrapper : uint8_t {
  kInput = 1,
  kCell = 2,
  kHoisting = 4,
  kOnce = 8,
  kLoop = 16,
  kBranches = 32,
  kPart = 64,
  kAllWrappers = 127
};

// The methods that recurse keep their frames small, since hooks run on top of up to 2,000 levels of them.
class ClientEmitter {
 public:
  ClientEmitter(Context& context, Functions& functions)
      : context_(context),
        functions_(functions),
        out_(functions.code),
        is_replaying_(functions.is_rehearsed) {}

  void emit();
  void rehearse();

  void visit(const ast::Element& element, unsigned pending = kAllWrappers);
  void visit(const ast::TextNode& text);
  void visit(const ast::InterpolatedText& text);

 protected:
  using Mark = emit::Mark::Kind;

  /// Writes the render function around `write_root`, and then the static functions.
  template <class WriteRoot>
  void functions(WriteRoot write_root) {
    out_.open_function();
    if (context_.root == nullptr) {
      out_ << u"_c(\"div\")";
    } else {
      write_root(*context_.root);
    }
    out_.close_function();
    finish_functions();
  }

  /// `helper((list),function(item){return …})`.
  template <size_t N, class WriteItem>
  [[gnu::always_inline]] void loop(const ast::Element& element, Helper<N> helper, WriteItem write_item) {
    out_ << helper;
    const CodeWriter::Nesting outer = open_loop(element);
    write_item();
    out_.leave(outer);
    out_ << u"})";
  }

  /// `(a)?…:(b)?…:`. `write_branch` gets each element and its pending wrappers. Returns whether the chain
  /// has no `v-else`, so that the caller has to write the last operand.
  template <class WriteBranch>
  [[gnu::always_inline]] bool branches(const ast::Element& head, unsigned pending, WriteBranch write_branch) {
    const uint32_t used = places_.used;
    for (const ast::Branch& branch : head.flow->branches.span()) {
      if (branch.condition != nullptr) open_condition(*branch.condition);
      write_branch(*branch.element, branch.element == &head ? pending & ~kBranches : unsigned{kAllWrappers});
      if (places_.used != used) places_.is_known = false;
      if (branch.condition == nullptr) return false;
      out_ << u':';
      if (&branch != &head.flow->branches.back()) out_.mark_layout(Mark::Break);
    }
    return true;
  }

  /// Only an argument gets one, since a line end after `return` would end the statement.
  template <class Write>
  [[gnu::always_inline]] void on_own_line(Write write) {
    const bool is_argument = out_.text.back() == ',';
    if (is_argument) out_.mark_layout(Mark::Indent);
    write();
    if (is_argument) out_.mark_layout(Mark::Dedent);
  }

  static bool starts_with_loop(const ast::Element& element, unsigned pending) {
    const ast::Flow& flow = *element.flow;
    return (pending & kLoop) != 0 && flow.loop != nullptr &&
           (!flow.tests_before_loop || (pending & kBranches) == 0);
  }
  [[gnu::noinline]] void open_condition(const ast::Code& condition);
  [[gnu::noinline]] CodeWriter::Nesting open_loop(const ast::Element& element);
  /// The child, if there is just one and it is a list by itself.
  static const ast::Element* sole_loop(const ast::Element& parent);
  /// Writes the argument that tells the runtime how much the children need flattening, if they do.
  [[gnu::noinline]] void normalization(const ast::Element& parent, bool has_fragments = false);
  void text_expression(const ast::InterpolatedText& text);
  void data(const ast::Element& element);
  /// Marks what follows as coming from that attribute.
  void from_attribute(const ast::Element& element, html::AttributeId id);
  /// Reports it if the output has grown past its limit.
  bool is_full();

  Context& context_;
  Functions& functions_;
  CodeWriter& out_;
  Recursion recursion_;

 private:
  /// The parts and lists of a scope are numbered in the order in which they are evaluated.
  struct Places {
    uint32_t used = 0;
    bool is_known = true;  ///< The runtime has reached the last of them, whichever branches it took.
  };
  struct Scope {
    CodeWriter::Nesting nesting;
    Places places;
  };

  // client_emitter.cpp
  void finish_functions();
  void move_hoisted(size_t index);
  void any_element(const ast::Element& element, unsigned pending);
  [[gnu::noinline]] void wrapped(const ast::Element& element, unsigned pending);
  [[gnu::noinline]] void cached(const ast::Element& element, unsigned pending);
  void static_call(const ast::Element& element, uint32_t index);
  void cached_content(const ast::Element& element, unsigned pending);
  [[gnu::noinline]] void hoist(const ast::Element& element, Functions::Boundary start);
  [[gnu::noinline]] void hooked_vnode(const ast::Element& element);
  [[gnu::noinline]] void replace_code(const ast::Element& element, Functions::Boundary start);
  [[gnu::noinline]] void keep_hook_output(const ast::Element& element, ast::HookOutput output);
  void vnode(const ast::Element& element);
  [[gnu::noinline]] void open_vnode(const ast::Element& element);
  [[nodiscard]] Text setup_name(Text tag) const;
  void children(const ast::Element& parent);
  void children_or(const ast::Element& parent, Text otherwise);
  [[gnu::noinline]] void outlet(const ast::Element& element);
  void fallback(const ast::Element& outlet);
  [[gnu::noinline]] void inline_template(const ast::Element& element);
  [[nodiscard]] Functions::Boundary here() const { return {out_.size(), out_.marks.size()}; }

  // vnode_data.cpp
  [[gnu::noinline]] void open_data(const ast::Element& element);
  [[gnu::noinline]] void hook_data(const ast::Element& element);
  [[gnu::noinline]] void close_data(const ast::Element& element);
  [[gnu::noinline]] void component_model(const ast::ComponentModel& model);
  [[gnu::noinline]] void outlet_props(const ast::Element& element);
  void directives(const List<ast::Directive>& all);
  void properties(std::span<const ast::Property> all);

  // scoped_slots.cpp
  [[gnu::noinline]] void scoped_slots(const ast::Element& component);
  [[gnu::noinline]] void close_scoped_slots(const ast::Element& component, Offset start);
  void slot_entry(const ast::Element& slot, unsigned pending);
  [[gnu::noinline]] void shared_function(std::span<ast::Element* const> slots);
  [[gnu::noinline]] CodeWriter::Nesting open_slot(const ast::Element& slot);
  [[gnu::noinline]] void close_slot(const ast::Element& slot, CodeWriter::Nesting outer);
  [[gnu::noinline]] CodeWriter::Nesting open_slot_function(const ast::Element& slot);
  void slot_nodes(const ast::Element& slot, unsigned pending);
  void slot_content(const ast::Element& slot, unsigned pending);

  // memoized.cpp
  void unwrap_row(Text nodes);
  void require_plugin();
  [[gnu::noinline]] Scope open_scope(std::span<const Text> variables = {});
  /// From the end of a function's parameters to its result.
  void open_body(std::span<const Text> variables);
  [[gnu::noinline]] void close_scope(Scope outer);
  Places take_place();
  void write_place(Places places);
  [[gnu::noinline]] void planned_loop(const ast::Element& element, unsigned pending);
  [[gnu::noinline]] CodeWriter::Nesting open_part(const ast::Element& element);
  [[gnu::noinline]] void close_part(const ast::Element& element, CodeWriter::Nesting outer);
  [[gnu::noinline]] void cell(const ast::Element& element, unsigned pending);
  [[gnu::noinline]] void open_input(const ast::Input& input);
  [[gnu::noinline]] void value_input(const ast::Input& input);
  [[gnu::noinline]] void no_branch(const ast::Element& head);

  /// A rehearsal has run the hooks and made the reports.
  bool is_replaying_;
  bool is_rehearsing_ = false;
  Places places_;
  uint32_t next_site_ = kNowhere;
  uint32_t inline_templates_ = 0;
  size_t first_hoisted_ = 0;  ///< An inline template numbers its static functions from 0 again.
  uint64_t hashed_units_ = 0;
  Offset room_ = context_.output_room();
};

}  // namespace vtc::emit
