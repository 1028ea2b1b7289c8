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
  explicit LineIndex(Text text, bool is_javascript = false) {
    const auto is_line_end = any_of('\n', '\r', is_javascript ? 0x2028 : '\n', is_javascript ? 0x2029 : '\n');
    for (Offset at = 0; (at = scan(text, at, is_line_end)) < text.size();) {
      at += starts_at(text, at, u"\r\n") ? 2 : 1;
      starts_.push_back(at);
    }
  }

  [[nodiscard]] LineAndColumn locate(Offset offset) const {
    const auto next = std::upper_bound(starts_.begin(), starts_.end(), offset);
    return {static_cast<Offset>(next - starts_.begin() - 1), offset - next[-1]};
  }

  [[nodiscard]] Offset line_count() const { return static_cast<Offset>(starts_.size()); }
  [[nodiscard]] Offset start_of(Offset line) const { return starts_[line]; }

 private:
  std::vector<Offset> starts_{0};
};

}  // namespace vtc
