#include "js/shortcuts.hpp"

#include <array>

#include "js/lexer.hpp"

namespace vtc::js {
namespace {

bool is_ordinary_name(const Token& token) { return token.type == JS_NAME && token.word == Word::Ordinary; }

Offset skip_blanks(Text text, Offset at) {
  while (at < text.size() && (text[at] == ' ' || text[at] == '\n')) ++at;
  return at;
}

Token token_at(Text text, Offset at) {
  Token token{};
  Lexer(text, at).read(token);
  return token;
}

/// `a.b.c` or `!a.b.c`
bool parse_plain_path(Text text, Offset start, const Token& root, Arena& arena, Facts& facts) {
  const Offset end = skip_plain_members(text, root.end);
  if (skip_blanks(text, end) != text.size()) return false;
  clear(facts);
  facts.value = {start, end};
  facts.free_names = {arena.make<Name>(root.start, root.end - root.start, false, root.start), 1};
  facts.shape = start == root.start ? Shape::Path : Shape::Expression;
  if (start != root.start) return true;
  if (end == root.end) {
    facts.target = {Target::Kind::Variable, root.range(), root.range(), false};
  } else {
    const auto dot = static_cast<Offset>(text.rfind(u'.', end - 1));
    facts.target = {Target::Kind::Dot, {start, dot}, {dot + 1, end}, false};
  }
  return true;
}

bool parse_plain_literal(Text text, const Token& literal, Facts& facts) {
  if (literal.has(holds::kSpace | holds::kLegacyOctal) || skip_blanks(text, literal.end) != text.size())
    return false;
  clear(facts);
  facts.value = literal.range();
  facts.shape = literal.type == JS_STRING ? Shape::String : Shape::Expression;
  if (literal.has(is::kPath)) facts.shape = Shape::Path;
  return true;
}

/// `item`, `item, index` or `value, key, index`
bool parse_plain_parameters(Text text, Arena& arena, Facts& facts) {
  std::array<Range, 3> names{};
  std::array<Offset, 3> commas{};
  size_t count = 0;
  for (Offset at = 0;; commas[count - 1] = at++) {
    const Token name = token_at(text, at);
    if (!is_ordinary_name(name) || count == names.size()) return false;
    const Text spelling = slice(text, name.range());
    if (spelling.find(u'\\') != Text::npos) return false;
    for (size_t other = 0; other < count; ++other) {
      if (same(slice(text, names[other]), spelling)) return false;
    }
    names[count++] = name.range();
    at = skip_blanks(text, name.end);
    if (at == text.size()) break;
    if (text[at] != ',') return false;
  }
  clear(facts);
  facts.shape = Shape::Statements;
  facts.is_sequence = count > 1;
  facts.value = {names[0].start, names[count - 1].end};
  facts.declared_names = arena.copy<Range>({names.data(), count});
  facts.commas = arena.copy<Offset>({commas.data(), count - 1});
  return true;
}

}  // namespace

bool parse_by_shortcut(Text text, Role role, Arena& arena, Facts& facts) {
  if (role == Role::Parameters) return parse_plain_parameters(text, arena, facts);
  Token token = token_at(text, 0);
  const Offset start = token.start;
  if (token.type == JS_STRING || token.type == JS_NUMBER || token.type == JS_CONSTANT) {
    return parse_plain_literal(text, token, facts);
  }
  if (token.type == JS_NOT) token = token_at(text, token.end);
  return is_ordinary_name(token) && parse_plain_path(text, start, token, arena, facts);
}

Offset find_end_by_shortcut(Text text, Text closer) {
  const Token root = token_at(text, 0);
  if (!is_ordinary_name(root) || closer.empty() || closer[0] == '.' || is_js_space(closer[0]))
    return kNowhere;
  const Offset end = skip_blanks(text, skip_plain_members(text, root.end));
  return slice(text, end).starts_with(closer) ? end : kNowhere;
}

}  // namespace vtc::js
