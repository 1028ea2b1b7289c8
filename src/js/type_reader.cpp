#include "js/type_reader.hpp"

#include <algorithm>
#include <array>

#include "support/limits.hpp"
#include "types.y.h"

namespace vtc::js {
namespace {

/// Stands for the tokens that no type holds: the grammar takes it only at the very start.
constexpr TypeToken kForeignToken = TS_AS_TYPE;

constexpr auto kGoalTokens =
    std::to_array<TypeToken>({TS_AS_TYPE, TS_AS_TYPE, TS_AS_CAST, TS_AS_RESULT, TS_AS_ARGUMENTS,
                              TS_AS_PARAMETERS, TS_AS_INTERFACES, TS_AS_ALIAS, TS_AS_INTERFACE});

struct TypeWord {
  Text spelling;
  TypeToken type;
};

constexpr auto kTypeWords = std::to_array<TypeWord>({
    {u"abstract", TS_ABSTRACT},
    {u"any", TS_PRIMITIVE},
    {u"as", TS_AS},
    {u"asserts", TS_ASSERTS},
    {u"bigint", TS_PRIMITIVE},
    {u"boolean", TS_PRIMITIVE},
    {u"const", TS_CONST},
    {u"extends", TS_EXTENDS},
    {u"false", TS_CONSTANT},
    {u"get", TS_ACCESSOR},
    {u"import", TS_IMPORT},
    {u"in", TS_IN},
    {u"infer", TS_INFER},
    {u"is", TS_IS},
    {u"keyof", TS_OPERATOR},
    {u"never", TS_PRIMITIVE},
    {u"new", TS_NEW},
    {u"null", TS_CONSTANT},
    {u"number", TS_PRIMITIVE},
    {u"object", TS_PRIMITIVE},
    {u"out", TS_OUT},
    {u"readonly", TS_READONLY},
    {u"set", TS_ACCESSOR},
    {u"string", TS_PRIMITIVE},
    {u"symbol", TS_PRIMITIVE},
    {u"this", TS_THIS},
    {u"true", TS_CONSTANT},
    {u"typeof", TS_TYPEOF},
    {u"undefined", TS_PRIMITIVE},
    {u"unique", TS_OPERATOR},
    {u"unknown", TS_PRIMITIVE},
    {u"void", TS_CONSTANT},
});

TypeToken plain_type_token(TokenType type) {
  switch (type) {
    case JS_AMPERSAND: return TS_AMPERSAND;
    case JS_ARROW: return TS_ARROW;
    case JS_ASSIGN: return TS_ASSIGN;
    case JS_COLON: return TS_COLON;
    case JS_COMMA: return TS_COMMA;
    case JS_DOT: return TS_DOT;
    case JS_ELLIPSIS: return TS_ELLIPSIS;
    case JS_LBRACE: return TS_LBRACE;
    case JS_NUMBER: return TS_NUMBER;
    case JS_PIPE: return TS_PIPE;
    case JS_PRIVATE_NAME: return TS_PRIVATE_NAME;
    case JS_QUESTION: return TS_QUESTION;
    case JS_RBRACE: return TS_RBRACE;
    case JS_RBRACKET: return TS_RBRACKET;
    case JS_RPAREN: return TS_RPAREN;
    case JS_SEMICOLON: return TS_SEMICOLON;
    case JS_STRING: return TS_STRING;
    case JS_TEMPLATE: return TS_TEMPLATE;
    case JS_TEMPLATE_HEAD: return TS_TEMPLATE_HEAD;
    case JS_TEMPLATE_MIDDLE: return TS_TEMPLATE_MIDDLE;
    case JS_TEMPLATE_TAIL: return TS_TEMPLATE_TAIL;
    default: return kForeignToken;
  }
}

bool can_be_bound(const Token& token) { return is_identifier(token.type) || token.kind == Kind::This; }

/// Skips what looks like a name or a pattern. It stops at any parenthesis, so no text is skipped twice.
bool skip_binding(Lexer& lexer, Token token) {
  if (can_be_bound(token)) return true;
  for (uint32_t depth = 0;; token = lexer.next()) {
    if (token.type == JS_LBRACE || token.type == JS_LBRACKET) {
      ++depth;
    } else if (depth > 0 && (token.type == JS_RBRACE || token.type == JS_RBRACKET)) {
      if (--depth == 0) return true;
    } else if (depth == 0 || !(starts_key(token.type) || token.type == JS_COMMA || token.type == JS_COLON ||
                               token.type == JS_ELLIPSIS)) {
      return false;
    }
  }
}

}  // namespace

void TypeReader::start(Text text) {
  text_ = text;
  kept_names_ = 0;
  unclosed_brackets_.clear();
}

void TypeReader::release_excess() {
  automaton_.release_excess();
  open_brackets_.release_excess();
  unclosed_brackets_.release_excess();
  names_.release_excess();
}

Offset TypeReader::read(Goal goal, Offset start) {
  lexer_ = Lexer(text_, start);
  if (goal == Goal::Arguments &&
      std::binary_search(unclosed_brackets_.begin(), unclosed_brackets_.end(), start))
    return kNowhere;
  names_.truncate(names_.begin() + kept_names_);
  open_brackets_.clear();
  automaton_.start(previous_ = kGoalTokens[static_cast<size_t>(goal)]);
  for (Offset end = start;;) {
    Token token = lexer_.next();
    const bool may_start_filter =
        token.type == JS_PIPE && goal == Goal::TypeBeforeFilter && open_brackets_.empty();
    if (may_start_filter && automaton_.takes(kEndOfText)) return end;
    if (take(token) && open_brackets_.size() <= kMaxExpressionDepth) {
      end = token.end;
      continue;
    }
    if (open_brackets_.empty() && automaton_.takes(kEndOfText)) return end;
    refuse(token);
    break;
  }
  if (goal == Goal::Arguments) {
    unclosed_brackets_.clear();
    for (const Offset bracket : open_brackets_) unclosed_brackets_.push(bracket);
  }
  return kNowhere;
}

bool TypeReader::take(Token& token) {
  const TypeToken type = settle(token);
  if (!automaton_.offer(type) &&
      !(token.follows_line_end && automaton_.offer(TS_LINE_END) && automaton_.offer(type)))
    return false;
  // A key or a parameter cannot have a dot after it.
  const bool is_reference = is_identifier(token.type) && previous_ != TS_DOT && automaton_.takes(TS_DOT);
  if (is_reference) names_.push(token.range());
  previous_ = type;
  switch (type) {
    case TS_LBRACE:
    case TS_LBRACKET:
    case TS_LBRACKET_ON_NEW_LINE:
    case TS_LESS:
    case TS_LESS_ON_NEW_LINE:
    case TS_LPAREN:
    case TS_PARAMETERS_LPAREN:
    case TS_TEMPLATE_HEAD: open_brackets_.push(token.start); break;
    case TS_GREATER:
    case TS_RBRACE:
    case TS_RBRACKET:
    case TS_RPAREN:
    case TS_TEMPLATE_TAIL: open_brackets_.pop(); break;
    default: break;
  }
  return true;
}

TypeToken TypeReader::settle(Token& token) {
  if (is_name_or_keyword(token.type)) return settle_word(token);
  if (token.type == JS_RBRACE && automaton_.takes(TS_TEMPLATE_TAIL)) lexer_.reread_as_template(token);
  switch (token.type) {
    case JS_COMPARISON:
    case JS_SHIFT:
    case JS_COMPOUND_ASSIGN: return settle_angle(token);
    case JS_LBRACKET: return token.follows_line_end ? TS_LBRACKET_ON_NEW_LINE : TS_LBRACKET;
    case JS_LPAREN: return starts_parameters() ? TS_PARAMETERS_LPAREN : TS_LPAREN;
    case JS_SIGN: return text_[token.start] == '-' ? TS_MINUS : TS_PLUS;
    default: return plain_type_token(token.type);
  }
}

/// In a type, each angle bracket is a token of its own.
TypeToken TypeReader::settle_angle(Token& token) {
  const char16_t first = text_[token.start];
  if (first != '>' && (first != '<' || text_[token.end - 1] == '=')) return kForeignToken;
  token.end = token.start + 1;
  lexer_ = Lexer(text_, token.end);
  if (first == '>') return TS_GREATER;
  return token.follows_line_end ? TS_LESS_ON_NEW_LINE : TS_LESS;
}

TypeToken TypeReader::settle_word(const Token& token) const {
  Lexer ahead = lexer_;
  const Token next = ahead.next();
  const bool may_be_label =
      next.type == JS_COLON || (next.type == JS_QUESTION && ahead.next().type == JS_COLON);
  if (may_be_label && automaton_.takes(TS_LABEL)) return TS_LABEL;

  const TypeToken ordinary = is_identifier(token.type) ? TS_NAME : TS_RESERVED;
  const Text spelling = slice(text_, token.range());
  const auto* word = std::find_if(kTypeWords.begin(), kTypeWords.end(),
                                  [&](const TypeWord& known) { return known.spelling == spelling; });
  if (word == kTypeWords.end()) return ordinary;
  const auto only_if = [&](bool has_meaning) { return has_meaning ? word->type : ordinary; };
  switch (word->type) {
    case TS_ABSTRACT: return only_if(next.type == JS_NEW);
    case TS_ASSERTS:
      return only_if(can_be_bound(next) && !next.follows_line_end && slice(text_, next.range()) != u"is");
    case TS_EXTENDS: return token.follows_line_end ? TS_EXTENDS_ON_NEW_LINE : TS_EXTENDS;
    case TS_IS: return only_if(!token.follows_line_end);
    case TS_NEW: return only_if(next.type == JS_LPAREN || next.type == JS_COMPARISON);
    case TS_OUT: return only_if(is_identifier(next.type));
    case TS_PRIMITIVE: return only_if(next.type != JS_DOT);
    default: return word->type;
  }
}

/// After a `(`: tells `(a) => T` from `(T)`.
bool TypeReader::starts_parameters() const {
  Lexer ahead = lexer_;
  const Token first = ahead.next();
  if (first.type == JS_RPAREN || first.type == JS_ELLIPSIS) return true;
  if (!skip_binding(ahead, first)) return false;
  const TokenType next = ahead.next().type;
  return next == JS_COLON || next == JS_COMMA || next == JS_QUESTION ||
         (next == JS_RPAREN && ahead.next().type == JS_ARROW);
}

void TypeReader::refuse(const Token& token) {
  error_ = {Error::Kind::Syntax, token.range(), u"this cannot stand here in a type"};
  if (open_brackets_.size() > kMaxExpressionDepth) {
    error_ = {Error::Kind::TooDeep, token.range(), u"the brackets nest too deeply"};
  } else if (token.type == JS_INVALID || token.type == JS_UNFINISHED) {
    error_.reason = lexer_.problem();
  } else if (token.type == kEndOfText) {
    error_.reason = u"the type ends too soon";
  }
}

}  // namespace vtc::js
