// What both tokenizers make of a template. Neither knows about interpolations or which tags are open.
#pragma once

#include <vector>

#include "support/text.hpp"

namespace vtc::bench {

struct Token {
  enum class Kind : uint8_t { Text, Comment, TagName, AttributeName, AttributeValue, TagEnd, EndTag };

  Kind kind;
  Range range;

  friend bool operator==(const Token&, const Token&) = default;
};

using Tokens = std::vector<Token>;

}  // namespace vtc::bench
