// The same tokens by regular expressions, to show what the generated lexer gains apart from the language.
// It has every advantage that PCRE2 offers: the JIT's direct entry, no UTF checks, possessive quantifiers,
// no allocation, and one match for each tag or attribute. It also does less than the lexer, which classifies
// each attribute and reports malformed tags.
#pragma once

#define PCRE2_CODE_UNIT_WIDTH 16
#include <pcre2.h>

#include <memory>

#include "tokens.hpp"

namespace vtc::bench {

class Regex {
 public:
  Regex(Text pattern, uint32_t options);

  bool match(Text subject, Offset from);
  /// Of the last match. kNoRange if the group had no part in it.
  [[nodiscard]] Range group(size_t index) const;

 private:
  std::unique_ptr<pcre2_code, decltype(&pcre2_code_free)> code_{nullptr, pcre2_code_free};
  std::unique_ptr<pcre2_match_data, decltype(&pcre2_match_data_free)> data_{nullptr, pcre2_match_data_free};
  const PCRE2_SIZE* offsets_ = nullptr;
};

class RegexTokenizer {
 public:
  RegexTokenizer();

  /// Appends to `tokens`.
  void tokenize(Text source, Tokens& tokens);

 private:
  Offset read_rest_of_tag(Text source, Offset at, Tokens& tokens);

  Regex markup_;
  Regex in_tag_;
};

}  // namespace vtc::bench
