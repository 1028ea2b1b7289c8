// The tokens inside a regex literal.
#pragma once

#include "support/text.hpp"

namespace vtc::js {

struct RegexToken {
  enum class Type : uint8_t {
    End,
    Invalid,
    Character,
    CharacterClass,  ///< `.`, `\d` or `\p{L}`
    StringClass,     ///< `\p{RGI_Emoji}`
    Assertion,
    Bar,
    Quantifier,
    ReversedQuantifier,  ///< `{2,1}`
    Reference,
    NamedReference,  ///< `\k<`
    Capture,
    NamedCapture,  ///< `(?<`
    Group,         ///< `(?:`, or with modifiers `(?i-m:`
    Lookahead,
    Lookbehind,
    GroupEnd,
    ClassStart,
    NegatedClassStart,
    ClassEnd,
    Dash,
    // Only under the `v` flag.
    Intersection,
    Subtraction,
    Strings,  ///< `\q{`
  };
  Type type;
  char32_t value;  ///< Of a Character, Dash or Reference.
};

struct RegexLexer {
  RegexToken next_in_pattern();
  RegexToken next_in_class();
  /// In a class under the `v` flag.
  RegexToken next_in_set();
  /// A Character of a group's name.
  RegexToken next_in_name();

  bool skip(char16_t wanted) {
    if (position == text.size() || text[position] != wanted) return false;
    ++position;
    return true;
  }

  Text text;
  Offset position = 0;
  bool is_unicode = false;  ///< The `u` or `v` flag.
  bool has_sets = false;    ///< The `v` flag.
  bool has_names = false;   ///< Whether `\k` must start a reference.

 private:
  RegexToken read_character(Offset at);
  RegexToken read_escape_at(Offset backslash, bool is_in_class);
  RegexToken read_unicode_escape(Offset backslash);
};

/// Classifies what stands between the braces of `\p{…}` as a CharacterClass, a StringClass or Invalid.
RegexToken::Type classify_unicode_property(Text property);

}  // namespace vtc::js
