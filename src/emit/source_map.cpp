#include "emit/source_map.hpp"

#include "support/lines.hpp"

namespace vtc::emit {

void write_difference(Buffer& out, Offset value, Offset previous) {
  constexpr Text kDigits = u"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  uint32_t rest = value >= previous ? (value - previous) << 1 : (previous - value) << 1 | 1;
  for (; rest >= 32; rest >>= 5) out << kDigits[32 | (rest & 31)];
  out << kDigits[rest];
}

void write_mappings(Buffer& out, std::span<const Mapping> mappings, Text generated, Text original) {
  const LineIndex generated_lines(generated, true);
  const LineIndex original_lines(original);
  LineAndColumn last_to{0, 0};
  LineAndColumn last_from{0, 0};
  bool line_has_segment = false;
  bool is_open = false;
  for (size_t i = 0; i < mappings.size(); ++i) {
    // Of two at one place, such as an expression and its first name, the later is the more exact.
    if (i + 1 < mappings.size() && mappings[i + 1].generated == mappings[i].generated) continue;
    const LineAndColumn to = generated_lines.locate(mappings[i].generated);
    const bool is_mapped = mappings[i].original != kNowhere;
    if (!is_mapped && (!is_open || to.line != last_to.line)) continue;
    is_open = is_mapped;
    for (; last_to.line < to.line; last_to = {last_to.line + 1, 0}, line_has_segment = false) out << u';';
    if (line_has_segment) out << u',';
    write_difference(out, to.column, last_to.column);
    last_to = to;
    line_has_segment = true;
    if (!is_mapped) continue;
    const LineAndColumn from = original_lines.locate(mappings[i].original);
    out << u'A';
    write_difference(out, from.line, last_from.line);
    write_difference(out, from.column, last_from.column);
    last_from = from;
  }
}

}  // namespace vtc::emit
