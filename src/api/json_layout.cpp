#include "api/json_layout.hpp"

#include <algorithm>

#include "support/limits.hpp"

namespace vtc {

Offset string_literal_end(Text code, Offset start) {
  Offset at = start + 1;
  while (at < code.size() && code[at] != code[start]) at += code[at] == '\\' ? 2 : 1;
  return std::min(at + 1, length(code));
}

void write_indented(Buffer& out, Text json) {
  size_t depth = 0;
  const auto new_line = [&] {
    // Deeper lines are not indented further, so that the size stays linear.
    constexpr size_t kDeepestIndent = 60;
    const size_t indent = std::min(depth, kDeepestIndent) * 2;
    out << u'\n';
    out.commit(std::fill_n(out.room(indent), indent, u' '));
  };
  const auto is_closer = [](char16_t c) { return c == '}' || c == ']'; };
  for (Offset at = 0; at < json.size() && out.size() <= kMaxOutputLength; ++at) {
    const char16_t c = json[at];
    if (is_closer(c)) {
      --depth;
      new_line();
    }
    out << c;
    if (c == '"') {
      const Offset end = string_literal_end(json, at);
      out << slice(json, at + 1, end);
      at = end - 1;
    } else if (c == ':') {
      out << u' ';
    } else if (c == ',') {
      new_line();
    } else if ((c == '{' || c == '[') && is_closer(json[at + 1])) {
      out << json[++at];
    } else if (c == '{' || c == '[') {
      ++depth;
      new_line();
    }
  }
}

}  // namespace vtc
