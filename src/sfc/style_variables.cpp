#include "sfc/style_variables.hpp"

#include "support/scan.hpp"

namespace vtc::sfc {
namespace {

constexpr Text kBindFunction = u"v-bind";

Text without_comments(Text style, Arena& arena) {
  char16_t* const kept = arena.allocate<char16_t>(style.size());
  char16_t* out = kept;
  for (;;) {
    const Offset open = find(style, 0, u"/*");
    const Offset close = open == kNowhere ? kNowhere : find(style, open + 2, u"*/");
    out = std::copy_n(style.begin(), close == kNowhere ? style.size() : open, out);
    if (close == kNowhere) return {kept, static_cast<size_t>(out - kept)};
    style.remove_prefix(close + 2);
  }
}

/// The next `v-bind(`, or an empty range at the end.
Range find_bind_call(Text style, Offset from) {
  for (Offset start = from; (start = find(style, start, kBindFunction)) != kNowhere; ++start) {
    Offset end = start + length(kBindFunction);
    while (end < style.size() && is_js_space(style[end])) ++end;
    if (starts_at(style, end, u"(")) return {start, end + 1};
  }
  return {length(style), length(style)};
}

/// What stands before the `)` that closes the call, without the quotes around it.
std::optional<Text> read_bind_argument(Text rest) {
  uint32_t depth = 0;
  for (Offset at = 0; (at = scan(rest, at, any_of('(', ')', '"', '\''))) < rest.size(); ++at) {
    if (rest[at] == '(') {
      ++depth;
    } else if (rest[at] != ')') {
      at = scan(rest, at + 1, any_of(rest[at]));
      if (at == rest.size()) break;
    } else if (depth-- == 0) {
      const Text argument = trim(rest.substr(0, at));
      const bool is_quoted =
          (argument.starts_with('"') || argument.starts_with('\'')) && argument.back() == argument.front();
      return is_quoted ? argument.substr(1, argument.size() - 2) : argument;
    }
  }
  return std::nullopt;
}

}  // namespace

List<Text> find_style_variables(const List<Block>& blocks, Arena& arena) {
  List<Text> variables;
  NameStack seen;
  for (const Block& block : blocks) {
    if (block.kind != Block::Kind::Style || find(block.content, 0, kBindFunction) == kNowhere) continue;
    const Text style = without_comments(block.content, arena);
    // An argument ends before the next call, so that one which is never closed is read only once.
    for (Range call = find_bind_call(style, 0); !call.empty();) {
      const Range next = find_bind_call(style, call.end);
      const std::optional<Text> argument = read_bind_argument(slice(style, call.end, next.start));
      if (argument && seen.find(*argument) == kNowhere) seen.declare(variables.push(arena, *argument));
      call = next;
    }
  }
  return variables;
}

}  // namespace vtc::sfc
