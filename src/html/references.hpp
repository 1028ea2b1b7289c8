// Character references such as `&amp;` and `&#169;`.
#pragma once

#include <vector>

#include "support/buffer.hpp"
#include "support/locator.hpp"

namespace vtc::html {

enum class Decoding : uint8_t {
  Content,     ///< HTML's rule for text.
  Terminated,  ///< Only references that end in `;`, so that `a&&notes` and `?a=1&reg_id=2` stay as they are.
  Directive,   ///< Only `&lt;`, `&gt;`, `&quot;`, `&amp;` and `&#39;`.
  DirectiveWithLineEnds,  ///< Also `&#10;` and `&#9;`.
};

class Decoder {
 public:
  Decoder(Arena& arena, Locator& locator) : arena_(arena), locator_(locator) {}

  /// The decoded text, valid until the next call. It is `text` itself if that has no reference.
  Text preview(Text text, Decoding decoding);
  /// Where an offset in the last preview lies in its original.
  [[nodiscard]] Offset original_offset(Offset at) const { return unshift(shifts_, at); }

  Text decode(Text text, Decoding decoding);
  /// For JavaScript: the locator can then trace the result back to the source.
  Text decode_traceably(Text text, Decoding decoding);

  void reset();

 private:
  Arena& arena_;
  Locator& locator_;
  Buffer decoded_;
  std::vector<Shift> shifts_;
};

struct ReferenceToken {
  enum class Kind : uint8_t { None, Decimal, Hexadecimal, Named };
  Kind kind;
  Offset length;  ///< With the `&`, and the `;` if there is one.
};

/// Reads what follows the `&` that `text` starts with. In lexer/html.re.
ReferenceToken lex_reference(Text text);

}  // namespace vtc::html
