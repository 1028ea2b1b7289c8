// The Vue that will run the code.
#pragma once

#include <compare>
#include <cstdint>

namespace vtc::ast {

struct VueVersion {
  uint8_t major = 2;
  uint8_t minor = 7;
  uint8_t patch = 16;

  friend constexpr auto operator<=>(VueVersion, VueVersion) = default;

  [[nodiscard]] constexpr bool is_supported() const { return major == 2 && *this >= VueVersion{2, 6, 10}; }
  /// Older runtimes take a slot's fallback as an array, and render nothing for a function.
  [[nodiscard]] constexpr bool calls_fallbacks() const { return *this >= VueVersion{2, 6, 13}; }
  /// Its toolchain has no Babel for templates, and parses nothing newer than ES2018.
  [[nodiscard]] constexpr bool has_old_toolchain() const { return *this < VueVersion{2, 7, 0}; }
};

}  // namespace vtc::ast
