// The tokens inside a regex literal. Without the `u` or `v` flag, most mistakes just match themselves.
#include <algorithm>

#include "js/characters.hpp"
#include "js/regex_lexer.hpp"

/*!re2c
  re2c:api = custom;
  re2c:api:style = free-form;
  re2c:yyfill:enable = 0;
  re2c:define:YYCTYPE = uint8_t;
  re2c:define:YYPEEK = "byte_at(text, position)";
  re2c:define:YYSKIP = "++position;";
  re2c:define:YYBACKUP = "marker = position;";
  re2c:define:YYRESTORE = "position = marker;";

  end = [\xFF];
  hex = [0-9a-fA-F];
*/

namespace vtc::js {
namespace {

using RegexType = RegexToken::Type;

constexpr RegexToken regex_token(RegexType type, char32_t value = 0) { return {type, value}; }
constexpr RegexToken regex_character(char32_t value) { return {RegexType::Character, value}; }

/// Reads the leading digits. Like engines, it takes every very large count as the same.
uint32_t leading_count(Text text) {
  uint64_t value = 0;
  for (size_t at = 0; at < text.size() && is_digit(text[at]); ++at) {
    value = std::min<uint64_t>(INT32_MAX, value * 10 + (text[at] - '0'));
  }
  return static_cast<uint32_t>(value);
}

/// What stands between `(?` and `:` names no flag twice, and is no lone dash.
bool are_modifiers(Text flags) {
  const auto is_repeated = [&](char16_t flag) { return flags.find(flag) != flags.rfind(flag); };
  return flags != u"-" && !is_repeated('i') && !is_repeated('m') && !is_repeated('s');
}

}  // namespace

RegexToken RegexLexer::next_in_pattern() {
  const Offset start = position;
  Offset marker = start;
  /*!re2c
    end                       { position = start; return regex_token(RegexType::End); }
    "|"                       { return regex_token(RegexType::Bar); }
    [$^] | "\\" [bB]          { return regex_token(RegexType::Assertion); }
    "."                       { return regex_token(RegexType::CharacterClass); }
    ([*+?] | "{" [0-9]+ ","? "}") "?"? { return regex_token(RegexType::Quantifier); }
    "{" [0-9]+ "," [0-9]+ "}" "?"? {
      const Text counts = slice(text, start + 1, position);
      const auto comma = static_cast<Offset>(counts.find(u','));
      const bool is_reversed = leading_count(counts) > leading_count(slice(counts, comma + 1));
      return regex_token(is_reversed ? RegexType::ReversedQuantifier : RegexType::Quantifier);
    }
    "("                       { return regex_token(RegexType::Capture); }
    "(?<"                     { return regex_token(RegexType::NamedCapture); }
    "(?" [ims]* "-"? [ims]* ":" {
      const bool is_valid = are_modifiers(slice(text, start + 2, position - 1));
      return regex_token(is_valid ? RegexType::Group : RegexType::Invalid);
    }
    "(?" [=!]                 { return regex_token(RegexType::Lookahead); }
    "(?<" [=!]                { return regex_token(RegexType::Lookbehind); }
    ")"                       { return regex_token(RegexType::GroupEnd); }
    "["                       { return regex_token(RegexType::ClassStart); }
    "[^"                      { return regex_token(RegexType::NegatedClassStart); }
    [\]{}]                    { return is_unicode ? regex_token(RegexType::Invalid) : read_character(start); }
    "\\" [1-9] [0-9]* { return regex_token(RegexType::Reference, leading_count(slice(text, start + 1))); }
    "\\k<"            { return has_names ? regex_token(RegexType::NamedReference) : regex_character('<'); }
    "\\"                      { return read_escape_at(start, false); }
    *                         { return read_character(start); }
  */
}

RegexToken RegexLexer::next_in_class() {
  const Offset start = position;
  /*!re2c
    end  { position = start; return regex_token(RegexType::End); }
    "]"  { return regex_token(RegexType::ClassEnd); }
    "-"  { return regex_token(RegexType::Dash, '-'); }
    "\\" { return read_escape_at(start, true); }
    *    { return read_character(start); }
  */
}

RegexToken RegexLexer::next_in_set() {
  const Offset start = position;
  Offset marker = start;
  /*!re2c
    doubled = "!!" | "##" | "$$" | "%%" | "**" | "++" | ",," | ".." | "::" | ";;" | "<<" | "==" | ">>" |
              "??" | "@@" | "^^" | "``" | "~~" | "&&&";

    "["                     { return regex_token(RegexType::ClassStart); }
    "[^"                    { return regex_token(RegexType::NegatedClassStart); }
    "&&"                    { return regex_token(RegexType::Intersection); }
    "--"                    { return regex_token(RegexType::Subtraction); }
    "\\q{"                  { return regex_token(RegexType::Strings); }
    "\\" [&!#%,:;<=>@`~]    { return regex_character(text[start + 1]); }
    [(){}/|] | doubled      { return regex_token(RegexType::Invalid); }
    *                       { position = start; return next_in_class(); }
  */
}

RegexToken RegexLexer::next_in_name() {
  if (position == text.size()) return regex_token(RegexType::End);
  if (text[position] == '\\') return read_unicode_escape(position);
  const CodePoint next = read_code_point(text, position);
  position = next.end;
  return regex_character(next.value);
}

RegexToken RegexLexer::read_character(Offset at) {
  const CodePoint next = is_unicode ? read_code_point(text, at) : CodePoint{text[at], at + 1};
  position = next.end;
  return regex_character(next.value);
}

/// Joins two `\uXXXX` that are a surrogate pair.
RegexToken RegexLexer::read_unicode_escape(Offset backslash) {
  const auto is_short = [&](const Escape& escape) { return text[escape.end - 1] != '}'; };
  const Escape first = read_escape(text, backslash);
  position = first.end;
  if (first.kind != EscapeKind::Unicode) return regex_token(RegexType::Invalid);
  if (is_lead_surrogate(first.value) && is_short(first) && byte_at(text, position) == '\\') {
    const Escape second = read_escape(text, position);
    if (second.kind == EscapeKind::Unicode && is_trail_surrogate(second.value) && is_short(second)) {
      position = second.end;
      return regex_character(join_surrogates(first.value, second.value));
    }
  }
  return regex_character(first.value);
}

RegexToken RegexLexer::read_escape_at(Offset backslash, bool is_in_class) {
  const Offset start = backslash + 1;
  Offset marker = start;
  const auto as_in_strings = [&] {
    const Escape escape = read_escape(text, backslash);
    position = escape.end;
    return regex_character(escape.value);
  };
  const auto as_itself = [&] { return is_unicode ? regex_token(RegexType::Invalid) : read_character(start); };
  /*!re2c
    [dDsSwW]                      { return regex_token(RegexType::CharacterClass); }
    [bfnrtv0] | "x" hex{2}        { return as_in_strings(); }
    [1-7] | "0" [0-9]             { return is_unicode ? regex_token(RegexType::Invalid) : as_in_strings(); }
    [$^\\.*+?()[\]{}|/]           { return read_character(start); }
    "-"                           { return is_in_class ? read_character(start) : as_itself(); }
    "k"                           { return has_names ? regex_token(RegexType::Invalid) : as_itself(); }
    "u" hex{4}                    { return is_unicode ? read_unicode_escape(backslash) : as_in_strings(); }
    "u"                           { return is_unicode ? read_unicode_escape(backslash) : as_itself(); }
    "c" [a-zA-Z]                  { return regex_character(text[start + 1] % 32); }
    "c" [0-9_]? {
      if (is_unicode) return regex_token(RegexType::Invalid);
      if (is_in_class && position > start + 1) return regex_character(text[start + 1] % 32);
      return read_character(backslash);
    }
    [pP] "{" [a-zA-Z0-9_=]+ "}" {
      if (!is_unicode) return as_itself();
      const RegexType type = classify_unicode_property(slice(text, start + 2, position - 1));
      const bool is_refused = type == RegexType::StringClass && (!has_sets || text[start] == 'P');
      return regex_token(is_refused ? RegexType::Invalid : type);
    }
    end                           { position = start; return regex_token(RegexType::Invalid); }
    *                             { return as_itself(); }
  */
}

}  // namespace vtc::js
