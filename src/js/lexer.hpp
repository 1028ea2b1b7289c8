// Splits JavaScript into tokens. What depends on the grammar, such as whether `/` starts a regex, is left to
// the caller, who asks for a second reading.
#pragma once

#include "js.y.h"
#include "js/phrase.hpp"

namespace vtc::js {

/// One of the JS_ constants that Lemon makes from js.y.
using TokenType = uint8_t;
inline constexpr TokenType kEndOfText = 0;

// These follow the order of the %token lines in js.y.
constexpr bool is_identifier(TokenType type) { return type >= JS_NAME && type <= JS_AWAIT; }
constexpr bool is_name_or_keyword(TokenType type) { return type >= JS_NAME && type <= JS_WITH; }
constexpr bool starts_key(TokenType type) { return type >= JS_NAME && type <= JS_LBRACKET; }
constexpr bool is_comment(TokenType type) { return type >= JS_BLOCK_COMMENT && type <= JS_HTML_COMMENT; }
constexpr bool is_annotation(TokenType type) {
  return type == JS_ANNOTATION || type == JS_DEFINITE_ANNOTATION;
}

struct Token : Phrase {
  TokenType type;
  bool follows_line_end;
};

class Lexer {
 public:
  Lexer() = default;
  explicit Lexer(Text text, Offset start = 0) : text_(text), position_(start) {}

  /// Reads a token or a comment. The caller clears `token.follows_line_end`; white space and comments set it.
  void read(Token& token);

  /// The next token that is no comment.
  Token next() {
    Token token{};
    do {
      read(token);
    } while (is_comment(token.type));
    return token;
  }

  [[nodiscard]] Token peek() const { return Lexer(*this).next(); }

  /// For a `/` or `/=`. The pattern and flags are not checked.
  void reread_as_regex(Token& token);
  /// For a `}`.
  void reread_as_template(Token& token);

  [[nodiscard]] Offset position() const { return position_; }
  /// What is wrong with the last JS_INVALID or JS_UNFINISHED token.
  [[nodiscard]] Text problem() const { return problem_; }

 private:
  void finish(Token& token, TokenType type, Offset end);
  void refuse(Token& token, TokenType type, Offset end, Text problem);
  void finish_number(Token& token, Offset end, Flags flags);
  void finish_name(Token& token, Text spelling, Offset end);
  void read_name(Token& token);
  void read_unusual_name(Token& token);
  void read_string(Token& token);
  void read_template(Token& token, TokenType if_last, TokenType if_not_last);
  void read_block_comment(Token& token);
  void read_line_comment(Token& token, TokenType type);

  Text text_;
  Offset position_ = 0;
  Text problem_;
};

inline bool starts_line_comment(Text text, Offset at, bool follows_line_end) {
  const Text rest = slice(text, at);
  return rest.starts_with(u"//") || rest.starts_with(u"<!--") ||
         (follows_line_end && rest.starts_with(u"-->"));
}

}  // namespace vtc::js
