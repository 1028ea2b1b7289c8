// The source map of a block, which leads from the start of each line to that line of the file.
#pragma once

#include "sfc/blocks.hpp"

namespace vtc::sfc {

class LineMapper {
 public:
  LineMapper(Text file, Options::Padding padding)
      : file_(file), is_padded_(padding != Options::Padding::None) {}

  /// Writes the `mappings`. Blocks have to come in the order of the file.
  void write(Buffer& out, const Block& block);

 private:
  Text file_;
  bool is_padded_;
  /// Where the last block started, and in which line.
  Offset counted_ = 0;
  Offset first_line_ = 0;
};

}  // namespace vtc::sfc
