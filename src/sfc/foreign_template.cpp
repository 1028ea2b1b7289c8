#include "sfc/foreign_template.hpp"

#include "html/lexer.hpp"
#include "support/scan.hpp"
#include "support/spelling.hpp"

namespace vtc::sfc {

/// A start or end tag named `template`, unless it closes itself.
std::optional<ForeignTemplates::Tag> ForeignTemplates::tag_at(Offset at) const {
  const html::Opener opener = html::lex_opener(file_, at);
  const bool is_end = opener.kind == html::Opener::Kind::EndTag;
  if (!is_end && opener.kind != html::Opener::Kind::StartTag) return std::nullopt;
  if (!same_ignoring_case(slice(file_, at + (is_end ? 2 : 1), opener.end), u"template")) return std::nullopt;
  const Offset end = scan(file_, opener.end, any_of('<', '>'));
  if (end == file_.size() || (is_end && file_[end] == '<')) return std::nullopt;
  if (!is_end && file_[end] == '>' && file_[end - 1] == '/') return std::nullopt;
  return Tag{{at, end + 1}, is_end};
}

/// An end tag within a line is a mention, if the next line that starts with `<` starts with another.
Range ForeignTemplates::skip_mention(Range end_tag) {
  if (starts_line(end_tag)) return end_tag;
  if (next_tag_line_ < end_tag.end) next_tag_line_ = find(file_, end_tag.end, u"\n<");
  const std::optional<Tag> next = next_tag_line_ == kNowhere ? std::nullopt : tag_at(next_tag_line_ + 1);
  return next && next->is_end ? next->range : end_tag;
}

std::optional<Range> ForeignTemplates::find_end(Offset start) {
  // If a start tag was a mention, the best end is one that leaves the fewest open, and then one that starts a
  // line.
  std::optional<Range> best;
  uint32_t best_rank = UINT32_MAX;
  uint32_t open = 0;
  for (Offset at = start; (at = find(file_, at, u"<")) != kNowhere; ++at) {
    const std::optional<Tag> tag = tag_at(at);
    if (!tag) continue;
    if (!tag->is_end) {
      ++open;
      continue;
    }
    if (open == 0 || has_unpaired_tag_) return skip_mention(tag->range);
    const uint32_t rank = --open * 2 + (starts_line(tag->range) ? 0 : 1);
    if (rank >= best_rank) continue;
    best_rank = rank;
    best = tag->range;
  }
  has_unpaired_tag_ = true;
  return best;
}

}  // namespace vtc::sfc
