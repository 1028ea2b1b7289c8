// What only `v-for` needs: telling its keyword from an operator or a name.
#include "js/driver.hpp"

namespace vtc::js {

/// Returns false for a token that means what it does elsewhere.
bool Parser::Driver::take_loop_token(const Token& token) {
  if (token.type == JS_LPAREN && previous_type_ == kEndOfText) {
    loop_part_ = LoopPart::Parenthesized;
    return automaton_.offer(JS_LOOP_LPAREN, token);
  }
  if (token.type == JS_RPAREN) {
    loop_part_ = LoopPart::Parameters;
    return automaton_.offer(token.type, token);
  }
  if (token.type == JS_ASSIGN && loop_part_ == LoopPart::Parenthesized) loop_part_ = LoopPart::DefaultValue;

  const bool may_start_name = previous_type_ == JS_COMMA || previous_type_ == JS_LPAREN;
  const bool is_keyword = token.type == JS_IN || (token.type == JS_OF && !may_start_name);
  if (!is_keyword || previous_type_ == kEndOfText || loop_part_ == LoopPart::DefaultValue ||
      !automaton_.offer(JS_LOOP_KEYWORD, token))
    return false;
  loop_part_ = LoopPart::None;
  return true;
}

/// After an error: whether the text was at least meant as a loop.
bool Parser::Driver::has_loop_keyword_left() {
  for (Token token = lexer_.next(); token.type != kEndOfText; token = lexer_.next()) {
    if (token.type == JS_IN || token.type == JS_OF) return true;
  }
  return false;
}

}  // namespace vtc::js
