// Searches eight UTF-16 units at a time. The compiler lowers the vectors to SSE2, NEON or WebAssembly SIMD.
#pragma once

#include <array>
#include <bit>

#include "support/text.hpp"

#if defined(__SSE2__)
#include <emmintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

namespace vtc {

using Units = uint16_t __attribute__((vector_size(16)));
inline constexpr ptrdiff_t kUnitsPerVector = 8;

constexpr uint8_t to_byte(char16_t unit) { return unit < 0xFF ? static_cast<uint8_t>(unit) : 0xFF; }

/// Holds all `count` units at `at`, for a count from 1 to 7, some of them twice. It reads nothing else.
inline Units load_few(const char16_t* at, size_t count) {
  using Words = uint64_t __attribute__((vector_size(16)));
  if (count >= 4) return (Units)Words{load<uint64_t>(at), load<uint64_t>(at + count - 4)};
  const uint64_t word =
      at[0] * uint64_t{0x10001} | uint64_t{at[count / 2]} << 32 | uint64_t{at[count - 1]} << 48;
  return (Units)Words{word, word};
}

using Bytes = uint8_t __attribute__((vector_size(16)));

/// One bit for each byte of a comparison's result.
template <class Lanes>
inline unsigned byte_mask(Lanes lanes) {
#if defined(__SSE2__)
  return static_cast<unsigned>(_mm_movemask_epi8((__m128i)lanes));
#elif defined(__wasm_simd128__)
  return wasm_i8x16_bitmask((v128_t)lanes);
#else
  const auto halves = std::bit_cast<std::array<uint64_t, 2>>(lanes);
  const auto gather = [](uint64_t half) {
    return static_cast<unsigned>((half & 0x0101010101010101) * 0x0102040810204080 >> 56);
  };
  return gather(halves[0]) | gather(halves[1]) << 8;
#endif
}

/// The index of the first lane that a comparison of Units set, or kUnitsPerVector.
template <class Lanes>
inline int first_lane(Lanes lanes) {
  return std::countr_zero(byte_mask(lanes) | 0x10000U) / 2;
}

/// `to_byte` of sixteen units.
inline Bytes load_bytes(const char16_t* at) {
#if defined(__SSE2__)
  // Packing saturates signed numbers, so the units are clamped first.
  const auto clamped = [](__m128i units) {
    return _mm_sub_epi16(units, _mm_subs_epu16(units, _mm_set1_epi16(0xFF)));
  };
  return (Bytes)_mm_packus_epi16(clamped(load<__m128i>(at)), clamped(load<__m128i>(at + kUnitsPerVector)));
#elif defined(__wasm_simd128__)
  const auto clamped = [](v128_t units) { return wasm_u16x8_min(units, wasm_i16x8_splat(0xFF)); };
  return (Bytes)wasm_u8x16_narrow_i16x8(clamped(load<v128_t>(at)),
                                        clamped(load<v128_t>(at + kUnitsPerVector)));
#else
  Bytes bytes{};
  for (int i = 0; i < 2 * kUnitsPerVector; ++i) bytes[i] = to_byte(at[i]);
  return bytes;
#endif
}

/// The first unit in [at, end) that matches, or `end`. `matches` must take one unit or a vector of them,
/// so it joins comparisons with `|` and `&`.
template <class Matches>
inline const char16_t* scan(const char16_t* at, const char16_t* end, Matches matches) {
  if (end - at < kUnitsPerVector) {
    if (at == end || first_lane(matches(load_few(at, static_cast<size_t>(end - at)))) == kUnitsPerVector)
      return end;
    while (at != end && !matches(static_cast<uint16_t>(*at))) ++at;
    return at;
  }
  // The last vector overlaps units that are known not to match.
  for (const char16_t* const last = end - kUnitsPerVector; at < last; at += kUnitsPerVector) {
    const int lane = first_lane(matches(load<Units>(at)));
    if (lane < kUnitsPerVector) return at + lane;
  }
  at = end - kUnitsPerVector;
  return at + first_lane(matches(load<Units>(at)));
}

template <class Matches>
inline Offset scan(Text text, Offset from, Matches matches) {
  return static_cast<Offset>(scan(text.data() + from, text.data() + text.size(), matches) - text.data());
}

/// As `scan`, at twice the width, for long texts in which ASCII is all that matters. `matches` sees one byte
/// or a vector of them; a unit past Latin-1 arrives as 0xFF. `at` points into `text`.
template <class Matches>
[[gnu::always_inline]] inline const char16_t* scan_bytes(Text text, const char16_t* at, Matches matches) {
  constexpr ptrdiff_t kWidth = 2 * kUnitsPerVector;
  const char16_t* const end = text.data() + text.size();
  if (text.size() < kWidth) [[unlikely]] {
    while (at != end && !matches(to_byte(*at))) ++at;
    return at;
  }
  for (; end - at > kWidth; at += kWidth) {
    const unsigned found = byte_mask(matches(load_bytes(at)));
    if (found != 0) [[likely]]
      return at + std::countr_zero(found);
  }
  // The last vector starts early, and its lanes before `at` are shifted out.
  const unsigned found = byte_mask(matches(load_bytes(end - kWidth))) | 1U << kWidth;
  return at + std::countr_zero(found >> (kWidth - (end - at)));
}

template <class Matches>
[[gnu::always_inline]] inline Offset scan_bytes(Text text, Offset from, Matches matches) {
  return static_cast<Offset>(scan_bytes(text, text.data() + from, matches) - text.data());
}

template <class... Unit>
inline auto any_of(Unit... units) {
  return [=](auto c) { return ((c == static_cast<uint16_t>(units)) | ...); };
}

/// For `scan_bytes`. A unit past Latin-1 matches all others that are.
template <class... Unit>
inline auto any_byte_of(Unit... units) {
  return [=](auto c) { return ((c == to_byte(static_cast<char16_t>(units))) | ...); };
}

/// For `scan`: whether a unit lies outside `first` to `last`.
template <class Unit>
inline auto is_outside(Unit c, uint8_t first, uint8_t last) {
  return static_cast<Unit>(c - first) > static_cast<uint8_t>(last - first);
}

inline constexpr auto is_not_html_space = [](auto c) {
  return (c != ' ') & (c != '\n') & (c != '\t') & (c != '\r') & (c != '\f');
};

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
    from = text.size() < 32 ? scan(text, from, any_of(needle[0]))
                            : scan_bytes(text, from, any_byte_of(needle[0]));
    if (starts_at(text, from, needle)) return from;
  }
  return kNowhere;
}

}  // namespace vtc
