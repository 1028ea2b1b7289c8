#include "support/quote.hpp"

#include "support/limits.hpp"
#include "support/scan.hpp"

namespace vtc {
namespace {

void write_unit_escape(Buffer& out, char16_t unit) {
  constexpr Text kHexDigits = u"0123456789abcdef";
  out << u"\\u";
  for (int shift = 12; shift >= 0; shift -= 4) out << kHexDigits[(unit >> shift) & 15];
}

/// Writes the unit at `at`, which may need an escape, and returns how many units that took.
Offset write_special(Buffer& out, Text text, Offset at, Quoting quoting) {
  const char16_t unit = text[at];
  switch (unit) {
    case '"': out << Text(quoting == Quoting::Html ? u"&quot;" : u"\\\""); return 1;
    case '<': out << u"&lt;"; return 1;
    case '>': out << u"&gt;"; return 1;
    case '&': out << u"&amp;"; return 1;
    case '\\': out << u"\\\\"; return 1;
    case '\n': out << u"\\n"; return 1;
    case '\r': out << u"\\r"; return 1;
    case '\t': out << u"\\t"; return 1;
    case '\b': out << u"\\b"; return 1;
    case '\f': out << u"\\f"; return 1;
    default: break;
  }
  if ((unit & 0xFC00) == 0xD800 && at + 1 < text.size() && (text[at + 1] & 0xFC00) == 0xDC00) {
    out << unit << text[at + 1];
    return 2;
  }
  const bool is_separator = unit == 0x2028 || unit == 0x2029;
  if (unit < ' ' || (is_separator ? quoting == Quoting::JsonAndEs5 : quoting != Quoting::Name)) {
    write_unit_escape(out, unit);
  } else {
    out << unit;
  }
  return 1;
}

template <class IsSpecial>
[[gnu::noinline]] void write_runs(Buffer& out, Text text, Quoting quoting, IsSpecial is_special) {
  for (Offset at = 0; at < text.size() && out.size() <= kMaxOutputLength;) {
    const Offset special = scan(text, at, is_special);
    out << slice(text, at, special);
    if (special == text.size()) return;
    at = special + write_special(out, text, special, quoting);
  }
}

/// Copies the text while looking for escapes, and fails if it finds any.
template <class IsSpecial>
inline bool copy_plain(char16_t* to, Text text, IsSpecial is_special) {
  const char16_t* const from = text.data();
  const size_t size = text.size();
  if (size >= kUnitsPerVector) {
    const auto copy = [&](size_t at) {
      const auto units = load<Units>(from + at);
      std::memcpy(to + at, &units, sizeof units);
      return is_special(units);
    };
    auto found = copy(0) | copy(size - kUnitsPerVector);
    for (size_t at = kUnitsPerVector; at + kUnitsPerVector < size; at += kUnitsPerVector) found |= copy(at);
    return first_lane(found) == kUnitsPerVector;
  }
  if (size == 0) return true;
  copy_short(to, text);
  return first_lane(is_special(load_few(from, size))) == kUnitsPerVector;
}

constexpr auto is_special_in_string = [](auto c) {
  return (c < ' ') | (c == '"') | (c == '\\') | ((c & 0xF800) == 0xD800) | ((c & 0xFFFE) == 0x2028);
};
constexpr auto is_special_in_html = [](auto c) {
  return is_special_in_string(c) | (c == '<') | (c == '>') | (c == '&');
};

template <class IsSpecial>
inline void write_with(Buffer& out, Text text, Quoting quoting, IsSpecial is_special) {
  char16_t* const to = out.room(text.size());
  if (copy_plain(to, text, is_special)) return out.commit(to + text.size());
  write_runs(out, text, quoting, is_special);
}

}  // namespace

void write_escaped(Buffer& out, Text text, Quoting quoting) {
  if (quoting == Quoting::Html) return write_with(out, text, quoting, is_special_in_html);
  write_with(out, text, quoting, is_special_in_string);
}

}  // namespace vtc
