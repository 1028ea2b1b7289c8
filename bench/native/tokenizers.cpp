// The generated lexer against regular expressions.
#include "benchmarks.hpp"
#include "generated_tokenizer.hpp"
#include "measure.hpp"
#include "regex_tokenizer.hpp"

namespace vtc::bench {
namespace {

template <class Tokenizer>
struct Tokenize {
  explicit Tokenize(const Input& input) : input(input) {}

  void run(size_t index) {
    tokens.clear();
    tokenizer.tokenize(input.templates[index].utf16, tokens);
    benchmark::DoNotOptimize(tokens.data());
  }

  const Input& input;
  Tokenizer tokenizer;
  Tokens tokens;
};

void expect_same_tokens(const Input& input) {
  Tokenize<GeneratedTokenizer> generated(input);
  Tokenize<RegexTokenizer> regex(input);
  for (size_t index = 0; index < input.templates.size(); ++index) {
    generated.run(index);
    regex.run(index);
    if (generated.tokens == regex.tokens) continue;
    const auto first = std::mismatch(generated.tokens.begin(), generated.tokens.end(), regex.tokens.begin(),
                                     regex.tokens.end());
    const Token& token = first.first != generated.tokens.end() ? *first.first : *first.second;
    throw std::runtime_error("the tokenizers differ in template " + std::to_string(index) + " of " +
                             input.name + ", at offset " + std::to_string(token.range.start));
  }
}

}  // namespace

void add_tokenizers(const Input& input) {
  expect_same_tokens(input);
  add_benchmark<Tokenize<RegexTokenizer>>("regex", input);
  add_benchmark<Tokenize<GeneratedTokenizer>>("lexer", input);
}

}  // namespace vtc::bench
