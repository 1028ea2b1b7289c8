// The stated limits. docs/limits.md tells users about them.
#pragma once

#include <cstdint>

namespace vtc {

inline constexpr uint32_t kMaxElementDepth = 2000;
inline constexpr uint32_t kMaxExpressionDepth = 500;
/// In UTF-16 units, so every input of 64 MiB or less fits in any encoding.
inline constexpr uint32_t kMaxInputLength = 64U << 20;

}  // namespace vtc
