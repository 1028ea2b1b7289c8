#include "api/source_text.hpp"

#include <algorithm>

#include "api/utf8.hpp"

namespace vtc {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
constexpr Offset kMilestoneGap = 128;

}  // namespace

std::optional<size_t> SourceText::assign(std::string_view bytes) {
  bytes_ = bytes;
  shifts = {};
  text_.reset();
  reset_scratch(milestones_);
  size_t at = bytes.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0;
  milestones_.push_back({0, {at, 1, 1}});

  // Markup in UTF-16 can be valid UTF-8, with a NUL beside each letter.
  if (const size_t nul = bytes.substr(0, 2).find('\0'); nul != std::string_view::npos) return nul;

  while (at < bytes.size()) {
    const size_t line_end = std::min(bytes.find('\r', at), bytes.size());
    at += decode_utf8(bytes.substr(at, line_end - at), text_);
    if (at != line_end) return at;
    if (at == bytes.size()) break;
    text_ << u'\n';
    at += bytes.substr(at, 2) == "\r\n" ? 2 : 1;
  }
  return std::nullopt;
}

Span SourceText::locate_in_template(Range range) {
  if (range.start == kNowhere || range.end == kNowhere) return {};
  const Offset start = unshift(shifts, range.start);
  return locate({start, range.empty() ? start : unshift(shifts, range.end - 1) + 1});
}

Position SourceText::locate(Offset offset) {
  offset = offset == kNowhere ? 0 : std::min(offset, text_.size());
  while (milestones_.size() <= offset / kMilestoneGap) {
    Cursor next = milestones_.back();
    advance(next, static_cast<Offset>(milestones_.size()) * kMilestoneGap);
    milestones_.push_back(next);
  }
  Cursor cursor = milestones_[offset / kMilestoneGap];
  advance(cursor, offset);
  return cursor.position;
}

void SourceText::advance(Cursor& cursor, Offset unit) const {
  Position at = cursor.position;
  for (const char16_t c : slice(text(), cursor.unit, unit)) {
    if (c == '\n') {
      at = {at.offset + (bytes_.substr(at.offset, 2) == "\r\n" ? 2 : 1), at.line + 1, 1};
      continue;
    }
    ++at.column;
    // The second half of a surrogate pair takes all four bytes, so that no offset splits a character.
    at.offset += c < 0x80 ? 1 : c < 0x800 ? 2 : (c & 0xF800) != 0xD800 ? 3 : c < 0xDC00 ? 0 : 4;
  }
  cursor = {unit, at};
}

}  // namespace vtc
