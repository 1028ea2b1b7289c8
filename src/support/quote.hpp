// Writes users' text so that it stays text.
#pragma once

#include "support/buffer.hpp"

namespace vtc {

/// What is escaped besides `"`, `\` and control characters. Vue differs from place to place.
enum class Quoting : uint8_t {
  Name,        ///< Nothing more.
  Json,        ///< Lone surrogates, as JSON.stringify does.
  JsonAndEs5,  ///< Also U+2028 and U+2029, which ended a string literal before ES2019.
  Html,        ///< As Json, after `<`, `>`, `&` and `"` became character references.
};

struct Quoted {
  Text text;
  Quoting quoting = Quoting::Json;
};

/// The inside of a double-quoted JavaScript string. It may stop short once `out` is past kMaxOutputLength.
void write_escaped(Buffer& out, Text text, Quoting quoting);

inline void write_quoted(Buffer& out, Text text, Quoting quoting = Quoting::Json) {
  out << u'"';
  write_escaped(out, text, quoting);
  out << u'"';
}

}  // namespace vtc
