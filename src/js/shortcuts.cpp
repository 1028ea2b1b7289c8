#include "js/shortcuts.hpp"

#include "js/keywords.hpp"
#include "support/scan.hpp"

namespace vtc::js {
namespace {

/// The end of the ASCII name at `start`, or `start` if there is none.
[[gnu::always_inline]] inline Offset skip_name(Text text, Offset start) {
  if (start == text.size() || is_digit(text[start])) return start;
  return scan(text, start, [](auto c) {
    return is_outside(static_cast<decltype(c)>(c | 0x20), 'a', 'z') & is_outside(c, '0', '9') & (c != '_') &
           (c != '$');
  });
}

bool read_path(Text text, Arena& arena, TreeBuilder& tree, std::span<Name>& names) {
  const Offset name_end = skip_name(text, 0);
  if (name_end == 0) return false;
  const Keyword* keyword = find_keyword(slice(text, 0, name_end));
  if (keyword != nullptr && (keyword->type != JS_CONSTANT || keyword->kind == Kind::This)) return false;
  tree.add_leaf(keyword == nullptr ? Syntax::Variable : Syntax::Constant, {0, name_end});
  for (Offset dot = name_end, end = 0; dot != text.size(); dot = end) {
    if (text[dot] != '.' || (end = skip_name(text, dot + 1)) == dot + 1) return false;
    tree.add_leaf(Syntax::Key, {dot + 1, end});
    tree.add(Syntax::Dot, {0, end}, dot);
  }
  if (keyword == nullptr) names = {arena.make<Name>(Name::at({0, name_end})), 1};
  return true;
}

/// Of printable ASCII, with no space and no escape.
bool read_string(Text text, TreeBuilder& tree) {
  const Offset end =
      scan(text, 1, [](auto c) { return is_outside(c, '!', '~') | (c == '\\') | (c == '\'') | (c == '"'); });
  tree.add_leaf(Syntax::String, {0, length(text)});
  return end + 1 == text.size() && text[end] == text[0];
}

}  // namespace

bool parse_by_shortcut(Text text, Role role, Arena& arena, TreeBuilder& tree, Facts& facts) {
  if (text.empty() || text.size() > kMaxExpressionTokens || role > Role::Handler) return false;
  std::span<Name> names;
  tree.clear();
  if (!(text[0] == '\'' || text[0] == '"' ? read_string(text, tree) : read_path(text, arena, tree, names)))
    return false;
  const Range whole{0, length(text)};
  if (role == Role::Handler) tree.add(Syntax::ExpressionStatement, whole, 0);
  tree.add(role == Role::Handler ? Syntax::Body : Syntax::Value, whole, 0);
  facts.clear();
  facts.tree = &tree.last();
  facts.free_names = names;
  return true;
}

}  // namespace vtc::js
