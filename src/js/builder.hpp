// The actions of js.y. They find early errors, track scopes and gather facts.
//
// Most take the first part of a phrase and turn it into the whole. Those that nearly every expression needs
// are in builder_inline.hpp, where the automaton can inline them.
#pragma once

#include "js/facts.hpp"
#include "js/node.hpp"
#include "js/problems.hpp"
#include "js/scopes.hpp"
#include "js/stack.hpp"

namespace vtc::js {

class Builder {
 public:
  Builder(Facts& facts, Problems& problems) : facts_(facts), problems_(problems), scopes_(problems) {}

  void start(Text text, Role role, Arena& arena);
  /// For a Handler or FunctionBody that is read as statements.
  void start_body();
  void release_excess();

  /// Whether the word is an operator here, or at least no name.
  [[nodiscard]] bool reserves(Word word) const;

  /// Tells the keyword `for` from a method of that name.
  [[nodiscard]] bool is_loop_opened_at(Offset keyword_end) const {
    return last_loop_keyword_end_ == keyword_end;
  }

  // The whole text: builder.cpp
  void finish_value(const Node& value);
  void finish_parameters(const Node& list);
  void finish_body(const Node& body);

  // Lists and literals. A single item also serves as a list of one.
  static constexpr Node kEmptyList{0, 0, Kind::Nothing, Word::Ordinary, is::kPattern | is::kOnlyNames};
  static void append(Node& list, const Node& item);
  static void end_with_comma(Node& list, const Node& comma);
  static void spread(Node& dots, const Node& value);
  static void spread_properties(Node& dots, const Node& value);
  static void literal(Node& opener, const Node& list, const Node& closer);
  static void literal_with_comma(Node& opener, Node list, const Node& closer);
  static void extend_template(Node& start, const Node& piece);
  void append_property(Node& list, const Node& property);
  void property(Node& key, const Node& value);
  void shorthand_default(Node& name, const Node& equals, const Node& value);
  void computed_key(Node& opener, const Node& closer);

  // Expressions: builder_expressions.cpp
  void variable(Node& name, bool is_shorthand = false);
  void use_private_name(const Node& name);
  void parenthesize(Node& opener, const Node& list, const Node& closer);
  void dot(Node& object, const Node& dot, const Node& name);
  void index(Node& object, const Node& opener, const Node& key, const Node& closer);
  void optional_access(Node& object, const Node& first, const Node& last);
  void private_access(Node& object, const Node& name, Flags optional);
  void call(Node& callee, const Node& arguments, const Node& closer);
  void construct(Node& keyword, const Node& callee, const Node& last);
  void new_target(Node& keyword, const Node& name);
  void super_property(Node& keyword, const Node& last);
  void super_call(Node& keyword, const Node& closer);
  void untagged_template(Node& literal);
  void tagged_template(Node& tag, const Node& literal);
  void operate(Node& first, const Node& right, Kind kind = Kind::Other);
  void logic(Node& left, const Node& right, Kind kind);
  void power(Node& left, const Node& right);
  void remove(Node& keyword, const Node& operand);
  void await(Node& keyword, const Node& operand);
  void yield(Node& keyword, const Node& last);
  void assign(Node& target, const Node& value);
  void update(Node& first, const Node& target, const Node& last);

  // Functions and classes: builder_functions.cpp
  static Node with_traits(Node key, const Node& modifier);
  void accessor(Node& word) const;
  void open_arrow(const Node& head);
  void open_async_arrow(const Node& keyword, const Node& parameter);
  void open_function_value(const Node& keyword, const Node& star, const Node& name);
  void open_function_declaration(Node& keyword, const Node& star, const Node& name, const Node& opener);
  void open_method(const Node& key);
  void parameters(const Node& list, const Node& closer);
  void open_body(const Node& brace);
  void extend_body(Node& body, const Node& item);
  Node close_body(const Node& brace);
  void close_function();
  void close_function(Node& head, const Node& body);
  void open_class(const Node& keyword, const Node& name);
  Node open_class_declaration(const Node& keyword, Node name);
  void open_members(const Node& brace, bool is_derived);
  void open_class_method(const Node& placement, const Node& key);
  void field(const Node& placement, const Node& key);
  void open_field_value(const Node& placement, const Node& key);
  void open_static_block(const Node& brace);
  void close_static_block();
  void close_class();
  void close_class(Node& head, const Node& body);

  // Statements: builder_statements.cpp
  void declare_first(Node& keyword, const Node& binding, const Node& value);
  void declare_next(Node& list, const Node& binding, const Node& value);
  void declaration_statement(Node& list);
  void declare_item(const Node& statement);
  void open_block(const Node& brace);
  void close_block(Node& opener, const Node& closer);
  void branch(Node& keyword, const Node& then, const Node& otherwise);
  void open_loop(Node& keyword, Flags traits);
  void refuse_await(const Node& loop);
  void assign_keys(const Node& loop, const Node& target, const Node& collection);
  void assign_values(const Node& loop, const Node& target, const Node& collection);
  void declare_keys(const Node& loop, const Node& list);
  void declare_values(const Node& list);
  void close_loop(Node& loop, const Node& body);
  void open_switch(const Node& brace);
  void default_case(Node& cases, const Node& keyword);
  void close_switch(Node& cases);
  void open_label(const Node& name);
  void close_label(Node& label, const Node& body);
  void break_out(Node& keyword, const Node& label);
  void continue_loop(Node& keyword, const Node& label);
  void leave_function(Node& keyword);
  void open_with(Node& keyword, const Node& object);
  void close_with(Node& head, const Node& body);
  void open_catch(const Node& binding, const Node& brace);
  void close_catch();

 private:
  /// Comparisons rely on this order: `super` needs a Method or later, and the last two have no `arguments`.
  enum class FunctionKind : uint8_t { Outermost, Plain, Arrow, Method, FieldValue, StaticBlock };

  struct Function {
    Offset start = 0;
    FunctionKind kind = FunctionKind::Outermost;
    FunctionKind owner_of_this = FunctionKind::Outermost;  ///< `kind`, looking through arrows.
    Flags traits = 0;
    bool may_call_super = false;
    bool is_strict = false;
    bool has_simple_parameters = true;
    bool is_in_prologue = true;
    bool has_name_scope = false;
    uint32_t loops = 0;
    uint32_t switches = 0;
    // Parameters may not hold these, and those of an arrow are known for what they are only afterwards.
    Range last_suspension{};
    Range last_await_name{};
  };

  struct Class {
    Offset start;
    bool was_strict;
    bool is_derived;
    bool has_constructor;
  };

  /// Something that only a pattern or the parameters of an arrow may hold.
  struct PatternOnly {
    Range range;
    Text reason;
  };

  void fail(const Node& node, Text reason) { problems_.fail(node.range(), reason); }
  [[nodiscard]] Text source(const Node& node) const { return slice(text_, node.range()); }
  [[nodiscard]] bool key_is(const Node& key, Text name) const;
  void describe(const Node& whole);
  void finish();

  void use_special_word(Node& name);
  void check_declared_word(const Node& name);
  void check_word_in_context(const Node& name);
  void check_function_name(const Node& name);
  void check_label_word(const Node& name);

  void require_expression_since(Offset start);
  void close_default_value(const Node& value);
  void accept_pattern_since(Offset start);
  void check_target(const Node& target);
  std::span<const Node> take_bound_names(const Node& pattern, Offset start);
  static Flags chain_flags(const Node& object);
  [[nodiscard]] Flags keyed_chain_flags(const Node& object, const Node& key_start) const;
  void access(Node& object, Kind kind, Offset end, Flags flags);
  static void call_async(Node& callee, const Node& arguments, const Node& closer);

  void open_function(FunctionKind kind, Offset start, Flags traits);
  void open_arrow(const Node& list, Offset start, Flags traits);
  std::span<const Node> declare_parameters(const Node& list, Offset start);
  void declare_member(const Node& key, Flags traits);

  void declare_variables(Node& list, const Node& binding, const Node& value);
  void require_statement(const Node& body);
  bool accept_bare_function(const Node& body);
  Scopes::Label* find_label(const Node& name);

  Facts& facts_;
  Problems& problems_;
  Scopes scopes_;
  Text text_;
  Role role_ = Role::Value;
  Arena* arena_ = nullptr;
  Function function_;
  Stack<Function> outer_functions_;
  Stack<Class> classes_;
  Stack<PatternOnly> pattern_only_;
  Stack<WithBlock> with_blocks_;
  Offset last_loop_keyword_end_ = 0;
  Target last_access_{};          ///< The outermost access of a phrase is the last to be reduced.
  Offset last_mutation_end_ = 0;  ///< Of an assignment, `++`, `--` or `delete`.
};

}  // namespace vtc::js

#include "js/builder_inline.hpp"
