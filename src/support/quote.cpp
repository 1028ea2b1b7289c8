#include "support/quote.hpp"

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
void write_runs(Buffer& out, Text text, Quoting quoting, IsSpecial is_special) {
  for (Offset at = 0; at < text.size();) {
    const Offset special = scan(text, at, is_special);
    out << slice(text, at, special);
    if (special == text.size()) return;
    at = special + write_special(out, text, special, quoting);
  }
}

}  // namespace

void write_escaped(Buffer& out, Text text, Quoting quoting) {
  constexpr auto is_special = [](auto c) {
    return (c < ' ') | (c == '"') | (c == '\\') | ((c & 0xF800) == 0xD800) | ((c & 0xFFFE) == 0x2028);
  };
  if (quoting == Quoting::Html) {
    write_runs(out, text, quoting,
               [=](auto c) { return is_special(c) | (c == '<') | (c == '>') | (c == '&'); });
  } else {
    write_runs(out, text, quoting, is_special);
  }
}

}  // namespace vtc
