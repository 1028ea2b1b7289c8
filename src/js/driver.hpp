// Stands between the lexer and the grammar. It settles the tokens whose meaning depends on their place,
// inserts semicolons, splits off filters and gathers the facts that concern tokens.
#pragma once

#include "js/actions.hpp"
#include "js/automaton.hpp"
#include "js/parser.hpp"
#include "js/regex.hpp"

namespace vtc::js {

class Parser::Driver {
 public:
  const Facts& parse(Text text, Role role, Arena& arena);
  ExpressionEnd find_end(Text text, Text closer, Arena& arena);
  void release_excess();

  Facts& facts() { return facts_; }
  TreeBuilder& tree() { return tree_; }

 private:
  /// The innermost open bracket or template, or the text as a whole.
  struct Level {
    TokenType opener;
    bool is_loop_start;  ///< In the head of a `for`, before its `;`, `in` or `of`.
    uint32_t open_conditionals;
  };

  /// How much of a `v-for` has been read. In a default value inside parentheses, `in` is an operator.
  enum class LoopPart : uint8_t { None, Parameters, Parenthesized, DefaultValue };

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

  // driver_typescript.cpp
  [[nodiscard]] bool suggests_typescript(const Token& refused) const;
  [[nodiscard]] bool follows_type_arguments(Range error) const;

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
  Level level_{};
  Stack<Level> outer_levels_;
  LoopPart loop_part_ = LoopPart::None;
  bool is_in_filter_name_ = false;
  uint32_t filter_name_depth_ = 0;
  Stack<Filter> filters_;
  Stack<Range> significant_space_;
};

}  // namespace vtc::js
