#include "cli/code_frame.hpp"

#include <utf8.h>

#include <algorithm>

namespace vtc::cli {
namespace {

constexpr uint32_t kReplacement = 0xFFFD;
constexpr size_t kTabWidth = 4;
/// How many characters of a long line are shown before the place, and from it on.
constexpr size_t kShownBefore = 60;
constexpr size_t kShownAfter = 80;

/// Takes one character off the front.
uint32_t take_printable(std::string_view& text) {
  const char* at = text.data();
  const char* const end = at + std::min<size_t>(text.size(), 4);
  const bool is_valid = static_cast<uint8_t>(*at) < 0x80 || utf8::find_invalid(at, end) != at;
  const uint32_t c = is_valid ? utf8::unchecked::next(at) : kReplacement;
  text.remove_prefix(is_valid ? static_cast<size_t>(at - text.data()) : 1);
  const bool is_control = c < ' ' || (c >= 0x7F && c < 0xA0);
  const bool moves_text = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
  return is_control || moves_text ? kReplacement : c;
}

struct WidthRun {
  uint32_t first;
  uint8_t width;
};

constexpr WidthRun kWidthRuns[] = {
#include "cli/widths.inc"
};

/// In terminal cells. Windows has no wcwidth, and elsewhere it depends on the locales that are installed.
size_t width_of(uint32_t c) {
  const auto has_started = [c](WidthRun run) { return run.first <= c; };
  return c < 0x80 ? 1
                  : std::partition_point(std::begin(kWidthRuns), std::end(kWidthRuns), has_started)[-1].width;
}

/// Returns the width.
size_t append_code(std::string& out, std::string_view code) {
  size_t width = 0;
  while (!code.empty()) {
    if (code.front() == '\t') {
      out.append(kTabWidth, ' ');
      width += kTabWidth;
      code.remove_prefix(1);
    } else {
      const uint32_t c = take_printable(code);
      utf8::unchecked::append(c, std::back_inserter(out));
      width += width_of(c);
    }
  }
  return width;
}

bool is_line_end(char c) { return c == '\n' || c == '\r'; }

/// The part of the line around `at` that is shown.
struct Excerpt {
  size_t start;
  size_t end;
  bool is_cut_before;
  bool is_cut_after;

  Excerpt(std::string_view source, size_t at) : start(at), end(at) {
    const size_t first = source.starts_with("\xEF\xBB\xBF") ? 3 : 0;
    const auto has_more_before = [&] { return start > first && !is_line_end(source[start - 1]); };
    const auto has_more_after = [&] { return end < source.size() && !is_line_end(source[end]); };
    for (size_t count = 0; count < kShownBefore && has_more_before();) {
      if ((source[--start] & 0xC0) != 0x80) ++count;
    }
    for (size_t count = 0; count < kShownAfter && has_more_after(); ++count) {
      std::string_view rest = source.substr(end);
      take_printable(rest);
      end = source.size() - rest.size();
    }
    is_cut_before = has_more_before();
    is_cut_after = has_more_after();
  }
};

}  // namespace

std::string printable(std::string_view text) {
  std::string out;
  while (!text.empty()) utf8::unchecked::append(take_printable(text), std::back_inserter(out));
  return out;
}

void write_frame(std::string& out, const Diagnostic& diagnostic, std::string_view file_name,
                 std::optional<std::string_view> source, bool has_colour) {
  const bool is_error = diagnostic.severity == Severity::Error;
  const std::string_view accent = !has_colour ? "" : is_error ? "\x1B[1;31m" : "\x1B[1;33m";
  const std::string_view gutter = has_colour ? "\x1B[1;34m" : "";
  const std::string_view bold = has_colour ? "\x1B[0;1m" : "";
  const std::string_view plain = has_colour ? "\x1B[0m" : "";
  const auto write = [&](const auto&... parts) { (out.append(parts), ...); };

  write(accent, is_error ? "error[" : "tip[", diagnostic.code, "]", bold, ": ", printable(diagnostic.summary),
        plain);
  write("\n", gutter, " --> ", plain, printable(file_name));
  if (!source) return write("\n", gutter, "   = ", plain, diagnostic.advice, "\n\n");

  const auto& [start, end] = diagnostic.span;
  const std::string line = std::to_string(start.line);
  const std::string margin(std::max<size_t>(line.size(), 2), ' ');
  write(":", line, ":", std::to_string(start.column), "\n", gutter, margin.substr(line.size()), line, " | ",
        plain);

  const Excerpt shown(*source, start.offset);
  const size_t marked_end = std::clamp(end.offset, start.offset, shown.end);
  size_t indent = append_code(out, shown.is_cut_before ? "..." : "");
  indent += append_code(out, source->substr(shown.start, start.offset - shown.start));
  const size_t width = append_code(out, source->substr(start.offset, marked_end - start.offset));
  append_code(out, source->substr(marked_end, shown.end - marked_end));
  write(shown.is_cut_after ? "...\n" : "\n", gutter, margin, " | ", std::string(indent, ' '), accent,
        std::string(std::max<size_t>(width, 1), '^'), " ", diagnostic.advice, plain, "\n\n");
}

}  // namespace vtc::cli
