// The tokens of JavaScript. byte_at() shows every unit beyond ASCII as \x80 and the end of the text as \xFF.
#include <algorithm>
#include <array>

#include "js/characters.hpp"
#include "js/keywords.hpp"
#include "js/lexer.hpp"

/*!re2c
  re2c:api = custom;
  re2c:api:style = free-form;
  re2c:yyfill:enable = 0;
  re2c:define:YYCTYPE = uint8_t;
  re2c:define:YYPEEK = "byte_at(text, at)";
  re2c:define:YYSKIP = "++at;";
  re2c:define:YYBACKUP = "marker = at;";
  re2c:define:YYRESTORE = "at = marker;";

  end = [\xFF];
  name_start = [a-zA-Z_$];
  compound = [-+*%&|^] | "**" | "<<" | ">>" ">"? | "&&" | "||" | "??";

  digits = [0-9] ("_"? [0-9])*;
  integer = "0" | [1-9] ("_"? [0-9])*;
  exponent = [eE] [+-]? digits;
  fraction = ("." digits?)? exponent?;
  prefixed = '0x' [0-9a-fA-F] ("_"? [0-9a-fA-F])* | '0o' [0-7] ("_"? [0-7])* | '0b' [01] ("_"? [01])*;
  number = integer fraction | "." digits exponent? | (integer | prefixed) "n" | prefixed;
  legacy_number = "0" [0-7]+ | "0" [0-7]* [89] [0-9]* fraction;
*/

namespace vtc::js {
namespace {

constexpr Text kStrayCharacter = u"JavaScript has no use for this character";

Flags space_flag(Text text) { return std::any_of(text.begin(), text.end(), is_js_space) ? holds::kSpace : 0; }

/// A keyword that is spelled with escapes can only be a property's name.
TokenType type_when_escaped(TokenType type) {
  if (type == JS_YIELD || type == JS_AWAIT) return JS_ESCAPED_OPERATOR;
  return is_identifier(type) ? JS_NAME : JS_RESERVED;
}

}  // namespace

inline void Lexer::finish(Token& token, TokenType type, Offset end) {
  token.type = type;
  token.end = position_ = end;
}

[[gnu::cold]] void Lexer::refuse(Token& token, TokenType type, Offset end, Text problem) {
  problem_ = problem;
  finish(token, type, end);
}

void Lexer::read(Token& token) {
  const Text text = text_;
  Offset at = position_;
  Offset marker = at;
  token.kind = Kind::Other;
  token.word = Word::Ordinary;
  token.flags = 0;

  for (;;) {
    token.start = at;
    /*!re2c
      [ \t\v\f]+     { continue; }
      [\r\n] [ \t]*  { token.follows_line_end = true; continue; }
      end            { return finish(token, kEndOfText, token.start); }
      "/*"           { return read_block_comment(token); }
      "//"           { return read_line_comment(token, JS_LINE_COMMENT); }
      "<!--"         { return read_line_comment(token, JS_HTML_COMMENT); }
      "-->" {
        if (token.follows_line_end) return read_line_comment(token, JS_HTML_COMMENT);
        return finish(token, JS_INCREMENT, at - 1);
      }

      name_start     { return read_name(token); }
      [#\\]          { return read_unusual_name(token); }
      [\x80] {
        if (!is_js_space(text[token.start])) return read_unusual_name(token);
        token.follows_line_end |= is_js_line_end(text[token.start]);
        continue;
      }

      number         { return finish_number(token, at, 0); }
      legacy_number  { return finish_number(token, at, holds::kLegacyOctal); }
      ["']           { return read_string(token); }
      "`"            { return read_template(token, JS_TEMPLATE, JS_TEMPLATE_HEAD); }

      "("            { return finish(token, JS_LPAREN, at); }
      ")"            { return finish(token, JS_RPAREN, at); }
      "["            { return finish(token, JS_LBRACKET, at); }
      "]"            { return finish(token, JS_RBRACKET, at); }
      "{"            { return finish(token, JS_LBRACE, at); }
      "}"            { return finish(token, JS_RBRACE, at); }
      "."            { return finish(token, JS_DOT, at); }
      "..."          { return finish(token, JS_ELLIPSIS, at); }
      ","            { return finish(token, JS_COMMA, at); }
      ";"            { return finish(token, JS_SEMICOLON, at); }
      ":"            { return finish(token, JS_COLON, at); }
      "?"            { return finish(token, JS_QUESTION, at); }
      "?." [0-9]     { return finish(token, JS_QUESTION, token.start + 1); }
      "?."           { token.flags = is::kOptionalChain; return finish(token, JS_OPTIONAL, at); }
      "=>"           { return finish(token, JS_ARROW, at); }
      "="            { return finish(token, JS_ASSIGN, at); }
      "??"           { return finish(token, JS_COALESCE, at); }
      "||"           { return finish(token, JS_OR, at); }
      "&&"           { return finish(token, JS_AND, at); }
      "|"            { return finish(token, JS_PIPE, at); }
      "^"            { return finish(token, JS_CARET, at); }
      "&"            { return finish(token, JS_AMPERSAND, at); }
      [=!] "=" "="?  { return finish(token, JS_EQUALITY, at); }
      [<>] "="?      { return finish(token, JS_COMPARISON, at); }
      "<<" | ">>" ">"? { return finish(token, JS_SHIFT, at); }
      [+-]           { return finish(token, JS_SIGN, at); }
      "*"            { return finish(token, JS_STAR, at); }
      "/"            { return finish(token, JS_SLASH, at); }
      "/="           { return finish(token, JS_SLASH_ASSIGN, at); }
      "%"            { return finish(token, JS_PERCENT, at); }
      "**"           { return finish(token, JS_POWER, at); }
      [!~]           { return finish(token, JS_NOT, at); }
      "++" | "--"    { return finish(token, JS_INCREMENT, at); }
      compound "="   { return finish(token, JS_COMPOUND_ASSIGN, at); }

      *              { return refuse(token, JS_INVALID, at, kStrayCharacter); }
    */
  }
}

void Lexer::finish_number(Token& token, Offset end, Flags flags) {
  if (skip_ascii<is_ascii_name_part>(text_, end) != end) {
    return refuse(token, JS_INVALID, end + 1, u"this is not a valid number");
  }
  token.flags = flags;
  finish(token, JS_NUMBER, end);
}

inline void Lexer::finish_name(Token& token, Text spelling, Offset end) {
  const Keyword* keyword = find_keyword(spelling);
  if (keyword == nullptr) return finish(token, JS_NAME, end);
  token.kind = keyword->kind;
  token.word = keyword->word;
  token.flags = keyword->flags;
  finish(token, keyword->type, end);
}

inline void Lexer::read_name(Token& token) {
  const Offset end = skip_ascii<is_ascii_name_part>(text_, token.start + 1);
  if (end < text_.size() && (text_[end] >= kBeyondAscii || text_[end] == '\\')) {
    return read_unusual_name(token);
  }
  finish_name(token, slice(text_, token.start, end), end);
}

/// A name that is private, has escapes or goes beyond ASCII, or a keyword just before such a character.
void Lexer::read_unusual_name(Token& token) {
  const bool is_private = text_[token.start] == '#';
  const Offset first = token.start + (is_private ? 1 : 0);
  std::array<char16_t, sizeof "instanceof"> spelling{};
  size_t count = 0;
  bool has_escape = false;
  bool is_ascii = true;
  Offset at = first;
  while (at < text_.size()) {
    const bool is_escape = text_[at] == '\\';
    const Escape next =
        is_escape ? read_escape(text_, at) : Escape{read_code_point(text_, at), EscapeKind::Unicode};
    if (next.kind != EscapeKind::Unicode || !(at == first ? can_start_name : can_continue_name)(next.value)) {
      if (is_escape) return refuse(token, JS_INVALID, next.end, u"a name cannot hold this escape");
      break;
    }
    has_escape |= is_escape;
    is_ascii &= next.value < kBeyondAscii;
    if (count < spelling.size()) spelling[count++] = static_cast<char16_t>(next.value);
    at = next.end;
  }

  if (at == first) return refuse(token, JS_INVALID, read_code_point(text_, token.start).end, kStrayCharacter);
  if (is_private) {
    token.kind = Kind::PrivateName;
    return finish(token, JS_PRIVATE_NAME, at);
  }
  if (!is_ascii) return finish(token, JS_NAME, at);
  finish_name(token, {spelling.data(), count}, at);
  if (has_escape) token.type = type_when_escaped(token.type);
}

void Lexer::read_string(Token& token) {
  const char16_t quote = text_[token.start];
  Offset at = skip_ascii<is_plain_in_string>(text_, token.start + 1);
  token.kind = Kind::String;
  if (at < text_.size() && text_[at] == quote) return finish(token, JS_STRING, at + 1);

  while (at < text_.size() && text_[at] != quote && text_[at] != '\n' && text_[at] != '\r') {
    if (text_[at] != '\\') {
      ++at;
      continue;
    }
    const Escape escape = read_escape(text_, at);
    if (escape.kind == EscapeKind::Malformed) token.flags |= holds::kBadEscape;
    if (escape.kind == EscapeKind::LegacyOctal) token.flags |= holds::kLegacyOctal;
    at = escape.end;
  }
  if (at == text_.size() || text_[at] != quote) {
    return refuse(token, JS_UNFINISHED, at, u"this string has no closing quote");
  }
  if (token.has(holds::kBadEscape)) {
    return refuse(token, JS_INVALID, at + 1, u"this string has a malformed escape");
  }
  token.flags |= space_flag(slice(text_, token.start, at));
  finish(token, JS_STRING, at + 1);
}

void Lexer::read_template(Token& token, TokenType if_last, TokenType if_not_last) {
  const Text text = text_;
  Offset at = token.start + 1;
  for (;;) {
    /*!re2c
      "`"  { return finish(token, if_last, at); }
      "${" { return finish(token, if_not_last, at); }
      end  { return refuse(token, JS_UNFINISHED, at - 1, u"this template literal has no closing backtick"); }
      "\\" {
        const Escape escape = read_escape(text, at - 1);
        if (escape.kind >= EscapeKind::LegacyOctal) token.flags |= holds::kBadEscape;
        token.flags |= space_flag(slice(text, at, escape.end));
        at = escape.end;
        continue;
      }
      * {
        if (is_js_space(text[at - 1])) token.flags |= holds::kSpace;
        continue;
      }
    */
  }
}

void Lexer::reread_as_template(Token& token) { read_template(token, JS_TEMPLATE_TAIL, JS_TEMPLATE_MIDDLE); }

void Lexer::reread_as_regex(Token& token) {
  bool in_class = false;
  bool is_escaped = false;
  Offset at = token.start + 1;
  for (; at < text_.size() && !is_js_line_end(text_[at]); ++at) {
    if (std::exchange(is_escaped, false)) continue;
    const char16_t c = text_[at];
    if (c == '/' && !in_class) {
      token.flags = space_flag(slice(text_, token.start, at));
      do {
        ++at;
      } while (at < text_.size() && can_continue_name(text_[at]));
      return finish(token, JS_REGEX, at);
    }
    is_escaped = c == '\\';
    if (c == '[' || c == ']') in_class = c == '[';
  }
  refuse(token, JS_UNFINISHED, at, u"this regular expression has no closing slash");
}

void Lexer::read_block_comment(Token& token) {
  for (Offset at = token.start + 2; at + 1 < text_.size(); ++at) {
    if (text_[at] == '*' && text_[at + 1] == '/') return finish(token, JS_BLOCK_COMMENT, at + 2);
    token.follows_line_end |= is_js_line_end(text_[at]);
  }
  refuse(token, JS_UNFINISHED, length(text_), u"this comment has no end");
}

void Lexer::read_line_comment(Token& token, TokenType type) {
  Offset at = token.start;
  while (at < text_.size() && !is_js_line_end(text_[at])) ++at;
  finish(token, type, at);
}

}  // namespace vtc::js
