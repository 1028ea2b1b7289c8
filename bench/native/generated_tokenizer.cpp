#include "generated_tokenizer.hpp"

#include "support/scan.hpp"

namespace vtc::bench {
namespace {

/// Returns the tag's end.
Offset add_start_tag(Text source, const html::StartTag& tag, Tokens& tokens) {
  const auto add = [&](Token::Kind kind, Text part) {
    const auto start = static_cast<Offset>(part.data() - source.data());
    tokens.push_back({kind, {start, start + length(part)}});
  };
  add(Token::Kind::TagName, tag.name);
  for (const html::Attribute& attribute : tag.attributes) {
    add(Token::Kind::AttributeName, attribute.name);
    if (!attribute.value.empty()) add(Token::Kind::AttributeValue, attribute.value);
  }
  tokens.push_back({Token::Kind::TagEnd, {tag.range.end - (tag.is_self_closed ? 2 : 1), tag.range.end}});
  return tag.range.end;
}

}  // namespace

void GeneratedTokenizer::tokenize(Text source, Tokens& tokens) {
  using enum html::Opener::Kind;
  arena_.reset();
  report_.reset();
  html::TagLexer lexer(source, '{', arena_, report_, attributes_);
  Offset text_start = 0;
  for (Offset at = 0; (at = scan(source, at, any_of('<'))) < source.size();) {
    const html::Opener opener = html::lex_opener(source, at);
    const Offset closer = opener.kind == Comment ? find(source, opener.end - 2, u"-->") : kNowhere;
    if (opener.kind != StartTag && opener.kind != EndTag && closer == kNowhere) {
      ++at;
      continue;
    }
    if (text_start < at) tokens.push_back({Token::Kind::Text, {text_start, at}});
    if (opener.kind == StartTag) {
      text_start = add_start_tag(source, lexer.start_tag({at, opener.end}), tokens);
    } else {
      text_start = opener.kind == EndTag ? lexer.end_tag({at, opener.end}) : closer + 3;
      tokens.push_back(
          {opener.kind == EndTag ? Token::Kind::EndTag : Token::Kind::Comment, {at, text_start}});
    }
    at = text_start;
  }
  if (text_start < source.size()) tokens.push_back({Token::Kind::Text, {text_start, length(source)}});
}

}  // namespace vtc::bench
