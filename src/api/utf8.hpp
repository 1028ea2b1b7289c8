// Converts between the UTF-8 of files and users and the UTF-16 of the core.
#pragma once

#include <string>

#include "support/buffer.hpp"

namespace vtc {

/// Appends the text up to the first invalid sequence, and returns how many bytes that was.
size_t decode_utf8(std::string_view bytes, Buffer& out);

/// A lone surrogate becomes U+FFFD.
void append_utf8(std::string& out, Text text);

inline std::string to_utf8(Text text) {
  std::string bytes;
  append_utf8(bytes, text);
  return bytes;
}

}  // namespace vtc
