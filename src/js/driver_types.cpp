// What only TypeScript needs. Where the grammar would take a type, this reads all of it, makes one token of
// it, and notes its erasure.
#include <algorithm>

#include "js/driver.hpp"

namespace vtc::js {
namespace {

using Goal = TypeReader::Goal;

/// Short code may be read 32 times over, and long code 8 times. Only contrived code comes near.
size_t reading_budget(size_t size) { return std::min((size + 32) * 32, size * 8 + (64 << 10)); }

bool is_one_of(Text word, std::initializer_list<Text> words) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

bool binds_tighter_than_as(TokenType type) {
  return type == JS_SHIFT || type == JS_SIGN || type == JS_STAR || type == JS_SLASH || type == JS_PERCENT ||
         type == JS_POWER;
}

/// TypeScript's rule for telling `f<T>(a)` from `a < b > c`.
bool can_follow_type_arguments(const Token& next, Text text, Offset end) {
  if (next.type == kEndOfText) return true;
  const char16_t first = text[next.start];
  if (first == '>' || (first == '=' && next.start == end) || next.type == JS_DOT) return false;
  switch (next.type) {
    case JS_SIGN: return false;
    case JS_COMPARISON: return next.end - next.start > 1;
    case JS_IN:
    case JS_INSTANCEOF: return true;
    case JS_LBRACE:
    case JS_NOT:
    case JS_INCREMENT: return next.follows_line_end;
    default:
      return next.follows_line_end || !starts_key(next.type) ||
             is_one_of(slice(text, next.range()), {u"as", u"satisfies"});
  }
}

}  // namespace

void Parser::Driver::start_types(Text text) {
  reads_types_ = true;
  budget_ = reading_budget(text.size());
  examined_ = 0;
}

void Parser::Driver::restart_types() {
  has_types_ = false;
  doubts_passed_ = 0;
  types_.start(text_);
  actions_.forget_erasures();
}

const Facts& Parser::Driver::parse_with_types(Text text, Role role, Arena& arena) {
  start_types(text);
  parse(text, role, arena);
  reads_types_ = false;
  if (!facts_.ok()) return facts_;
  const std::span<Erasure> erasures = arena.copy(actions_.erasures());
  // A closing parenthesis is noted before the semicolon at the same place.
  std::stable_sort(erasures.begin(), erasures.end(), [](const Erasure& a, const Erasure& b) {
    return std::pair(a.range.start, a.range.end) < std::pair(b.range.start, b.range.end);
  });
  if (has_types_) facts_.erasures = erasures;
  facts_.type_names = arena.copy(types_.names());
  return facts_;
}

ExpressionEnd Parser::Driver::find_end_with_types(Text text, Text closer, Arena& arena) {
  start_types(text);
  doubts_.clear();
  ExpressionEnd end{};
  do {
    end = find_end(text, closer, arena);
  } while (end.closer == kNowhere && turn_last_doubt());
  reads_types_ = false;
  return {end.closer, std::max(end.examined, examined_)};
}

void Parser::Driver::run_with_types(Text text, Role role, Arena& arena, TokenType first) {
  Error furthest{};
  doubts_.clear();
  do {
    start(text, role, arena, first);
    restart_types();
    Token token{};
    do {
      lexer_.read(token);
      take_with_types(token);
    } while (token.type != kEndOfText && !problems_.failed());
    if (problems_.failed() && problems_.error().range.start >= furthest.range.start)
      furthest = problems_.error();
  } while (problems_.failed() && turn_last_doubt());
  finish();
  if (facts_.error.kind == Error::Kind::Syntax) facts_.error = furthest;
}

/// After an error: chooses the next way to read the doubtful colons, if there is one.
bool Parser::Driver::turn_last_doubt() {
  doubts_.truncate(doubts_.begin() + doubts_passed_);
  while (!doubts_.empty() && doubts_.top() == Doubt::Result) doubts_.pop();
  if (doubts_.empty() || budget_ == 0) return false;
  doubts_.top() = Doubt::Result;
  spend({0, lexer_.position()});
  return true;
}

void Parser::Driver::spend(Range read) {
  examined_ = std::max(examined_, read.end);
  budget_ -= std::min<size_t>(budget_, read.size());
}

void Parser::Driver::take_with_types(Token& token) {
  if (!is_in_filter_name_) fold_type(token);
  if (budget_ == 0)
    problems_.fail(token.range(), u"this has too many possible readings", Error::Kind::TooAmbiguous);
  if (!problems_.failed()) take(token);
}

void Parser::Driver::fold_type(Token& token) {
  if (is_name_or_keyword(token.type)) return fold_word(token);
  switch (token.type) {
    case JS_COLON: return fold_colon(token);
    case JS_QUESTION: return fold_optional_mark(token);
    case JS_NOT: return fold_exclamation_mark(token);
    case JS_COMPARISON:
    case JS_SHIFT:
      if (text_[token.start] == '<' && text_[token.end - 1] == '<') fold_angles(token);
      return;
    default: return;
  }
}

Offset Parser::Driver::try_type(Goal goal, Offset start) {
  const Offset end = types_.read(goal, start);
  spend({start, types_.position()});
  return end;
}

Offset Parser::Driver::require_type(Goal goal, Offset start) {
  const Offset end = try_type(goal, start);
  if (end == kNowhere) problems_.fail(types_.error().range, types_.error().reason, types_.error().kind);
  return end;
}

/// Makes `token` reach to `end`, unless that is kNowhere. Gaps go with it, since a line end that stayed might
/// end the statement.
void Parser::Driver::fold(Token& token, TokenType type, Offset end, Affix affix) {
  if (end == kNowhere) return;
  has_types_ = true;
  types_.keep_names({token.start, end});
  if (affix == Affix::Prefix || affix == Affix::Infix) end = token_at(end).start;
  const Offset start = affix == Affix::Suffix || affix == Affix::Infix ? previous_end_ : token.start;
  // `1!.a` must not become `1.a`.
  const char16_t filler = previous_type_ == JS_NUMBER && type == JS_NON_NULL ? u' ' : u'\0';
  actions_.erase({start, end}, type == JS_INTERFACE ? u';' : filler);
  token.type = type;
  token.end = end;
  token.kind = Kind::Other;
  token.word = Word::Ordinary;
  token.flags = 0;
  lexer_ = Lexer(text_, end);
}

void Parser::Driver::fold_word(Token& token) {
  if (previous_type_ == JS_DOT || previous_type_ == JS_OPTIONAL) return;
  const Text word = slice(text_, token.range());
  if (word == u"as" || word == u"satisfies") {
    if (!token.follows_line_end && automaton_.takes(JS_ASSERTION)) fold_assertion(token);
  } else if (word == u"implements") {
    if (is_identifier(lexer_.peek().type) && automaton_.takes(JS_IMPLEMENTS))
      fold(token, JS_IMPLEMENTS, require_type(Goal::Interfaces, token.end), Affix::Suffix);
  } else if (token.kind == Kind::This) {
    if (previous_type_ == JS_LPAREN && automaton_.takes(JS_THIS_PARAMETER)) fold_this_parameter(token);
  } else if (token.type == JS_NAME || token.type == JS_RESERVED) {
    fold_leading_word(token, word);
  }
}

void Parser::Driver::fold_assertion(Token& token) {
  const bool may_filter = role_ == Role::FilteredValue && is_outermost() && level_.open_conditionals == 0;
  const Offset end = require_type(may_filter ? Goal::TypeBeforeFilter : Goal::Type, token.end);
  fold(token, JS_ASSERTION, end, Affix::Suffix);
  if (binds_tighter_than_as(lexer_.peek().type)) token.flags = typed::kBeforeTighterOperator;
}

void Parser::Driver::fold_this_parameter(Token& token) {
  const Token colon = lexer_.peek();
  const Offset end = colon.type == JS_COLON ? require_type(Goal::Type, colon.end) : token.end;
  if (end == kNowhere) return;
  const Token next = token_at(end);
  if (next.type == JS_COMMA || next.type == JS_RPAREN)
    fold(token, JS_THIS_PARAMETER, next.type == JS_COMMA ? next.end : end, Affix::Prefix);
}

/// The words that start a declaration or modify one. JavaScript has no two names in a row on one line.
void Parser::Driver::fold_leading_word(Token& token, Text word) {
  Lexer ahead = lexer_;
  const Token next = ahead.next();
  if (next.follows_line_end || !(starts_key(next.type) || next.type == JS_STAR)) return;
  const bool precedes_name = is_name_or_keyword(next.type) &&
                             !is_one_of(slice(text_, next.range()), {u"as", u"extends", u"implements", u"in",
                                                                     u"instanceof", u"of", u"satisfies"});
  const auto refuse_word = [&](Text reason) {
    problems_.fail(token.range(), reason, Error::Kind::TypeScript);
  };

  if (is_one_of(word, {u"public", u"protected", u"private", u"override", u"readonly"})) {
    const TokenType type = word[0] == 'p' ? JS_ACCESS_MODIFIER : JS_TYPE_MODIFIER;
    if (!actions_.is_in_class()) return;
    if (precedes_name && level_.opener == JS_LPAREN)
      return refuse_word(u"declare a field, and assign to it in the constructor");
    // A field before it may have no semicolon.
    if (token.follows_line_end && !automaton_.takes(JS_NAME)) insert(JS_INSERTED_SEMICOLON, token);
    if (automaton_.takes(type)) fold(token, type, token.end, Affix::Prefix);
  } else if (!precedes_name) {
    return;
  } else if (word == u"type") {
    if (is_one_of(slice(text_, ahead.next().range()), {u"=", u"<"}))
      fold(token, JS_TYPE_ALIAS, require_type(Goal::Alias, token.end), Affix::Statement);
  } else if (word == u"interface") {
    fold(token, JS_INTERFACE, require_type(Goal::Interface, token.end), Affix::Statement);
  } else if (is_one_of(word, {u"enum", u"namespace", u"module"})) {
    if (ahead.next().type == JS_LBRACE) refuse_word(u"declare it in the script, or use an object");
  } else if (word == u"declare" || word == u"abstract") {
    if (actions_.is_in_class() || !is_identifier(next.type) || next.type == JS_LET)
      refuse_word(u"move this declaration into the script");
  }
}

void Parser::Driver::fold_colon(Token& token) {
  if (previous_type_ == JS_RPAREN && automaton_.top().has(is::kArrowParameters)) {
    if (automaton_.takes(JS_ARROW_RESULT)) fold_arrow_result(token);
  } else if (previous_type_ == JS_RPAREN) {
    if (automaton_.takes(JS_RESULT))
      fold(token, JS_RESULT, require_type(Goal::Result, token.end), Affix::Suffix);
  } else if (!is_annotation(previous_type_) && automaton_.takes(JS_ANNOTATION)) {
    fold(token, JS_ANNOTATION, require_type(Goal::Type, token.end), Affix::Suffix);
  }
}

/// Only what follows tells `a ? (b) : c => d` from `a ? (b): c => d : e`. JavaScript's reading comes first.
void Parser::Driver::fold_arrow_result(Token& token) {
  const bool is_certain = level_.open_conditionals == 0 || actions_.holds_pattern_only(automaton_.top());
  const Offset end = is_certain ? require_type(Goal::Result, token.end) : try_type(Goal::Result, token.end);
  if (end == kNowhere || token_at(end).type != JS_ARROW) return;
  if (!is_certain) {
    if (doubts_passed_ == doubts_.size()) doubts_.push(Doubt::Conditional);
    if (doubts_[doubts_passed_++] == Doubt::Conditional) return;
  }
  fold(token, JS_ARROW_RESULT, end, Affix::Suffix);
}

void Parser::Driver::fold_optional_mark(Token& token) {
  const Token next = lexer_.peek();
  const bool fits_parameter =
      next.type == JS_COLON || next.type == JS_COMMA || next.type == JS_RPAREN || next.type == kEndOfText;
  if ((!fits_parameter && automaton_.takes(JS_QUESTION)) || !automaton_.takes(JS_OPTIONAL_ANNOTATION)) return;
  const Offset end = next.type == JS_COLON ? require_type(Goal::Type, next.end) : token.end;
  fold(token, JS_OPTIONAL_ANNOTATION, end, Affix::Suffix);
}

void Parser::Driver::fold_exclamation_mark(Token& token) {
  if (text_[token.start] != '!' || token.follows_line_end || is_annotation(previous_type_)) return;
  if (automaton_.takes(JS_NON_NULL)) return fold(token, JS_NON_NULL, token.end, Affix::Suffix);
  const Token next = lexer_.peek();
  if (next.type == JS_COLON && automaton_.takes(JS_DEFINITE_ANNOTATION))
    fold(token, JS_DEFINITE_ANNOTATION, require_type(Goal::Type, next.end), Affix::Suffix);
}

void Parser::Driver::fold_angles(Token& token) {
  // These end no operand, and asking the grammar might walk down its whole stack in vain.
  if (previous_type_ == JS_ASSERTION || previous_type_ == JS_TYPE_PARAMETERS ||
      (previous_type_ == JS_INCREMENT && !automaton_.is_after(JS_INCREMENT)))
    return;
  if (automaton_.takes(JS_TYPE_ARGUMENTS)) return fold_type_arguments(token);
  if (automaton_.takes(JS_TYPE_PARAMETERS))
    return fold(token, JS_TYPE_PARAMETERS, require_type(Goal::Parameters, token.start), Affix::Suffix);
  if (!automaton_.takes(JS_ANGLES)) return;

  const Offset parameters_end = try_type(Goal::Parameters, token.start);
  const Offset cast_end =
      parameters_end == kNowhere ? require_type(Goal::Cast, token.start) : try_type(Goal::Cast, token.start);
  // Reading them again brings back their names.
  fold(token, JS_ANGLES, cast_end != kNowhere ? cast_end : try_type(Goal::Parameters, token.start),
       Affix::Prefix);
  token.flags =
      (cast_end == kNowhere ? 0 : typed::kCast) | (parameters_end == kNowhere ? 0 : typed::kParameters);
}

void Parser::Driver::fold_type_arguments(Token& token) {
  Offset end = try_type(Goal::Arguments, token.start);
  if (end == kNowhere && automaton_.top().word == Word::Async) end = try_type(Goal::Parameters, token.start);
  if (end == kNowhere) return;
  const Token next = token_at(end);
  if (next.type == JS_LPAREN) return fold(token, JS_TYPE_ARGUMENTS, end, Affix::Infix);
  const bool ends_heritage = actions_.is_in_class() && automaton_.takes(JS_IMPLEMENTS);
  if (ends_heritage || can_follow_type_arguments(next, text_, end))
    fold(token, JS_TYPE_ARGUMENTS, end, Affix::Suffix);
}

}  // namespace vtc::js
