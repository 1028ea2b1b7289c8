// Stands between the lexer and the grammar. It settles the tokens whose meaning depends on their place,
// inserts semicolons, splits off filters and gathers the facts that concern tokens.
#pragma once

#include "js/actions.hpp"
#include "js/automaton.hpp"
#include "js/parser.hpp"
#include "js/regex.hpp"
#include "js/type_reader.hpp"

namespace vtc::js {

class Parser::Driver {
 public:
  const Facts& parse(Text text, Role role, Arena& arena);
  ExpressionEnd find_end(Text text, Text closer, Arena& arena);
  /// As the two above, for TypeScript.
  const Facts& parse_with_types(Text text, Role role, Arena& arena);
  ExpressionEnd find_end_with_types(Text text, Text closer, Arena& arena);
  void release_excess();

  Facts& facts() { return facts_; }
  TreeBuilder& tree() { return tree_; }

 private:
  /// The innermost open bracket or template, or the text as a whole.
  struct Level {
    TokenType opener;
    bool is_loop_start;          ///< In the head of a `for`, before its `;`, `in` or `of`.
    uint32_t open_conditionals;  ///< Also counts a `case` that waits for its colon.
  };

  /// How much of a `v-for` has been read. In a default value inside parentheses, `in` is an operator.
  enum class LoopPart : uint8_t { None, Parameters, Parenthesized, DefaultValue };

  /// Which gaps beside a type are erased with it: the one before, the one after, both, or none.
  enum class Affix : uint8_t { Suffix, Prefix, Infix, Statement };

  /// The meaning of the colon in `a ? (b) : c => d`.
  enum class Doubt : uint8_t { Conditional, Result };

  // driver.cpp
  void start(Text text, Role role, Arena& arena, TokenType first);
  void run(Text text, Role role, Arena& arena, TokenType first);
  void finish();
  void take(Token& token);
  void pass(Token& token);
  void take_comment(const Token& comment);
  void settle(Token& token);
  void settle_word(Token& token) const;
  void settle_async(Token& token) const;
  void apply_line_end(Token& token);
  void offer_again(Token& token);
  void take_regex(Token& token);
  bool insert(TokenType type, const Token& before);
  void track(Token& token);
  void open_level(const Token& opener);
  void note_literal(const Token& token);
  void keep_gap(Offset end);
  void refuse(const Token& token);
  [[nodiscard]] bool is_outermost() const { return outer_levels_.empty(); }

  // driver_filters.cpp
  void end_piece();
  void open_filter(const Token& pipe);
  bool take_filter_name(const Token& token);
  [[nodiscard]] bool is_complete() const;
  [[nodiscard]] Offset find_closer_in_punctuator(const Token& token, Text closer) const;

  // driver_loops.cpp
  bool take_loop_token(const Token& token);
  bool has_loop_keyword_left();

  // driver_types.cpp
  void start_types(Text text);
  void run_with_types(Text text, Role role, Arena& arena, TokenType first);
  void restart_types();
  bool turn_last_doubt();
  void spend(Range read);
  void take_with_types(Token& token);
  Offset try_type(TypeReader::Goal goal, Offset start);
  Offset require_type(TypeReader::Goal goal, Offset start);
  void fold(Token& token, TokenType type, Offset end, Affix affix);
  void fold_type(Token& token);
  void fold_word(Token& token);
  void fold_assertion(Token& token);
  void fold_this_parameter(Token& token);
  void fold_leading_word(Token& token, Text word);
  void fold_colon(Token& token);
  void fold_arrow_result(Token& token);
  void fold_optional_mark(Token& token);
  void fold_exclamation_mark(Token& token);
  void fold_angles(Token& token);
  void fold_type_arguments(Token& token);
  [[nodiscard]] Token token_at(Offset start) const { return Lexer(text_, start).next(); }

  Facts facts_{};
  Problems problems_;
  TreeBuilder tree_;
  Actions actions_{facts_, problems_, tree_};
  Automaton automaton_{actions_};
  RegexChecker regex_checker_;
  Lexer lexer_;
  Text text_;
  Role role_ = Role::Value;
  Arena* arena_ = nullptr;

  TokenType previous_type_ = kEndOfText;
  Offset previous_end_ = 0;
  uint32_t tokens_left_ = 0;
  Level level_{};
  Stack<Level> outer_levels_;
  LoopPart loop_part_ = LoopPart::None;
  bool is_in_filter_name_ = false;
  uint32_t filter_name_depth_ = 0;
  Stack<Filter> filters_;
  Stack<Range> significant_space_;

  bool reads_types_ = false;
  bool has_types_ = false;
  TypeReader types_;
  Stack<Doubt> doubts_;  ///< In order, as the current attempt reads them.
  uint32_t doubts_passed_ = 0;
  size_t budget_ = 0;  ///< How many units may still be read ahead, or again.
  Offset examined_ = 0;
};

}  // namespace vtc::js
