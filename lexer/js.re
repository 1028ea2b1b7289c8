// The tokens of JavaScript. byte_at() shows every unit beyond ASCII as \x80 and the end of the text as \xFF.
#include <algorithm>
#include <array>

#include "js/characters.hpp"
#include "js/lexer.hpp"

/*!re2c
  re2c:api = custom;
  re2c:api:style = free-form;
  re2c:yyfill:enable = 0;
  re2c:bit-vectors = 1;
  re2c:define:YYCTYPE = uint8_t;
  re2c:define:YYPEEK = "byte_at(text, at)";
  re2c:define:YYSKIP = "++at;";
  re2c:define:YYBACKUP = "marker = at;";
  re2c:define:YYRESTORE = "at = marker;";

  end = [\xFF];
  name = [a-zA-Z_$] [a-zA-Z0-9_$]*;
  unusual = [\x80\\];

  digits = [0-9] ("_"? [0-9])*;
  integer = "0" | [1-9] ("_"? [0-9])*;
  exponent = [eE] [+-]? digits;
  fraction = ("." digits?)? exponent?;
  prefixed = '0x' [0-9a-fA-F] ("_"? [0-9a-fA-F])* | '0o' [0-7] ("_"? [0-7])* | '0b' [01] ("_"? [01])*;
  number = integer fraction | "." digits exponent? | (integer | prefixed) "n" | prefixed;
  legacy_number = "0" [0-7]+ | "0" [0-7]* [89] [0-9]* fraction;

  plain = [!-~] \ [\\];
  plain_string = ["] (plain \ ["])* ["] | ['] (plain \ ['])* ['];
*/

namespace vtc::js {
namespace {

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

void Lexer::refuse(Token& token, TokenType type, Offset end, Text problem) {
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

  const auto emit = [&](TokenType type, Flags flags = 0) {
    token.flags = flags;
    finish(token, type, at);
  };
  const auto emit_as = [&](TokenType type, Kind kind, Flags flags = 0) {
    token.kind = kind;
    emit(type, flags);
  };
  const auto emit_word = [&](TokenType type, Word word) {
    token.word = word;
    emit(type);
  };
  const auto emit_number = [&](Flags flags) {
    if (at == text.size() || !(is_word(text[at]) || text[at] == '$' || text[at] == '\\')) {
      return emit(JS_NUMBER, flags);
    }
    refuse(token, JS_INVALID, at + 1, u"this is not a valid number");
  };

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

      "break"        { return emit(JS_BREAK); }
      "case"         { return emit(JS_CASE); }
      "catch"        { return emit(JS_CATCH); }
      "class"        { return emit(JS_CLASS); }
      "const"        { return emit(JS_CONST, declares::kLexically | declares::kConstants); }
      "continue"     { return emit(JS_CONTINUE); }
      "debugger"     { return emit(JS_DEBUGGER); }
      "default"      { return emit(JS_DEFAULT); }
      "delete"       { return emit(JS_DELETE); }
      "do"           { return emit(JS_DO); }
      "else"         { return emit(JS_ELSE); }
      "extends"      { return emit(JS_EXTENDS); }
      "finally"      { return emit(JS_FINALLY); }
      "for"          { return emit(JS_FOR); }
      "function"     { return emit(JS_FUNCTION); }
      "if"           { return emit(JS_IF); }
      "import"       { return emit(JS_IMPORT); }
      "in"           { return emit(JS_IN); }
      "instanceof"   { return emit(JS_INSTANCEOF); }
      "new"          { return emit(JS_NEW); }
      "return"       { return emit(JS_RETURN); }
      "super"        { return emit(JS_SUPER); }
      "switch"       { return emit(JS_SWITCH); }
      "throw"        { return emit(JS_THROW); }
      "try"          { return emit(JS_TRY); }
      "var"          { return emit(JS_VAR); }
      "while"        { return emit(JS_WHILE); }
      "with"         { return emit(JS_WITH); }
      "this"         { return emit_as(JS_CONSTANT, Kind::This, is::kPath); }
      "true" | "false" | "null" { return emit(JS_CONSTANT, is::kPath); }
      "typeof" | "void"         { return emit(JS_TYPEOF); }
      "enum" | "export"         { return emit(JS_RESERVED); }

      "async"        { return emit(JS_ASYNC); }
      "get" | "set"  { return emit(JS_ACCESSOR); }
      "of"           { return emit(JS_OF); }
      "await"        { return emit_word(JS_AWAIT, Word::Await); }
      "yield"        { return emit_word(JS_YIELD, Word::Yield); }
      "let"          { return emit_word(JS_LET, Word::Let); }
      "static"       { return emit_word(JS_STATIC, Word::StrictlyReserved); }
      "eval"         { return emit_word(JS_NAME, Word::Eval); }
      "arguments"    { return emit_word(JS_NAME, Word::Arguments); }
      "implements" | "interface" | "package" | "private" | "protected" | "public" {
        return emit_word(JS_NAME, Word::StrictlyReserved);
      }

      name           { return emit(JS_NAME); }
      name unusual | "#" | "\\" { return read_unusual_name(token); }
      [\x80] {
        if (!is_js_space(text[token.start])) return read_unusual_name(token);
        token.follows_line_end |= is_js_line_end(text[token.start]);
        continue;
      }

      number         { return emit_number(0); }
      legacy_number  { return emit_number(holds::kLegacyOctal); }
      plain_string   { return emit_as(JS_STRING, Kind::String); }
      ["']           { return read_string(token); }
      "`"            { return read_template(token, JS_TEMPLATE, JS_TEMPLATE_HEAD); }

      "("            { return emit(JS_LPAREN); }
      ")"            { return emit(JS_RPAREN); }
      "["            { return emit(JS_LBRACKET); }
      "]"            { return emit(JS_RBRACKET); }
      "{"            { return emit(JS_LBRACE); }
      "}"            { return emit(JS_RBRACE); }
      "."            { return emit(JS_DOT); }
      "..."          { return emit(JS_ELLIPSIS); }
      ","            { return emit(JS_COMMA); }
      ";"            { return emit(JS_SEMICOLON); }
      ":"            { return emit(JS_COLON); }
      "?"            { return emit(JS_QUESTION); }
      "?." [0-9]     { return finish(token, JS_QUESTION, token.start + 1); }
      "?."           { return emit(JS_OPTIONAL); }
      "=>"           { return emit(JS_ARROW); }
      "="            { return emit(JS_ASSIGN); }
      "??"           { return emit(JS_COALESCE); }
      "||"           { return emit(JS_OR); }
      "&&"           { return emit(JS_AND); }
      "|"            { return emit(JS_PIPE); }
      [&^]           { return emit(JS_BITWISE); }
      [=!] "=" "="?  { return emit(JS_EQUALITY); }
      [<>] "="?      { return emit(JS_COMPARISON); }
      "<<" | ">>" ">"? { return emit(JS_SHIFT); }
      [+-]           { return emit(JS_SIGN); }
      "*"            { return emit(JS_STAR); }
      "/"            { return emit(JS_SLASH); }
      "/="           { return emit(JS_SLASH_ASSIGN); }
      "%"            { return emit(JS_PERCENT); }
      "**"           { return emit(JS_POWER); }
      [!~]           { return emit(JS_NOT); }
      "++" | "--"    { return emit(JS_INCREMENT); }
      ([-+*%&|^] | "**" | "<<" | ">>" ">"? | "&&" | "||" | "??") "=" { return emit(JS_COMPOUND_ASSIGN); }

      *              { return refuse(token, JS_INVALID, at, u"JavaScript has no use for this character"); }
    */
  }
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
    const Escape next = is_escape ? read_escape(text_, at) : Escape{read_code_point(text_, at), EscapeKind::Unicode};
    if (next.kind != EscapeKind::Unicode || !(at == first ? can_start_name : can_continue_name)(next.value)) {
      if (is_escape) return refuse(token, JS_INVALID, next.end, u"a name cannot hold this escape");
      break;
    }
    has_escape |= is_escape;
    is_ascii &= next.value < kBeyondAscii;
    if (count < spelling.size()) spelling[count++] = static_cast<char16_t>(next.value);
    at = next.end;
  }

  if (at == first) {
    return refuse(token, JS_INVALID, read_code_point(text_, token.start).end, u"JavaScript has no use for this character");
  }
  if (is_private) {
    token.kind = Kind::PrivateName;
    return finish(token, JS_PRIVATE_NAME, at);
  }
  if (!is_ascii) return finish(token, JS_NAME, at);
  const Token plain = Lexer(Text(spelling.data(), count)).next();
  token.word = plain.word;
  if (has_escape) return finish(token, type_when_escaped(plain.type), at);
  token.kind = plain.kind;
  token.flags = plain.flags;
  finish(token, plain.type, at);
}

void Lexer::read_string(Token& token) {
  const char16_t quote = text_[token.start];
  Offset at = token.start + 1;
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
  if (token.has(holds::kBadEscape)) return refuse(token, JS_INVALID, at + 1, u"this string has a malformed escape");
  token.kind = Kind::String;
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

Offset skip_plain_members(Text text, Offset start) {
  Offset at = start;
  for (;;) {
    const Offset last_end = at;
    /*!re2c
      "." name { continue; }
      *        { return last_end; }
    */
  }
}

}  // namespace vtc::js
