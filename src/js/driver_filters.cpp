// What only interpolations and bindings need: their filters, and the search for an interpolation's end.
#include "js/driver.hpp"

namespace vtc::js {
namespace {

bool has_at(Text text, Offset at, Text part) {
  return text.size() - at >= part.size() &&
         (part.empty() || (text[at] == part[0] && same(slice(text, at, at + length(part)), part)));
}

}  // namespace

/// Ends the call of the last filter.
void Parser::Driver::end_piece() {
  if (!filters_.empty() && !is_in_filter_name_) filters_.top().call.end = previous_end_;
}

void Parser::Driver::open_filter(const Token& pipe) {
  end_piece();
  filters_.push({{pipe.end, pipe.end}, {pipe.end, pipe.end}});
  is_in_filter_name_ = true;
  filter_name_depth_ = 0;
}

/// Returns false for a token that ends the name, which the grammar must then see.
bool Parser::Driver::take_filter_name(const Token& token) {
  Filter& filter = filters_.top();
  switch (token.type) {
    case kEndOfText:
    case JS_UNFINISHED:
    case JS_TEMPLATE_HEAD: return false;
    case JS_LPAREN:
      is_in_filter_name_ = false;
      filter.call.start = token.start;
      automaton_.offer(JS_CONSTANT, {token.start, token.start, Kind::Other, Word::Ordinary, 0});
      return false;
    case JS_PIPE:
      if (filter_name_depth_ == 0) return false;
      break;
    case JS_LBRACKET:
    case JS_LBRACE: ++filter_name_depth_; break;
    case JS_RBRACKET:
    case JS_RBRACE: filter_name_depth_ -= filter_name_depth_ > 0 ? 1 : 0; break;
    default: break;
  }
  if (token.has(holds::kSpace)) significant_space_.push(token.range());
  if (filter.name.empty()) filter.name.start = token.start;
  filter.name.end = token.end;
  filter.call = {token.end, token.end};
  return true;
}

bool Parser::Driver::is_complete() const {
  if (is_in_filter_name_) return filter_name_depth_ == 0;
  // With a `?` open, the probe might walk down the whole stack in vain, and again at each closer.
  return previous_type_ != kEndOfText && is_outermost() && level_.open_conditionals == 0 &&
         automaton_.takes(kEndOfText);
}

/// The first part of a punctuator completes a value only as the `|` of a filter, or in a filter's name.
Offset Parser::Driver::find_closer_in_punctuator(const Token& token, Text closer) const {
  const bool is_punctuator =
      token.type > JS_UNFINISHED && token.type != JS_TEMPLATE && token.type != JS_TEMPLATE_HEAD;
  if (!is_punctuator) return kNowhere;
  for (Offset at = token.start + 1; at < token.end; ++at) {
    const bool may_complete = is_in_filter_name_ || (at == token.start + 1 && text_[token.start] == '|');
    if (may_complete && has_at(text_, at, closer) && is_complete()) return at;
  }
  return kNowhere;
}

ExpressionEnd Parser::Driver::find_end(Text text, Text closer, Arena& arena) {
  const auto found = [&](Offset at) { return ExpressionEnd{at, at + length(closer)}; };
  start(text, Role::FilteredValue, arena, JS_AS_VALUE);
  if (reads_types_) restart_types();
  Token token{};
  do {
    Offset at = lexer_.position();
    for (;; ++at) {
      if (has_at(text, at, closer) && is_complete()) return found(at);
      if (at == text.size() || !is_js_space(text[at])) break;
      token.follows_line_end |= is_js_line_end(text[at]);
    }
    // The lexer would read a line comment to its end, however near the closer is.
    if (starts_line_comment(text, at, token.follows_line_end) && is_complete()) {
      for (Offset inside = at + 2; inside < text.size() && !is_js_line_end(text[inside]); ++inside) {
        if (has_at(text, inside, closer)) return found(inside);
      }
    }
    lexer_ = Lexer(text, at);
    lexer_.read(token);
    if (const Offset inside = find_closer_in_punctuator(token, closer); inside != kNowhere)
      return found(inside);
    reads_types_ ? take_with_types(token) : take(token);
  } while (token.type != kEndOfText && !problems_.failed());
  return {kNowhere, lexer_.position()};
}

}  // namespace vtc::js
