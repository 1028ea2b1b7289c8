// Guesses whether a syntax error comes from TypeScript, so that the message can say so.
#include "js/driver.hpp"

namespace vtc::js {

bool Parser::Driver::suggests_typescript(const Token& refused) const {
  const Text spelling = slice(text_, refused.range());
  const Token next = lexer_.peek();
  switch (refused.type) {
    case JS_NAME:  // a as T
      return (same(spelling, u"as") || same(spelling, u"satisfies")) &&
             (starts_key(next.type) || next.type == JS_LBRACE || next.type == JS_LPAREN);
    case JS_NOT:  // a!
      return spelling[0] == '!' && refused.start == previous_end_ && !is_name_or_keyword(next.type);
    case JS_COLON: {  // (a: T) => b, and (a): T => b
      const bool is_in_parameters =
          level_.opener == JS_LPAREN || (role_ == Role::Parameters && is_outermost());
      if (is_in_parameters)
        return is_name_or_keyword(next.type) || next.type == JS_LBRACE || next.type == JS_LBRACKET;
      Lexer ahead = lexer_;
      return previous_type_ == JS_RPAREN && is_name_or_keyword(ahead.next().type) &&
             ahead.next().type == JS_ARROW;
    }
    case JS_COMPARISON:  // <T>a
      return same(spelling, u"<") && next.type == JS_NAME && next.start == refused.end;
    default: return false;
  }
}

/// `f<T>()` reads as two comparisons, and fails only because of the empty parentheses.
bool Parser::Driver::follows_type_arguments(Range error) const {
  if (error.size() != 2 || !same(slice(text_, error), u"()")) return false;
  const Text before = slice(text_, 0, error.start);
  return before.ends_with(u'>') && !before.ends_with(u"=>") && before.find(u'<') != Text::npos;
}

}  // namespace vtc::js
