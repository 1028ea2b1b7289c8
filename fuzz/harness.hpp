// What the fuzz targets share: how bytes become options and text, and the checks on any result.
#pragma once

#include <vector>

#include "driver/pipeline.hpp"

namespace vtc::fuzz {

/// The low four bits of each of the first four bytes choose options, so "0000" chooses the defaults. The rest
/// is the text, in UTF-8.
class Input {
 public:
  Input(const uint8_t* bytes, size_t size);

  [[nodiscard]] Text text() const { return {units_.data(), units_.size()}; }
  /// Uses up the next `bits` option bits.
  unsigned choose(unsigned bits = 1);
  bool flag() { return choose() != 0; }

 private:
  unsigned options_ = 0;
  /// Has no spare room, so that the sanitizer sees a read past the end.
  std::vector<char16_t> units_;
};

/// Aborts with the claim if it does not hold.
void require(bool holds, const char* claim);
void require_inside(Range range, Text text);

/// The options that all forms of output have. Uses ten bits.
Settings choose_settings(Input& input);

/// Their ranges lie in the source, in order, and their messages can be written.
void check_findings(const Pipeline& pipeline, Text source);

/// The code is a valid function body. The facts hold until the next call.
const js::Facts& require_javascript(Text code);

}  // namespace vtc::fuzz
