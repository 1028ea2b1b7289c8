#include "sfc/line_map.hpp"

#include "emit/source_map.hpp"
#include "support/scan.hpp"

namespace vtc::sfc {
namespace {

/// `//` is what pads a script.
bool is_blank_line(Text line) {
  if (line.starts_with(u"//")) line.remove_prefix(2);
  return std::all_of(line.rbegin(), line.rend(), is_js_space);
}

}  // namespace

void LineMapper::write(Buffer& out, const Block& block) {
  const Text skipped = slice(file_, std::exchange(counted_, block.range.start), block.range.start);
  if (!is_padded_) first_line_ += static_cast<Offset>(std::count(skipped.begin(), skipped.end(), u'\n'));
  const Text content = block.content;
  Offset written_lines = 0;
  Offset last_original = 0;
  for (Offset start = 0, line = 0; start < content.size(); ++line) {
    const Offset end = scan_bytes(content, start, any_byte_of('\n'));
    if (is_blank_line(slice(content, std::exchange(start, end + 1), end))) continue;
    for (; written_lines < line; ++written_lines) out << u';';
    emit::write_difference(out << u"AA", first_line_ + line, last_original);
    out << u'A';
    last_original = first_line_ + line;
  }
}

}  // namespace vtc::sfc
