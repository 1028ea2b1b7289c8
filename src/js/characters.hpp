// Code points, escapes and the characters of names.
#pragma once

#include <array>

#include "support/arena.hpp"
#include "support/text.hpp"

namespace vtc::js {

/// What the re2c lexers see. They work on bytes, which gives them jump tables and a value for the end.
inline constexpr uint8_t kBeyondAscii = 0x80;
inline constexpr uint8_t kPastTheEnd = 0xFF;

inline uint8_t byte_at(Text text, size_t at) {
  if (at >= text.size()) [[unlikely]] {
    return kPastTheEnd;
  }
  return text[at] < kBeyondAscii ? static_cast<uint8_t>(text[at]) : kBeyondAscii;
}

/// Skips the ASCII characters that `is_wanted` accepts, with one table look-up each.
template <bool (*is_wanted)(char16_t)>
Offset skip_ascii(Text text, Offset start) {
  static constexpr auto kIsWanted = [] {
    std::array<bool, kBeyondAscii> table{};
    for (char16_t c = 0; c < kBeyondAscii; ++c) table[c] = is_wanted(c);
    return table;
  }();
  size_t at = start;
  while (at < text.size() && text[at] < kBeyondAscii && kIsWanted[text[at]]) ++at;
  return static_cast<Offset>(at);
}

constexpr bool is_ascii_name_part(char16_t c) { return is_word(c) || c == '$'; }
constexpr bool is_plain_in_string(char16_t c) { return c > ' ' && c != '\\' && c != '\'' && c != '"'; }

inline constexpr char32_t kNoCodePoint = 0x110000;

struct CodePoint {
  char32_t value;
  Offset end;
};

constexpr bool is_lead_surrogate(char32_t c) { return c >= 0xD800 && c <= 0xDBFF; }
constexpr bool is_trail_surrogate(char32_t c) { return c >= 0xDC00 && c <= 0xDFFF; }
constexpr char32_t join_surrogates(char32_t lead, char32_t trail) {
  return 0x10000 + ((lead - 0xD800) << 10) + (trail - 0xDC00);
}

/// Joins a surrogate pair. `at` is inside the text.
CodePoint read_code_point(Text text, Offset at);

/// The value of hexadecimal digits, or kNoCodePoint if it is too large.
char32_t hex_value(Text digits);

enum class EscapeKind : uint8_t { Simple, Unicode, LegacyOctal, Malformed };

struct Escape : CodePoint {
  EscapeKind kind;
};

/// Reads the escape whose backslash is at `at`, by the rules for strings. An escaped line end has no value.
Escape read_escape(Text text, Offset at);

bool can_start_name(char32_t c);
bool can_continue_name(char32_t c);

/// The characters that a valid name or string body stands for.
Text unescape(Text text, Arena& arena);

}  // namespace vtc::js
