#include "sfc/content.hpp"

#include "support/scan.hpp"

namespace vtc::sfc {
namespace {

/// Calls `action` with each line, without its `\n` or `\r\n`, until it returns false.
template <class Action>
void for_each_line(Text text, Action action) {
  for (Offset start = 0; start <= text.size();) {
    const Offset end = scan(text, start, any_of('\n'));
    const bool has_return = end < text.size() && end > start && text[end - 1] == '\r';
    if (!action(Range{start, has_return ? end - 1 : end})) return;
    start = end + 1;
  }
}

/// Nothing if the first line with text is not indented.
std::optional<Offset> shared_indent(Text text) {
  std::optional<Offset> shared = kNowhere;
  char16_t unit = 0;
  for_each_line(text, [&](Range line) {
    if (line.empty()) return true;
    const Text content = slice(text, line);
    if (unit == 0) {
      if (trim(content).empty()) return true;
      unit = content[0];
      if (unit != ' ' && unit != '\t') shared.reset();
      if (!shared) return false;
    }
    const Offset indent = scan(content, 0, [&](auto c) { return c != static_cast<uint16_t>(unit); });
    if (indent < *shared && !trim(content).empty()) shared = indent;
    return true;
  });
  return shared;
}

}  // namespace

void deindent(Block& block, Arena& arena) {
  const Text text = block.content;
  const std::optional<Offset> indent =
      text.empty() || !is_js_space(text[0]) ? std::nullopt : shared_indent(text);
  if (!indent) return;
  char16_t* const copy = arena.allocate<char16_t>(text.size() + 1);
  Offset size = 0;
  block.shifts = {};
  for_each_line(text, [&](Range line) {
    line.start += std::min(*indent, line.size());
    block.shifts.push(arena, {size, block.range.start + line.start});
    std::memcpy(copy + size, text.data() + line.start, size_t{line.size()} * 2);
    size += line.size();
    copy[size++] = '\n';
    return !arena.is_full();
  });
  block.content = {copy, size - 1};
}

void add_padding(Block& block, Text file, Options::Padding padding, Arena& arena) {
  const Text before = slice(file, 0, block.range.start);
  // Comments keep a linter from seeing empty lines in a script.
  const Text line = block.is_script() && block.language().empty() ? u"//\n" : u"\n";
  const bool keeps_columns = padding == Options::Padding::Spaces;
  const size_t lines =
      keeps_columns ? 0 : static_cast<size_t>(std::count(before.begin(), before.end(), u'\n'));
  const size_t size = (keeps_columns ? before.size() : lines * line.size()) + block.content.size();
  char16_t* const padded = arena.allocate<char16_t>(size);
  char16_t* out = padded;
  if (keeps_columns)
    out = std::transform(before.begin(), before.end(), out,
                         [](char16_t c) { return is_js_line_end(c) ? c : u' '; });
  for (size_t i = 0; i < lines; ++i) out = std::copy(line.begin(), line.end(), out);
  std::copy(block.content.begin(), block.content.end(), out);
  block.content = {padded, size};
}

}  // namespace vtc::sfc
