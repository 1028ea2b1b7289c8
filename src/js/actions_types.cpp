// The actions for TypeScript: where a type may stand, and which parentheses its erasure adds or drops.
#include "js/actions.hpp"

namespace vtc::js {
namespace {

/// Whether the node is a variable and its members, which mean the same in any place without parentheses.
bool is_member_chain(const Term& node, Text text) {
  const Term* base = &node;
  while ((base->is(Syntax::Dot) || base->is(Syntax::Index)) && !base->has(marked::kOptional))
    base = &base->first();
  // These two words may start a declaration or an arrow function.
  if (base->is(Syntax::Variable))
    return slice(text, base->range()) != u"let" && slice(text, base->range()) != u"async";
  return base->is(Syntax::This) || base->has(marked::kErased);
}

}  // namespace

void Actions::qualify(Phrase& operand) {
  const bool is_target = operand.kind != Kind::Literal;
  const Flags kept = is::kOptionalChain | is::kKeywordCall | (is_target ? is::kAssignable : 0);
  operand.become(Kind::Other, phrase.end, operand.flags & kept);
}

void Actions::instantiate(Phrase& operand) {
  const Word word = operand.word == Word::Async ? Word::Async : Word::Ordinary;
  operand.become(Kind::Other, phrase.end, operand.flags & (is::kOptionalChain | is::kKeywordCall));
  operand.word = word;
}

void Actions::assertion(Phrase& operand, const Phrase& type) {
  // `a + b as T * c` multiplies the sum.
  const Syntax syntax = tree_.last().syntax;
  if (type.has(typed::kBeforeTighterOperator) && syntax >= Syntax::Unary && syntax <= Syntax::Power) {
    erase({phrase.start, phrase.start}, '(');
    erase({phrase.end, phrase.end}, ')');
  }
  qualify(operand);
  operand.flags = (operand.flags & is::kAssignable) | is::kAsserted;
}

void Actions::cast(Phrase& angles, const Phrase& operand) {
  if (!angles.has(typed::kCast)) fail(angles, u"an arrow function must follow these type parameters");
  // Otherwise `() => <T>{}` would get a body.
  if (!is_member_chain(tree_.last(), text_)) {
    erase({operand.start, operand.start}, '(');
    erase({phrase.end, phrase.end}, ')');
  }
  const bool is_target = operand.kind != Kind::Literal && operand.has(is::kAssignable);
  angles.become(Kind::Unary, phrase.end, is::kAsserted | (is_target ? is::kAssignable : 0));
}

/// `(a as T).b` becomes the path `a.b`, so that as a handler it names a method.
uint8_t Actions::unwrap_assertion(const Phrase& assertion) {
  if (!is_member_chain(tree_.last(), text_)) return 0;
  erase({phrase.start, assertion.start});
  erase({assertion.end, phrase.end});
  return marked::kErased;
}

void Actions::annotate(Phrase& parameter, const Phrase& type) {
  pattern_only_.push({type.range(), u"only a parameter or a variable's declaration can have this"});
  parameter.flags &= ~is::kAssignable;
}

void Actions::open_generic_arrow(const Phrase& angles, const Phrase& head) {
  if (!angles.has(typed::kParameters) || !head.has(is::kParenthesized))
    fail(angles, u"a cast of an arrow function needs parentheses around the function");
  open_arrow(head);
}

}  // namespace vtc::js
