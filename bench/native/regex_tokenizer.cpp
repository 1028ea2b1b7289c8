#include "regex_tokenizer.hpp"

#include <stdexcept>

namespace vtc::bench {
namespace {

// Not anchored, so that the JIT skips text with its vector search for `<`.
constexpr Text kMarkup =
    uR"re(
  < (?: ( [a-zA-Z_] [-.:\w\x{B7}-\x{FFFD}]*+ )     # 1: the name of a start tag
      | ( / ) [a-zA-Z_] [^<>]*+ >                  # 2: an end tag
      | ! (?=--) [^-]*+ (?: -(?!->) [^-]*+ )*+ --> # a comment
    ))re";
enum MarkupGroup : uint8_t { kTagName = 1, kSlash };

constexpr Text kInTag =
    uR"re(
  \s*+
  (?: ( /?> )                                                            # 1: the tag's end
    | ( (?: [@:\#] | v-[-\w]++: ) \[ [^]=<>]*+ [^\s"'<>/=]++             # 2: a name with a dynamic argument,
      | [^\s"'<>/=]++ )                                                  #    or any other
      (?: \s*+ = \s*+ (?| "([^"]*+)" | '([^']*+)' | ([^\s"'<>]++) ) )?+  # 3: its value
  ))re";
enum InTagGroup : uint8_t { kTagEnd = 1, kAttributeName, kAttributeValue };

PCRE2_SPTR units(Text text) { return reinterpret_cast<PCRE2_SPTR>(text.data()); }

}  // namespace

Regex::Regex(Text pattern, uint32_t options) {
  int error = 0;
  PCRE2_SIZE offset = 0;
  code_.reset(
      pcre2_compile(units(pattern), pattern.size(), options | PCRE2_EXTENDED, &error, &offset, nullptr));
  if (!code_) throw std::runtime_error("PCRE2 refuses a pattern at offset " + std::to_string(offset));
  if (pcre2_jit_compile(code_.get(), PCRE2_JIT_COMPLETE) != 0)
    throw std::runtime_error("PCRE2's JIT does not work on this machine");
  data_.reset(pcre2_match_data_create_from_pattern(code_.get(), nullptr));
  offsets_ = pcre2_get_ovector_pointer(data_.get());
}

bool Regex::match(Text subject, Offset from) {
  return pcre2_jit_match(code_.get(), units(subject), subject.size(), from, 0, data_.get(), nullptr) > 0;
}

Range Regex::group(size_t index) const {
  return {static_cast<Offset>(offsets_[2 * index]), static_cast<Offset>(offsets_[2 * index + 1])};
}

RegexTokenizer::RegexTokenizer() : markup_(kMarkup, 0), in_tag_(kInTag, PCRE2_ANCHORED) {}

void RegexTokenizer::tokenize(Text source, Tokens& tokens) {
  Offset at = 0;
  while (markup_.match(source, at)) {
    const Range whole = markup_.group(0);
    if (at < whole.start) tokens.push_back({Token::Kind::Text, {at, whole.start}});
    at = whole.end;
    if (const Range name = markup_.group(kTagName); !name.empty()) {
      tokens.push_back({Token::Kind::TagName, name});
      at = read_rest_of_tag(source, at, tokens);
    } else {
      tokens.push_back({markup_.group(kSlash).empty() ? Token::Kind::Comment : Token::Kind::EndTag, whole});
    }
  }
  if (at < source.size()) tokens.push_back({Token::Kind::Text, {at, length(source)}});
}

Offset RegexTokenizer::read_rest_of_tag(Text source, Offset at, Tokens& tokens) {
  while (in_tag_.match(source, at)) {
    at = in_tag_.group(0).end;
    if (const Range end = in_tag_.group(kTagEnd); !end.empty()) {
      tokens.push_back({Token::Kind::TagEnd, end});
      break;
    }
    tokens.push_back({Token::Kind::AttributeName, in_tag_.group(kAttributeName)});
    if (const Range value = in_tag_.group(kAttributeValue); !value.empty())
      tokens.push_back({Token::Kind::AttributeValue, value});
  }
  return at;
}

}  // namespace vtc::bench
