// Escapes, and the Unicode classes of the characters in JavaScript names.
#include "js/characters.hpp"

#include <algorithm>

/*!include:re2c "unicode_categories.re" */
/*!include:re2c "js_letters.re" */

namespace vtc::js {
namespace {

enum class NamePlace : uint8_t { Nowhere, AfterTheStart, Anywhere };

NamePlace place_in_name(char32_t c) {
  /*!local:re2c
    re2c:encoding:utf32 = 1;
    re2c:api = custom;
    re2c:api:style = free-form;
    re2c:yyfill:enable = 0;
    re2c:define:YYCTYPE = char32_t;
    re2c:define:YYPEEK = "c";
    re2c:define:YYSKIP = "";

    start = (L | Nl | other_start | [$_]) \ [\u2E2F];
    rest = Mn | Mc | Nd | Pc | other_rest;

    start { return NamePlace::Anywhere; }
    rest  { return NamePlace::AfterTheStart; }
    *     { return NamePlace::Nowhere; }
  */
}

char32_t control_character(char16_t letter) {
  const size_t index = Text(u"btnvfr").find(letter);
  return index == Text::npos ? letter : U'\b' + static_cast<char32_t>(index);
}

char32_t octal_value(Text digits) {
  char32_t value = 0;
  for (const char16_t digit : digits) value = value * 8 + (digit - '0');
  return value;
}

}  // namespace

bool can_start_name(char32_t c) { return place_in_name(c) == NamePlace::Anywhere; }
bool can_continue_name(char32_t c) { return place_in_name(c) != NamePlace::Nowhere; }

CodePoint read_code_point(Text text, Offset at) {
  if (is_lead_surrogate(text[at]) && at + 1 < text.size() && is_trail_surrogate(text[at + 1])) {
    return {join_surrogates(text[at], text[at + 1]), at + 2};
  }
  return {text[at], at + 1};
}

char32_t hex_value(Text digits) {
  char32_t value = 0;
  for (const char16_t digit : digits) {
    const char32_t digit_value = is_digit(digit) ? digit - '0' : (digit | 0x20) - 'a' + 10;
    value = std::min<char32_t>(kNoCodePoint, value * 16 + digit_value);
  }
  return value;
}

Escape read_escape(Text text, Offset at) {
  Offset end = at + 1;
  Offset marker = end;
  /*!local:re2c
    re2c:api = custom;
    re2c:api:style = free-form;
    re2c:yyfill:enable = 0;
    re2c:define:YYCTYPE = uint8_t;
    re2c:define:YYPEEK = "byte_at(text, end)";
    re2c:define:YYSKIP = "++end;";
    re2c:define:YYBACKUP = "marker = end;";
    re2c:define:YYRESTORE = "end = marker;";

    hex = [0-9a-fA-F];
    octal = [0-3] [0-7]{0,2} | [4-7] [0-7]?;

    "u" hex{4} { return {{hex_value(slice(text, at + 2, end)), end}, EscapeKind::Unicode}; }
    "u{" hex+ "}" {
      const char32_t value = hex_value(slice(text, at + 3, end - 1));
      return {{value, end}, value == kNoCodePoint ? EscapeKind::Malformed : EscapeKind::Unicode};
    }
    "x" hex{2}    { return {{hex_value(slice(text, at + 2, end)), end}, EscapeKind::Simple}; }
    "0"           { return {{0, end}, EscapeKind::Simple}; }
    "0" [89]      { return {{0, end - 1}, EscapeKind::LegacyOctal}; }
    octal         { return {{octal_value(slice(text, at + 1, end)), end}, EscapeKind::LegacyOctal}; }
    [89]          { return {{text[at + 1], end}, EscapeKind::LegacyOctal}; }
    [ux\xFF]      { return {{kNoCodePoint, at + 1}, EscapeKind::Malformed}; }
    "\r\n"        { return {{kNoCodePoint, end}, EscapeKind::Simple}; }
    * {
      const char16_t c = text[at + 1];
      return {{is_js_line_end(c) ? kNoCodePoint : control_character(c), end}, EscapeKind::Simple};
    }
  */
}

Text unescape(Text text, Arena& arena) {
  if (text.find(u'\\') == Text::npos) return text;
  auto* const units = arena.allocate<char16_t>(text.size());
  size_t size = 0;
  for (Offset at = 0; at < text.size();) {
    const CodePoint next = text[at] == '\\' ? CodePoint(read_escape(text, at)) : CodePoint{text[at], at + 1};
    at = next.end;
    if (next.value <= 0xFFFF) {
      units[size++] = static_cast<char16_t>(next.value);
    } else if (next.value != kNoCodePoint) {
      units[size++] = static_cast<char16_t>(0xD800 + ((next.value - 0x10000) >> 10));
      units[size++] = static_cast<char16_t>(0xDC00 + (next.value & 0x3FF));
    }
  }
  return {units, size};
}

}  // namespace vtc::js
