#include "js/queries.hpp"

#include "js/characters.hpp"

namespace vtc::js {

const Term* sole_expression(const Term& root) {
  if (root.size == 0) return nullptr;
  const Term& first = root.first();
  if (root.is(Syntax::Value)) return &first;
  for (const Term* later = first.next(); later != nullptr; later = later->next()) {
    if (!later->is(Syntax::EmptyStatement)) return nullptr;
  }
  return first.is(Syntax::ExpressionStatement) ? &first.last() : nullptr;
}

const Term& first_operand(const Term& node) {
  const Term* operand = &node;
  while (operand->is(Syntax::Sequence)) operand = &operand->first();
  return *operand;
}

bool is_path(const Term& node) {
  using enum Syntax;
  const Term* object = &unwrapped(node);
  while (object->is(Dot) || object->is(Index)) object = &object->first();
  return (object->is(Variable) || object->is(This) || object->is(Constant)) &&
         !holds_any(node, Assignment, CompoundAssignment, Update, Delete);
}

bool is_primitive(const Term& node) {
  // Only the last operand of a chain is followed, since chains have no limit. The others get one look.
  const auto always = [](const Term& operand) {
    using enum Syntax;
    switch (unwrapped(operand).syntax) {
      case Constant:
      case Number:
      case String:
      case Template:
      case Unary:
      case Binary:
      case Power: return true;
      default: return false;
    }
  };
  const Term* rest = &unwrapped(node);
  // The first operand of `&&` is the value only if it is falsy.
  while (rest->is(Syntax::And) || (rest->is(Syntax::Conditional) && always(*rest->first().next())))
    rest = &unwrapped(rest->last());
  return always(*rest);
}

bool may_have_property(const Term& node, Text name, Text text, Arena& arena) {
  if (!node.is(Syntax::Object)) return true;
  for (const Term& member : node.children()) {
    if (member.is(Syntax::Spread)) return true;
    const Term& key = member.first();
    const Offset quote = key.is(Syntax::String) ? 1 : 0;
    if (key.is(Syntax::ComputedKey) ||
        unescape(slice(text, key.start + quote, key.end - quote), arena) == name)
      return true;
  }
  return false;
}

}  // namespace vtc::js
