// Says where a piece of text stood in the template. Most text is a slice of the source, so its address tells;
// decoded and squeezed copies are registered with the shifts that the edit made.
#pragma once

#include <map>

#include "support/arena.hpp"

namespace vtc {

/// From `at` in an edited copy onwards, the text came from `from` in the original.
struct Shift {
  Offset at;
  Offset from;
};

Offset unshift(std::span<const Shift> shifts, Offset at);

class Locator {
 public:
  void reset(Text source) {
    source_ = source;
    if (!copies_.empty()) copies_.clear();
  }

  /// `copy` and `shifts` must outlive the compile.
  void add_copy(Text copy, Text original, std::span<const Shift> shifts) {
    copies_.emplace(copy.data(), Copy{length(copy), original, shifts});
  }

  /// The offset in the source of `text[at]`, or kNowhere for text that came from elsewhere.
  [[nodiscard]] Offset origin(Text text, Offset at = 0) const {
    const uintptr_t offset = (address(text.data()) - address(source_.data())) / 2;
    return offset <= source_.size() ? static_cast<Offset>(offset) + at : origin_in_copy(text.data(), at);
  }

  [[nodiscard]] Range range(Text text) const { return {origin(text), origin(text, length(text))}; }

 private:
  struct Copy {
    Offset size;
    Text original;
    std::span<const Shift> shifts;
  };

  static uintptr_t address(const char16_t* pointer) { return reinterpret_cast<uintptr_t>(pointer); }
  [[nodiscard]] Offset origin_in_copy(const char16_t* text, Offset at) const;

  Text source_;
  std::map<const char16_t*, Copy> copies_;
};

}  // namespace vtc
