// UTF-16 text and ranges. The core counts in UTF-16 units, as JavaScript and Vue do.
#pragma once

#include <cstdint>
#include <cstring>
#include <string_view>

namespace vtc {

using Text = std::u16string_view;
using Offset = uint32_t;

inline constexpr Offset kNowhere = UINT32_MAX;

struct Range {
  Offset start;
  Offset end;

  [[nodiscard]] constexpr Offset size() const { return end - start; }
  [[nodiscard]] constexpr bool empty() const { return end == start; }
  friend constexpr bool operator==(Range, Range) = default;
};

inline constexpr Range kNoRange{kNowhere, kNowhere};

constexpr Offset length(Text text) { return static_cast<Offset>(text.size()); }
constexpr Text slice(Text text, Offset start, Offset end) { return {text.data() + start, end - start}; }
constexpr Text slice(Text text, Range range) { return slice(text, range.start, range.end); }
constexpr Text slice(Text text, Offset start) { return slice(text, start, length(text)); }

template <class Word>
inline Word load(const char16_t* at) {
  Word word;
  std::memcpy(&word, at, sizeof word);
  return word;
}

/// The standard `==` compares one unit at a time. Most names fit two words that overlap.
inline bool same(Text a, Text b) {
  const size_t size = a.size();
  if (size != b.size()) return false;
  if (size > 8) return std::memcmp(a.data(), b.data(), size * 2) == 0;
  if (size >= 4) {
    return ((load<uint64_t>(a.data()) ^ load<uint64_t>(b.data())) |
            (load<uint64_t>(&a[size - 4]) ^ load<uint64_t>(&b[size - 4]))) == 0;
  }
  return size == 0 || ((a[0] ^ b[0]) | (a[size / 2] ^ b[size / 2]) | (a[size - 1] ^ b[size - 1])) == 0;
}

constexpr bool is_digit(char16_t c) { return c >= '0' && c <= '9'; }
constexpr bool is_ascii_upper(char16_t c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_ascii_lower(char16_t c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_word(char16_t c) {
  return is_ascii_lower(c) || is_ascii_upper(c) || is_digit(c) || c == '_';
}

constexpr bool is_html_space(char16_t c) {
  return c <= ' ' && (c == ' ' || c == '\n' || c == '\t' || c == '\r' || c == '\f');
}

constexpr bool is_js_line_end(char16_t c) { return c == '\n' || c == '\r' || c == 0x2028 || c == 0x2029; }

/// What `String.prototype.trim` removes.
constexpr bool is_js_space(char16_t c) {
  if (c < 0xA0) return c == ' ' || (c >= '\t' && c <= '\r');
  return c == 0xA0 || c == 0x1680 || (c >= 0x2000 && c <= 0x200A) || c == 0x2028 || c == 0x2029 ||
         c == 0x202F || c == 0x205F || c == 0x3000 || c == 0xFEFF;
}

template <bool (*is_space)(char16_t) = is_js_space>
constexpr Range trimmed(Text text, Range range) {
  while (range.start < range.end && is_space(text[range.start])) ++range.start;
  while (range.start < range.end && is_space(text[range.end - 1])) --range.end;
  return range;
}

template <bool (*is_space)(char16_t) = is_js_space>
constexpr Text trim(Text text) {
  return slice(text, trimmed<is_space>(text, {0, length(text)}));
}

inline uint32_t hash(Text text) {
  uint32_t value = 2166136261U;
  for (const char16_t c : text) value = (value ^ c) * 16777619U;
  return value;
}

}  // namespace vtc
