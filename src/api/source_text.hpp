// A source as the core reads it: UTF-16, with no byte order mark and with LF for every line end.
#pragma once

#include "support/buffer.hpp"
#include "support/locator.hpp"
#include "vtc/vtc.hpp"

namespace vtc {

class SourceText {
 public:
  /// Returns the offset of the first byte that is not UTF-8, if any; the text then ends before it.
  /// `bytes` must outlive the calls that follow.
  std::optional<size_t> assign(std::string_view bytes);

  [[nodiscard]] Text text() const { return text_.view(); }

  /// From the text back to the bytes. The time for any number of calls is linear.
  Span locate(Range range) { return {locate(range.start), locate(range.end)}; }
  Position locate(Offset offset);
  /// As `locate`, for a range of the template.
  Span locate_in_template(Range range);

  /// Leads from offsets in the template to offsets in the text; empty if the text is the template.
  std::span<const Shift> shifts;

 private:
  struct Cursor {
    Offset unit;
    Position position;
  };

  void advance(Cursor& cursor, Offset unit) const;

  std::string_view bytes_;
  Buffer text_;
  std::vector<Cursor> milestones_;
};

}  // namespace vtc
