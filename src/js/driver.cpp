#include "js/driver.hpp"

#include "support/limits.hpp"

namespace vtc::js {
namespace {

/// Generated code opens fewer than this many brackets for each element, and expressions nest inside those.
constexpr uint32_t kMaxBracketsPerElement = 32;
constexpr uint32_t kMaxFunctionBodyDepth = kMaxElementDepth * kMaxBracketsPerElement + kMaxExpressionDepth;
constexpr uint32_t kMaxFunctionBodyTokens = 10'000'000;

/// With the end of the text, which is a token too.
uint32_t most_tokens(Text text, Role role) {
  if (role == Role::FunctionBody) return kMaxFunctionBodyTokens;
  return text.size() > kMaxCodeLength ? 0 : kMaxExpressionTokens + 1;
}

bool starts_with_function(Text text) {
  Lexer lexer(text);
  const TokenType first = lexer.next().type;
  return (first == JS_ASYNC ? lexer.next().type : first) == JS_FUNCTION;
}

}  // namespace

const Facts& Parser::Driver::parse(Text text, Role role, Arena& arena) {
  if (role == Role::Value || role == Role::FilteredValue) {
    run(text, role, arena, JS_AS_VALUE);
  } else if (role == Role::Parameters) {
    run(text, role, arena, JS_AS_PARAMETERS);
  } else if (role == Role::Loop) {
    run(text, role, arena, JS_AS_LOOP);
    if (loop_part_ != LoopPart::None && facts_.error.kind == Error::Kind::Syntax && !has_loop_keyword_left())
      facts_.error.kind = Error::Kind::NoLoop;
  } else if (role == Role::Handler && starts_with_function(text)) {
    run(text, role, arena, JS_AS_FUNCTION);
    if (facts_.ok()) return facts_;
    const Error as_value = facts_.error;
    run(text, role, arena, JS_AS_BODY);
    // The reading that got further is more likely the one that was meant.
    if (!facts_.ok() && as_value.range.start >= facts_.error.range.start) facts_.error = as_value;
  } else {
    run(text, role, arena, JS_AS_BODY);
  }
  return facts_;
}

void Parser::Driver::release_excess() {
  actions_.release_excess();
  automaton_.release_excess();
  regex_checker_.release_excess();
  outer_levels_.release_excess();
  filters_.release_excess();
  tree_.release_excess();
  significant_space_.release_excess();
  types_.release_excess();
  doubts_.release_excess();
}

void Parser::Driver::start(Text text, Role role, Arena& arena, TokenType first) {
  facts_.clear();
  problems_.reset();
  actions_.start(text, role, arena);
  if (first == JS_AS_BODY) actions_.start_body();
  automaton_.start(first);
  lexer_ = Lexer(text);
  text_ = text;
  role_ = role;
  arena_ = &arena;
  previous_type_ = kEndOfText;
  previous_end_ = 0;
  tokens_left_ = most_tokens(text, role);
  level_ = {};
  is_in_filter_name_ = false;
  outer_levels_.clear();
  filters_.clear();
  loop_part_ = role == Role::Loop ? LoopPart::Parameters : LoopPart::None;
  significant_space_.clear();
}

void Parser::Driver::run(Text text, Role role, Arena& arena, TokenType first) {
  if (reads_types_) return run_with_types(text, role, arena, first);
  start(text, role, arena, first);
  Token token{};
  do {
    lexer_.read(token);
    take(token);
  } while (token.type != kEndOfText && !problems_.failed());
  finish();
}

void Parser::Driver::finish() {
  if (problems_.failed()) {
    facts_.error = problems_.error();
    return;
  }
  end_piece();
  facts_.filters = arena_->copy(filters_.span());
  facts_.significant_space = arena_->copy(significant_space_.span());
  if (problems_.module_error().kind != Error::Kind::None) facts_.module_error = problems_.module_error();
}

void Parser::Driver::take(Token& token) {
  if (tokens_left_-- == 0) [[unlikely]] {
    return problems_.fail(token.range(), u"the code is too long", Error::Kind::TooLarge);
  }
  if (is_comment(token.type)) return take_comment(token);
  if (!is_in_filter_name_ || !take_filter_name(token)) {
    settle(token);
    if (loop_part_ != LoopPart::None && is_outermost() && take_loop_token(token)) return pass(token);
    if (token.follows_line_end) apply_line_end(token);
    if (!automaton_.offer(token.type, token)) offer_again(token);
    if (token.type == kEndOfText || problems_.failed()) return;
    if (token.has(holds::kSpace | holds::kLegacyOctal)) note_literal(token);
    track(token);
  }
  pass(token);
}

void Parser::Driver::pass(Token& token) {
  previous_type_ = token.type;
  previous_end_ = token.end;
  token.follows_line_end = false;
}

void Parser::Driver::take_comment(const Token& comment) {
  facts_.has_comments = true;
  if (comment.type == JS_BLOCK_COMMENT) return;
  if (comment.type == JS_HTML_COMMENT) {
    problems_.bar_from_modules(comment.range(), u"a module cannot hold an HTML comment");
    // `-->` starts a comment only after a line end.
    if (text_[comment.start] == '-') keep_gap(comment.start);
  }
  if (comment.end == text_.size()) {
    facts_.ends_in_line_comment = true;
  } else {
    significant_space_.push({comment.end, comment.end + 1});
  }
}

void Parser::Driver::settle(Token& token) {
  if (token.type == JS_NAME) return;
  if (is_name_or_keyword(token.type)) {
    settle_word(token);
  } else if (token.type == JS_RBRACE && level_.opener == JS_TEMPLATE_HEAD) {
    lexer_.reread_as_template(token);
  } else if (token.type == JS_PIPE && role_ == Role::FilteredValue && is_outermost()) {
    token.type = JS_FILTER;
  }
}

void Parser::Driver::settle_word(Token& token) const {
  if (previous_type_ == JS_DOT || previous_type_ == JS_OPTIONAL) {
    token.type = JS_NAME;
    return;
  }
  switch (token.type) {
    case JS_YIELD:
    case JS_AWAIT:
    case JS_ESCAPED_OPERATOR:
      if (!actions_.reserves(token.word)) token.type = JS_NAME;
      break;
    case JS_IN:
      if (level_.is_loop_start && level_.open_conditionals == 0) token.type = JS_FOR_IN;
      break;
    case JS_ACCESSOR:
      if (!starts_key(lexer_.peek().type)) token.type = JS_NAME;
      break;
    case JS_STATIC: {
      const TokenType next = lexer_.peek().type;
      if (!starts_key(next) && next != JS_STAR && next != JS_LBRACE) token.type = JS_NAME;
      break;
    }
    case JS_LET: {
      const TokenType next = lexer_.peek().type;
      if (next == JS_LBRACKET) {
        token.type = JS_LET_BEFORE_BRACKET;
      } else if (!is_identifier(next) && next != JS_LBRACE) {
        token.type = JS_NAME;
      }
      break;
    }
    case JS_ASYNC: settle_async(token); break;
    default: break;
  }
}

void Parser::Driver::settle_async(Token& token) const {
  Lexer ahead = lexer_;
  const Token next = ahead.next();
  token.type = JS_NAME;
  if (next.follows_line_end) return;
  if (next.type == JS_LPAREN || next.type == JS_COMPARISON) {
    token.word = Word::Async;
  } else if (next.type == JS_FUNCTION || (is_identifier(next.type) && ahead.next().type == JS_ARROW)) {
    token.type = JS_ASYNC;
  } else if (starts_key(next.type) || next.type == JS_STAR) {
    token.type = JS_ASYNC_MODIFIER;
  }
}

/// The places where the language allows no line end.
void Parser::Driver::apply_line_end(Token& token) {
  if (token.type == JS_INCREMENT) token.type = JS_INCREMENT_ON_NEW_LINE;
  if (token.type == JS_ARROW)
    problems_.fail(token.range(), u"`=>` must be on the same line as the parameters");
  if (!is_name_or_keyword(previous_type_) || !automaton_.is_after(previous_type_)) return;
  switch (previous_type_) {
    case JS_THROW: problems_.fail(token.range(), u"the value must start on the same line as `throw`"); break;
    case JS_YIELD: insert(JS_LINE_END, token); break;
    case JS_RETURN:
    case JS_BREAK:
    case JS_CONTINUE:
      if (token.type != JS_SEMICOLON) insert(JS_INSERTED_SEMICOLON, token);
      break;
    default: break;
  }
}

void Parser::Driver::offer_again(Token& token) {
  const bool may_end_statement =
      token.follows_line_end || token.type == JS_RBRACE || token.type == kEndOfText;
  if (may_end_statement && insert(JS_INSERTED_SEMICOLON, token)) {
    // The semicolon may have ended an arrow function or a field, and with it the meaning of these words.
    if (token.word == Word::Await || token.word == Word::Yield) {
      token.type = Lexer(text_, token.start).next().type;
      settle_word(token);
    }
    if (automaton_.offer(token.type, token)) return;
  }
  refuse(token);
}

void Parser::Driver::take_regex(Token& token) {
  lexer_.reread_as_regex(token);
  if (!automaton_.offer(token.type, token)) return refuse(token);
  const Text problem = regex_checker_.check(slice(text_, token.range()), *arena_);
  if (!problem.empty()) problems_.fail(token.range(), problem);
  note_literal(token);
}

bool Parser::Driver::insert(TokenType type, const Token& before) {
  if (!automaton_.offer(type, kAbsent)) return false;
  if (before.follows_line_end && before.type != JS_RBRACE && before.type != kEndOfText) {
    keep_gap(before.start);
    // Without the types, the next line might continue this one.
    if (reads_types_ && type == JS_INSERTED_SEMICOLON) actions_.erase({previous_end_, previous_end_}, ';');
  }
  return true;
}

/// Once the grammar has taken the token, its meaning is certain.
void Parser::Driver::track(Token& token) {
  switch (token.type) {
    case JS_LPAREN:
    case JS_LBRACKET:
    case JS_LBRACE:
    case JS_TEMPLATE_HEAD: open_level(token); break;
    case JS_RPAREN:
    case JS_RBRACKET:
    case JS_RBRACE:
    case JS_TEMPLATE_TAIL: level_ = outer_levels_.pop(); break;
    case JS_CASE:
    case JS_QUESTION: ++level_.open_conditionals; break;
    case JS_COLON: level_.open_conditionals -= level_.open_conditionals > 0 ? 1 : 0; break;
    case JS_SEMICOLON:
    case JS_FOR_IN: level_.is_loop_start = false; break;
    case JS_OF: level_.is_loop_start &= !automaton_.is_after(JS_OF); break;
    case JS_SLASH:
    case JS_SLASH_ASSIGN:
      if (!automaton_.is_after(token.type)) take_regex(token);
      break;
    case JS_FILTER: open_filter(token); break;
    default: break;
  }
}

void Parser::Driver::open_level(const Token& opener) {
  outer_levels_.push(level_);
  level_ = {opener.type, previous_type_ == JS_FOR && actions_.is_loop_opened_at(previous_end_), 0};
  if (outer_levels_.size() > (role_ == Role::FunctionBody ? kMaxFunctionBodyDepth : kMaxExpressionDepth)) {
    problems_.fail(opener.range(), u"the brackets nest too deeply", Error::Kind::TooDeep);
  }
}

void Parser::Driver::note_literal(const Token& token) {
  if (token.has(holds::kSpace)) significant_space_.push(token.range());
  if (token.has(holds::kLegacyOctal)) {
    problems_.sloppy(token.range(), u"strict code allows no leading zero and no octal escape");
  }
}

/// Marks all since the previous token as significant, in place of any parts of it.
void Parser::Driver::keep_gap(Offset end) {
  while (!significant_space_.empty() && significant_space_.top().start >= previous_end_)
    significant_space_.pop();
  significant_space_.push({previous_end_, end});
}

void Parser::Driver::refuse(const Token& token) {
  if (token.type == JS_INVALID || token.type == JS_UNFINISHED)
    return problems_.fail(token.range(), lexer_.problem());
  if (token.type == kEndOfText) {
    return problems_.fail(token.range(), is_outermost() ? Text(u"the code ends too soon")
                                                        : u"a bracket is still open at the end");
  }
  const bool is_keyword = is_name_or_keyword(token.type) && token.type >= JS_YIELD;
  problems_.fail(token.range(),
                 is_keyword ? Text(u"this reserved word cannot stand here") : u"this cannot stand here");
}

}  // namespace vtc::js
