// Searches eight UTF-16 units at a time. The compiler lowers the vectors to SSE2, NEON or WebAssembly SIMD.
#pragma once

#include <array>
#include <bit>

#include "support/text.hpp"

namespace vtc {

using Units = uint16_t __attribute__((vector_size(16)));
inline constexpr ptrdiff_t kUnitsPerVector = 8;

inline Units load_units(const char16_t* at) {
  Units units;
  std::memcpy(&units, at, sizeof units);
  return units;
}

/// The index of the first lane that a comparison set, or kUnitsPerVector.
template <class Lanes>
inline int first_lane(Lanes lanes) {
#ifdef __SSE2__
  using Bytes = char __attribute__((vector_size(16)));
  return std::countr_zero(static_cast<unsigned>(__builtin_ia32_pmovmskb128((Bytes)lanes)) | 0x10000U) / 2;
#else
  const auto halves = std::bit_cast<std::array<uint64_t, 2>>(lanes);
  return halves[0] != 0 ? std::countr_zero(halves[0]) / 16 : 4 + std::countr_zero(halves[1]) / 16;
#endif
}

/// The first unit in [at, end) that matches, or `end`. `matches` must take one unit or a vector of them,
/// so it joins comparisons with `|` and `&`.
template <class Matches>
inline const char16_t* scan(const char16_t* at, const char16_t* end, Matches matches) {
  if (end - at < kUnitsPerVector) {
    while (at != end && !matches(static_cast<uint16_t>(*at))) ++at;
    return at;
  }
  // The last vector overlaps units that are known not to match.
  for (const char16_t* const last = end - kUnitsPerVector; at < last; at += kUnitsPerVector) {
    const int lane = first_lane(matches(load_units(at)));
    if (lane < kUnitsPerVector) return at + lane;
  }
  at = end - kUnitsPerVector;
  return at + first_lane(matches(load_units(at)));
}

template <class Matches>
inline Offset scan(Text text, Offset from, Matches matches) {
  return static_cast<Offset>(scan(text.data() + from, text.data() + text.size(), matches) - text.data());
}

template <class... Unit>
inline auto any_of(Unit... units) {
  return [=](auto c) { return ((c == static_cast<uint16_t>(units)) | ...); };
}

template <class... Unit>
inline bool contains(Text text, Unit... units) {
  return scan(text, 0, any_of(units...)) != text.size();
}

inline bool starts_at(Text text, Offset at, Text prefix) {
  if (text.size() - at < prefix.size()) return false;
  for (size_t i = 0; i < prefix.size(); ++i) {
    if (text[at + i] != prefix[i]) return false;
  }
  return true;
}

/// Where the non-empty `needle` first stands at or after `from`, or kNowhere.
inline Offset find(Text text, Offset from, Text needle) {
  for (; from < text.size(); ++from) {
    from = scan(text, from, any_of(needle[0]));
    if (starts_at(text, from, needle)) return from;
  }
  return kNowhere;
}

}  // namespace vtc
