// The stated limits. docs/limits.md tells users about them.
#pragma once

#include <cstdint>

namespace vtc {

inline constexpr uint32_t kMaxElementDepth = 2000;
inline constexpr uint32_t kMaxExpressionDepth = 500;
/// In UTF-16 units, so every input of 64 MiB or less fits in any encoding.
inline constexpr uint32_t kMaxInputLength = 64U << 20;
/// A little less than the longest string that V8 can make.
inline constexpr uint32_t kMaxOutputLength = 500'000'000;

}  // namespace vtc
