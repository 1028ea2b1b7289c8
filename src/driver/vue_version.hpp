// The Vue that will run the code.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string_view>

namespace vtc {

struct VueVersion {
  uint8_t major = 2;
  uint8_t minor = 7;
  uint8_t patch = 16;

  friend constexpr auto operator<=>(VueVersion, VueVersion) = default;

  [[nodiscard]] constexpr bool is_supported() const { return major == 2 && *this >= VueVersion{2, 6, 10}; }
  /// Older runtimes take a slot's fallback as an array, and render nothing for a function.
  [[nodiscard]] constexpr bool calls_fallbacks() const { return *this >= VueVersion{2, 6, 13}; }
  /// Older compilers call a handler that has modifiers as `a.b($event)`, so their apps count on its `this`.
  [[nodiscard]] constexpr bool forwards_handler_arguments() const { return *this >= VueVersion{2, 6, 13}; }
  /// Older runtimes pass null for `_c` to a functional template's static trees.
  [[nodiscard]] constexpr bool passes_factory_to_static_trees() const { return *this >= VueVersion{2, 7, 4}; }
  /// Its toolchain has no Babel for templates, and parses nothing newer than ES2018.
  [[nodiscard]] constexpr bool has_old_toolchain() const { return *this < VueVersion{2, 7, 0}; }
};

/// Reads `2.6.14`, ignoring a suffix such as `-beta.1`. `2.7` is the default, and `2.6` is the oldest
/// supported release, whose code runs on the later ones too. Nothing if the text is no version.
template <class Unit>
constexpr std::optional<VueVersion> parse_vue_version(std::basic_string_view<Unit> text) {
  std::array<uint8_t, 3> parts{};
  size_t last = 0;
  bool has_digit = false;
  for (const Unit unit : text) {
    if (last == 2 && (unit == '-' || unit == '+')) break;
    if (unit == '.' && has_digit && last < 2) {
      ++last;
      has_digit = false;
      continue;
    }
    if (unit < '0' || unit > '9' || parts[last] > 9) return std::nullopt;
    parts[last] = static_cast<uint8_t>(parts[last] * 10 + (unit - '0'));
    has_digit = true;
  }
  if (!has_digit || last == 0) return std::nullopt;
  const VueVersion version{parts[0], parts[1], parts[2]};
  if (last == 1 && version == VueVersion{2, 6, 0}) return VueVersion{2, 6, 10};
  if (last == 1 && version == VueVersion{2, 7, 0}) return VueVersion{};
  return version;
}

}  // namespace vtc
