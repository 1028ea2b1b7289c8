// Turns offsets into lines and columns. Only reports and source maps need it, so the lexers count neither.
#pragma once

#include <algorithm>
#include <vector>

#include "support/scan.hpp"

namespace vtc {

/// Both count from 0; the column is in UTF-16 units.
struct LineAndColumn {
  Offset line;
  Offset column;
};

class LineIndex {
 public:
  /// In JavaScript, U+2028 and U+2029 also end a line.
  explicit LineIndex(Text text, bool is_javascript = false) : text_(text), is_javascript_(is_javascript) {
    for (Line line{0, 0}; advance(line, length(text));) {
      if (line.start - known_.back().start >= kLeastGap) known_.push_back(line);
    }
  }

  [[nodiscard]] LineAndColumn locate(Offset offset) const {
    Line line = std::partition_point(known_.begin(), known_.end(),
                                     [=](Line known) { return known.start <= offset; })[-1];
    const Offset end = std::min({offset, line.start + kLeastGap, length(text_)});
    for (Line next = line; advance(next, end) && next.start <= offset;) line = next;
    return {line.number, offset - line.start};
  }

 private:
  struct Line {
    Offset number;
    Offset start;
  };

  /// Lines that start closer than this to a known one are found again when needed, so that a text of nothing
  /// but line ends takes little memory.
  static constexpr Offset kLeastGap = 16;

  /// Moves on to the next line, if this one ends before `limit`.
  bool advance(Line& line, Offset limit) const {
    const auto is_line_end =
        any_of('\n', '\r', is_javascript_ ? 0x2028 : '\n', is_javascript_ ? 0x2029 : '\n');
    const Offset end = scan(slice(text_, 0, limit), std::min(line.start, limit), is_line_end);
    if (end == limit) return false;
    line = {line.number + 1, end + (starts_at(text_, end, u"\r\n") ? 2 : 1)};
    return true;
  }

  Text text_;
  bool is_javascript_;
  std::vector<Line> known_{{0, 0}};
};

}  // namespace vtc
