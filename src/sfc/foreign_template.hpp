// Finds the end of a <template> block in another language than HTML, such as Pug. That is text in which
// <template> tags pair up. Its comments and strings are unknown, so a tag may also be a mere mention.
#pragma once

#include <optional>

#include "support/text.hpp"

namespace vtc::sfc {

/// Serves the blocks of one file, in order.
class ForeignTemplates {
 public:
  explicit ForeignTemplates(Text file) : file_(file) {}

  /// The end tag of the block whose content starts at `start`.
  std::optional<Range> find_end(Offset start);

 private:
  struct Tag {
    Range range;
    bool is_end;
  };

  [[nodiscard]] std::optional<Tag> tag_at(Offset at) const;
  [[nodiscard]] bool starts_line(Range tag) const { return file_[tag.start - 1] == '\n'; }
  Range skip_mention(Range end_tag);

  Text file_;
  // These two keep a file of many blocks from taking quadratic time.
  bool has_unpaired_tag_ = false;
  Offset next_tag_line_ = 0;
};

}  // namespace vtc::sfc
