// Splits a `v-for` value, whose two sides are parsed only afterwards.
#include "js/lexer.hpp"
#include "js/parser.hpp"
#include "js/stack.hpp"

namespace vtc::js {
namespace {

/// Without the grammar, the previous token is the best sign of whether `/` divides.
bool ends_operand(TokenType type) {
  switch (type) {
    case JS_CONSTANT:
    case JS_STRING:
    case JS_NUMBER:
    case JS_REGEX:
    case JS_TEMPLATE:
    case JS_TEMPLATE_TAIL:
    case JS_INCREMENT:
    case JS_RPAREN:
    case JS_RBRACKET:
    case JS_RBRACE: return true;
    default: return is_identifier(type);
  }
}

}  // namespace

Offset find_loop_keyword(Text text) {
  Lexer lexer(text);
  uint32_t depth = 0;
  Stack<uint32_t> template_depths;
  TokenType previous = kEndOfText;
  bool is_in_parentheses = false;
  Offset inside_parentheses = kNowhere;

  for (Token token = lexer.next(); token.type != kEndOfText; previous = token.type, token = lexer.next()) {
    if (is_name_or_keyword(token.type) && (previous == JS_DOT || previous == JS_OPTIONAL))
      token.type = JS_NAME;
    if (text[token.start] == '/' && token.type != JS_UNFINISHED && !ends_operand(previous))
      lexer.reread_as_regex(token);
    if (token.type == JS_RBRACE && !template_depths.empty() && template_depths.top() == depth) {
      lexer.reread_as_template(token);
    }
    switch (token.type) {
      case JS_IN:
      case JS_OF:
        if (depth == 0 && previous != kEndOfText) return token.start;
        if (is_in_parentheses && inside_parentheses == kNowhere) inside_parentheses = token.start;
        break;
      case JS_TEMPLATE_HEAD: template_depths.push(++depth); break;
      case JS_LPAREN: is_in_parentheses |= depth == 0; [[fallthrough]];
      case JS_LBRACKET:
      case JS_LBRACE: ++depth; break;
      case JS_TEMPLATE_TAIL: template_depths.pop(); [[fallthrough]];
      case JS_RPAREN:
      case JS_RBRACKET:
      case JS_RBRACE:
        if (depth > 0 && --depth == 0) {
          is_in_parentheses = false;
          inside_parentheses = kNowhere;
        }
        break;
      default: break;
    }
  }
  return inside_parentheses;
}

}  // namespace vtc::js
