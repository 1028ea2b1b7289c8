// The actions of js.y. They build the tree, find early errors and track scopes.
//
// Most take the first part of a phrase and turn it into the whole. Those that nearly every expression needs
// are in actions_inline.hpp, where the automaton can inline them.
#pragma once

#include "js/facts.hpp"
#include "js/phrase.hpp"
#include "js/problems.hpp"
#include "js/resolver.hpp"
#include "js/stack.hpp"

namespace vtc::js {

class Actions {
 public:
  Actions(Facts& facts, Problems& problems, TreeBuilder& tree)
      : facts_(facts), problems_(problems), tree_(tree), resolver_(problems) {}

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

  /// The range of the rule that is being reduced. The automaton keeps it.
  Range phrase{};

  // Nodes. They stand for the whole rule, but for a leaf.
  void add(Syntax syntax) {
    tree_.add(syntax, {phrase.start, std::max(phrase.start, phrase.end)}, phrase.start);
  }
  void add(Syntax syntax, const Phrase& pivot, uint8_t flags = 0) {
    tree_.add(syntax, phrase, pivot.start, flags);
  }
  void add_leaf(Syntax syntax, const Phrase& token) { tree_.add_leaf(syntax, token.range()); }
  /// Adds a node, and turns the rule's first phrase into the whole.
  void join(Phrase& first, Syntax syntax, const Phrase& pivot, Kind kind = Kind::Other, Flags flags = 0) {
    add(syntax, pivot);
    first.become(kind, phrase.end, flags);
  }

  // The whole text: actions.cpp
  void outer_parameters(const Phrase& list);
  void finish_value();
  void finish_body();
  void finish();

  // Lists and literals. A single item also serves as a list of one.
  static constexpr Phrase kEmptyList{0, 0, Kind::Nothing, Word::Ordinary, is::kPattern | is::kOnlyNames};
  static void append(Phrase& list, const Phrase& item);
  static void end_with_comma(Phrase& list, const Phrase& comma);
  void spread(Phrase& dots, const Phrase& value);
  void spread_properties(Phrase& dots, const Phrase& value);
  void literal(Phrase& opener, Syntax syntax, const Phrase& list);
  void extend_template(Phrase& start, const Phrase& piece);
  void append_property(Phrase& list, const Phrase& property);
  void property(Phrase& key, const Phrase& colon, const Phrase& value);
  void shorthand_default(Phrase& name, const Phrase& equals, const Phrase& value);
  void computed_key(Phrase& opener);

  // Expressions: actions_expressions.cpp
  void variable(Phrase& name, bool is_shorthand = false);
  void constant(const Phrase& word);
  void use_private_name(const Phrase& name);
  void parenthesize(Phrase& opener, const Phrase& list);
  void member(Phrase& object, const Phrase& dot, const Phrase& name);
  void access(Phrase& object, Syntax syntax, const Phrase& pivot, Kind kind = Kind::Other);
  void call(Phrase& callee, const Phrase& pivot, const Phrase& arguments);
  void construct(Phrase& keyword, const Phrase& callee, const Phrase& pivot);
  void new_target(Phrase& keyword, const Phrase& name);
  void super_property(Phrase& keyword);
  void super_call(Phrase& keyword);
  void untagged_template(Phrase& literal);
  void tagged_template(Phrase& tag, const Phrase& literal);
  void operate(Phrase& first, Syntax syntax, const Phrase& pivot, const Phrase& right,
               Kind kind = Kind::Other);
  void coalesce(Phrase& left, const Phrase& pivot, const Phrase& right);
  void power(Phrase& left, const Phrase& pivot, const Phrase& right);
  void remove(Phrase& keyword, const Phrase& operand);
  void await(Phrase& keyword, const Phrase& operand);
  void yield(Phrase& keyword);
  void assign(Phrase& target, const Phrase& pivot, const Phrase& value);
  void update(Phrase& first, const Phrase& target, Syntax syntax, const Phrase& pivot);

  // Functions and classes: actions_functions.cpp
  static Phrase with_traits(Phrase key, const Phrase& modifier);
  void accessor(Phrase& word) const;
  void open_arrow(const Phrase& head);
  void open_async_arrow(const Phrase& keyword, const Phrase& parameter);
  void open_function_value(const Phrase& keyword, const Phrase& star, const Phrase& name);
  void open_function_declaration(Phrase& keyword, const Phrase& star, const Phrase& name,
                                 const Phrase& opener);
  void open_method(const Phrase& key);
  void parameters(const Phrase& list, const Phrase& closer);
  void open_body(const Phrase& brace);
  void extend_body(const Phrase& item);
  void close_body();
  void close_function(Syntax syntax);
  void close_function(Phrase& head, Syntax syntax);
  void open_class(const Phrase& keyword, const Phrase& name);
  Phrase open_class_declaration(const Phrase& keyword, Phrase name);
  void open_members(const Phrase& brace, bool is_derived);
  void open_class_method(const Phrase& placement, const Phrase& key);
  void field(const Phrase& placement, const Phrase& key);
  void open_field_value(const Phrase& placement, const Phrase& key);
  void open_static_block(const Phrase& brace);
  void close_static_block();
  void close_class();

  // Statements: actions_statements.cpp
  void declare_first(Phrase& keyword, const Phrase& binding, const Phrase& value);
  void declare_next(Phrase& list, const Phrase& binding, const Phrase& value);
  void add_declarations(const Phrase& list);
  void require_values(const Phrase& list);
  void declaration_statement(Phrase& list);
  void statement(Phrase& first, Syntax syntax);
  void declare_item(const Phrase& statement);
  void open_block(const Phrase& brace);
  void close_block(Phrase& opener);
  void branch(Phrase& keyword, const Phrase& then, const Phrase& otherwise);
  void open_loop(Phrase& keyword, Flags traits);
  void refuse_await(const Phrase& loop);
  void assign_keys(const Phrase& loop, const Phrase& target, const Phrase& collection);
  void assign_values(const Phrase& loop, const Phrase& target, const Phrase& collection);
  void declare_keys(const Phrase& loop, const Phrase& list);
  void declare_values(const Phrase& loop, const Phrase& list);
  void close_loop(Phrase& loop, Syntax syntax, const Phrase& body);
  void open_switch(const Phrase& brace);
  void default_case(Phrase& cases, const Phrase& keyword);
  void close_switch(Phrase& cases);
  void open_label(const Phrase& name);
  void close_label(Phrase& label, const Phrase& body);
  void break_out(Phrase& keyword, const Phrase& label);
  void continue_loop(Phrase& keyword, const Phrase& label);
  void leave_function(Phrase& keyword);
  void open_with(Phrase& keyword, const Phrase& object);
  void close_with(Phrase& head, const Phrase& body);
  void open_catch(const Phrase& binding, const Phrase& brace);
  void close_catch(const Phrase& brace);

  // TypeScript: actions_types.cpp
  void qualify(Phrase& operand);
  void instantiate(Phrase& operand);
  void assertion(Phrase& operand, const Phrase& type);
  void cast(Phrase& angles, const Phrase& operand);
  void annotate(Phrase& parameter, const Phrase& type);
  void open_generic_arrow(const Phrase& angles, const Phrase& head);
  void erase(Range range, char16_t replacement = 0) { erasures_.push({range, replacement}); }
  void forget_erasures() { erasures_.clear(); }
  [[nodiscard]] std::span<const Erasure> erasures() const { return erasures_.span(); }
  [[nodiscard]] bool is_in_class() const { return !classes_.empty(); }
  /// Whether the last phrase is no expression, as `()` and `(a: T)` are.
  [[nodiscard]] bool holds_pattern_only(const Phrase& last) const {
    return !pattern_only_.empty() && pattern_only_.top().range.start >= last.start;
  }

 private:
  /// Comparisons rely on this order: `super` needs a Method or later, and the last two have no `arguments`.
  enum class FunctionKind : uint8_t { Outermost, Plain, Arrow, Method, FieldValue, StaticBlock };

  struct Function {
    Offset start = 0;
    Offset head_end = 0;  ///< After the `(` or `=>`.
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

  void fail(const Phrase& phrase, Text reason) { problems_.fail(phrase.range(), reason); }
  [[nodiscard]] Text source(const Phrase& phrase) const { return slice(text_, phrase.range()); }
  [[nodiscard]] bool key_is(const Phrase& key, Text name) const;

  void use_special_word(Phrase& name);
  void check_declared_word(Range name, Word word);
  void check_word_in_context(const Phrase& name);
  void check_function_name(const Phrase& name);
  void check_label_word(Range name, Word word);

  void require_expression_since(Offset start);
  void close_default_value(const Phrase& value);
  void accept_pattern_since(Offset start);
  void check_target(const Phrase& target);
  std::span<const Resolver::Use> take_bound_names(const Phrase& pattern, Offset start);
  static Flags chain_flags(const Phrase& object, const Phrase& pivot);
  void call_async(Phrase& callee, const Phrase& pivot, const Phrase& arguments);

  uint8_t unwrap_assertion(const Phrase& assertion);

  void open_function(FunctionKind kind, Offset start, Flags traits);
  void open_arrow(const Phrase& list, Offset start, Flags traits);
  std::span<const Resolver::Use> declare_parameters(const Phrase& list, Offset start);
  void declare_member(const Phrase& key, Flags traits);

  void declare_variables(Phrase& list, const Phrase& binding, const Phrase& value);
  void require_one_variable(const Phrase& list);
  void require_statement(const Phrase& body);
  bool accept_bare_function(const Phrase& body);
  Resolver::Label* find_label(const Phrase& name);

  Facts& facts_;
  Problems& problems_;
  TreeBuilder& tree_;
  Resolver resolver_;
  Text text_;
  Role role_ = Role::Value;
  Arena* arena_ = nullptr;
  Function function_;
  Stack<Function> outer_functions_;
  Stack<Class> classes_;
  Stack<PatternOnly> pattern_only_;
  Stack<Range> underscored_names_;
  Stack<Erasure> erasures_;
  Offset last_loop_keyword_end_ = 0;
};

}  // namespace vtc::js

#include "js/actions_inline.hpp"
