#include "parse/targets.hpp"

#include "js/queries.hpp"
#include "support/limits.hpp"

namespace vtc::parse {
namespace {

using ast::Target;
using js::Syntax;
using js::Term;

constexpr Target kReadOnly{Target::Kind::ReadOnly};

/// The operand whose value the term passes on, if there is one.
const Term* operand_with_value(const Term& term) {
  // The second operand only stands in while the first is empty.
  if (term.is(Syntax::Or) || term.is(Syntax::Coalescing)) return &term.first();
  return term.is(Syntax::Sequence) || term.is(Syntax::Assignment) ? &term.last() : nullptr;
}

class PlaceFinder {
 public:
  PlaceFinder(Context& context, const ast::Code& code, const Term* whole)
      : context_(context), arena_(context.arena), code_(code), whole_(whole) {}

  /// The result is kReadOnly if the expression reads no place.
  const Target* find(const Term& written, uint32_t depth = 0) {
    const Term* term = &unwrapped(written);
    while (const Term* operand = operand_with_value(*term)) term = &unwrapped(*operand);
    if (term->has(js::marked::kOptional) || depth == kMaxExpressionDepth) return &kReadOnly;
    switch (term->syntax) {
      case Syntax::Variable:
        if (slice(code_.text, term->range()) == u"arguments") return &kReadOnly;
        return arena_.make<Target>(Target::Kind::Variable,
                                   term == whole_ ? code_ : code_.part(*term, arena_));
      case Syntax::Dot: return member(*term, ast::Code::string(slice(code_.text, term->last().range())));
      case Syntax::Index:
        return member(*term,
                      code_.part(Range{term->pivot + 1, term->end - 1}, arena_,
                                 term->last().is(Syntax::Sequence) ? Syntax::Sequence : Syntax::Special));
      case Syntax::And: return choice(*term, find(term->last(), depth + 1), &kReadOnly);
      case Syntax::Conditional:
        return choice(*term, find(*term->first().next(), depth + 1), find(term->last(), depth + 1));
      default: return &kReadOnly;
    }
  }

 private:
  const Target* member(const Term& access, const ast::Code& key) {
    return arena_.make<Target>(Target::Kind::Member, code_.part(Range{access.start, access.pivot}, arena_),
                               context_.keep(key));
  }

  const Target* choice(const Term& term, const Target* then, const Target* otherwise) {
    if (then == &kReadOnly && otherwise == &kReadOnly) return &kReadOnly;
    return arena_.make<Target>(Target::Kind::Choice, code_.part(term.first(), arena_), nullptr, then,
                               otherwise);
  }

  Context& context_;
  Arena& arena_;
  const ast::Code& code_;
  const Term* whole_;  ///< The term that all of the code stands for, if any.
};

/// Vue takes all before the last member access for an object, and that builds if it is outside all brackets.
bool builds_in_vue(const Term& value) {
  const Term* last = nullptr;
  for (const Term& term : value.subtree()) {
    const bool splits = term.is(Syntax::Dot) || (term.is(Syntax::Index) && term.end == value.end);
    if (splits && (last == nullptr || term.pivot > last->pivot)) last = &term;
  }
  if (last == nullptr || last->has(js::marked::kOptional)) return false;
  return std::none_of(last + 1, &value + 1, [&](const Term& outer) {
    using enum Syntax;
    const bool opens_at_pivot = outer.is(Call) || outer.is(New) || outer.is(Index);
    const bool encloses = outer.is(Parentheses) || outer.is(Array) || outer.is(Object) || outer.is(Template);
    return outer.end >= last->end && (encloses || opens_at_pivot) && outer.pivot < last->pivot;
  });
}

}  // namespace

const Target* find_target(Context& context, const ast::Code& code, const Term* value, Text owner) {
  const Term* whole = value == nullptr || value->next() != nullptr ? nullptr : &unwrapped(*value);
  const Target* target = value == nullptr ? &kReadOnly : PlaceFinder(context, code, whole).find(*value);
  if (target != &kReadOnly) return target;
  const bool builds = value != nullptr && builds_in_vue(*value);
  const Text text = trim(code.text);
  context.report.add(builds ? Problem::ReadOnlyTarget : Problem::NotAssignable, context.locator.range(text),
                     owner, text);
  return builds ? target : nullptr;
}

}  // namespace vtc::parse
