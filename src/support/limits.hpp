// The stated limits. docs/limits.md tells users about them. Lengths are in UTF-16 units.
#pragma once

#include <cstddef>
#include <cstdint>

namespace vtc {

inline constexpr uint32_t kMaxElementDepth = 2000;
inline constexpr uint32_t kMaxExpressionDepth = 500;
/// Every input of 64 MiB or less fits, in any encoding.
inline constexpr uint32_t kMaxInputLength = 64U << 20;
inline constexpr uint32_t kMaxOutputLength = 80'000'000;
/// Of errors, and of tips.
inline constexpr uint32_t kMaxMessages = 10'000;

/// Tags, attributes, texts, comments and interpolations.
inline constexpr uint32_t kMaxNodes = 3'000'000;

// Nodes differ widely in what they cost, so memory has limits too. Both count the input twice, since the
// caller has a copy.
inline constexpr size_t kMaxBytesWithTree = size_t{480} << 20;
inline constexpr size_t kMaxBytesWithOutput = size_t{820} << 20;

// Memory is checked between nodes. These bound what one node can take before that.

/// The attributes of a tag, the interpolations of a text, and the blocks of a file with their attributes.
inline constexpr uint32_t kMaxParts = 250'000;
/// Of an expression, and of a tag without the values that are only copied.
inline constexpr uint32_t kMaxCodeLength = 4'000'000;
inline constexpr uint32_t kMaxExpressionTokens = 1'000'000;

}  // namespace vtc
