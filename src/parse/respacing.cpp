#include "parse/respacing.hpp"

#include "support/quote.hpp"

namespace vtc::parse {

Text squeeze_between_tokens(Context& context, Text text, std::span<const Range> significant) {
  List<Shift> shifts;
  char16_t* const copy = context.arena.allocate<char16_t>(text.size());
  Offset size = 0;
  for (Offset at = 0; at < text.size();) {
    if (!is_html_space(text[at])) {
      copy[size++] = text[at++];
      continue;
    }
    Offset end = at;
    while (end < text.size() && is_html_space(text[end])) ++end;
    while (!significant.empty() && significant.front().end <= at) significant = significant.subspan(1);
    if (!significant.empty() && significant.front().start < end) {
      size = static_cast<Offset>(std::copy(text.begin() + at, text.begin() + end, copy + size) - copy);
    } else {
      copy[size++] = ' ';
      if (end - at > 1) shifts.push(context.arena, {size, end});
    }
    at = end;
  }
  context.locator.add_copy({copy, size}, text, shifts.span());
  return {copy, size};
}

Text escape_separators(Context& context, Text text, std::span<const Range> significant) {
  Buffer copy;
  List<Shift> shifts;
  Offset copied = 0;
  for (const Range token : significant) {
    for (Offset at = token.start; at < token.end && (text[token.start] == '\'' || text[token.start] == '"');
         ++at) {
      if (text[at] == '\\') {
        ++at;
      } else if ((text[at] | 1) == 0x2029) {
        write_escaped(copy << slice(text, copied, at), text.substr(at, 1), Quoting::JsonAndEs5);
        copied = at + 1;
        shifts.push(context.arena, {copy.size(), copied});
      }
    }
  }
  const Text escaped = context.arena.copy((copy << slice(text, copied)).view());
  context.locator.add_copy(escaped, text, shifts.span());
  return escaped;
}

}  // namespace vtc::parse
