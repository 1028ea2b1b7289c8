// Drives the compiler's own re2c lexer over a whole template.
#pragma once

#include "html/lexer.hpp"
#include "tokens.hpp"

namespace vtc::bench {

class GeneratedTokenizer {
 public:
  /// Appends to `tokens`.
  void tokenize(Text source, Tokens& tokens);

 private:
  Arena arena_;
  Report report_;
  std::vector<html::Attribute> attributes_;
};

}  // namespace vtc::bench
