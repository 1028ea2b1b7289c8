// Boost.Test cannot print UTF-16, so tests compare narrow text.
#pragma once

#include <string>

#include "support/text.hpp"

/// A unit past ASCII becomes `<decimal>`.
inline std::string ascii(vtc::Text text) {
  std::string narrow;
  for (const char16_t unit : text) {
    narrow += unit < 0x80 ? std::string(1, static_cast<char>(unit)) : "<" + std::to_string(unit) + ">";
  }
  return narrow;
}
