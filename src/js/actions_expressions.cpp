// The actions for expressions, and the checks on those that turn out to be patterns.
#include "js/actions.hpp"

namespace vtc::js {
namespace {

constexpr Text kNotAssignable = u"this cannot be assigned to";

bool is_simple_target(const Phrase& phrase) {
  return phrase.has(is::kAssignable) && phrase.kind != Kind::Literal && phrase.kind != Kind::Assignment;
}

Flags arrow_flags(const Phrase& list) {
  return list.has(is::kBindable)
             ? is::kArrowParameters | (list.has(is::kOnlyNames) ? is::kSimpleParameters : 0)
             : 0;
}

}  // namespace

void Actions::end_with_comma(Phrase& list, const Phrase& comma) {
  if (list.has(is::kSpread)) list.flags &= ~is::kPattern;
  list.flags = (list.flags & ~is::kAsserted) | is::kCommaEnded;
  list.end = comma.end;
}

void Actions::spread(Phrase& dots, const Phrase& value) {
  const Flags as_rest = value.kind == Kind::Assignment ? 0 : value.flags & (is::kPattern | is::kSloppyTarget);
  join(dots, Syntax::Spread, dots, Kind::Other, as_rest | is::kSpread);
}

void Actions::spread_properties(Phrase& dots, const Phrase& value) {
  spread(dots, value);
  if (value.kind == Kind::Literal) dots.flags = is::kSpread;
}

void Actions::extend_template(Phrase& start, const Phrase& piece) {
  add_leaf(Syntax::TemplateText, piece);
  start.become(Kind::Other, piece.end, start.flags | piece.flags);
}

void Actions::shorthand_default(Phrase& name, const Phrase& equals, const Phrase& value) {
  close_default_value(value);
  pattern_only_.push({equals.range(), u"a property takes its value after `:`, not `=`"});
  join(name, Syntax::Assignment, equals, Kind::Assignment, name.flags & (is::kPattern | is::kSloppyTarget));
  add(Syntax::Shorthand);
}

void Actions::computed_key(Phrase& opener) {
  join(opener, Syntax::ComputedKey, opener);
  close_default_value(opener);
}

void Actions::use_private_name(const Phrase& name) {
  add_leaf(Syntax::PrivateName, name);
  resolver_.use(name, Name::Kind::Variable);
}

void Actions::parenthesize(Phrase& opener, const Phrase& list) {
  add(Syntax::Parentheses, opener, list.has(is::kAsserted) ? unwrap_assertion(list) : 0);
  Flags flags = is::kParenthesized | arrow_flags(list);
  if (list.is_absent() || list.has(is::kSpread | is::kCommaEnded)) {
    pattern_only_.push({phrase, u"only the parameters of an arrow function can look like this"});
    return opener.become(Kind::Other, phrase.end, flags);
  }
  if (is_simple_target(list) && list.kind != Kind::Sequence)
    flags |= list.flags & (is::kAssignable | is::kSloppyTarget);
  opener.become(list.kind, phrase.end, flags);
}

void Actions::call_async(Phrase& callee, const Phrase& pivot, const Phrase& arguments) {
  join(callee, Syntax::Call, pivot, Kind::Other, arrow_flags(arguments));
}

void Actions::construct(Phrase& keyword, const Phrase& callee, const Phrase& pivot) {
  if (callee.has(is::kOptionalChain | is::kKeywordCall)) fail(callee, u"after `new`, this needs parentheses");
  join(keyword, Syntax::New, pivot);
}

void Actions::new_target(Phrase& keyword, const Phrase& name) {
  if (!same(source(name), u"target")) fail(name, u"only `target` can follow `new.`");
  join(keyword, Syntax::Special, keyword);
}

void Actions::super_property(Phrase& keyword) {
  if (function_.owner_of_this < FunctionKind::Method) fail(keyword, u"only a method can use `super`");
  require_expression_since(keyword.start);
  join(keyword, Syntax::Special, keyword, Kind::Other, is::kAssignable);
}

void Actions::super_call(Phrase& keyword) {
  if (!function_.may_call_super) fail(keyword, u"only the constructor of a derived class can call `super`");
  join(keyword, Syntax::Special, keyword, Kind::Other, is::kKeywordCall);
}

void Actions::untagged_template(Phrase& literal) {
  if (literal.has(holds::kBadEscape)) fail(literal, u"this template literal has a malformed escape");
}

void Actions::tagged_template(Phrase& tag, const Phrase& literal) {
  if (tag.has(is::kOptionalChain)) fail(literal, u"a template literal cannot follow an optional chain");
  join(tag, Syntax::TaggedTemplate, literal, Kind::Other, tag.flags & is::kKeywordCall);
}

void Actions::coalesce(Phrase& left, const Phrase& pivot, const Phrase& right) {
  // `??` binds loosest, so it is the operator that meets the others.
  if (left.is_bare(Kind::Logical) || right.is_bare(Kind::Logical))
    problems_.fail(phrase, u"`??` needs parentheses to mix with `||` or `&&`");
  join(left, Syntax::Coalescing, pivot);
}

void Actions::power(Phrase& left, const Phrase& pivot, const Phrase& right) {
  if (left.is_bare(Kind::Unary)) fail(left, u"before `**`, this needs parentheses");
  operate(left, Syntax::Power, pivot, right);
}

void Actions::remove(Phrase& keyword, const Phrase& operand) {
  if (operand.kind == Kind::PrivateAccess) fail(operand, u"a private member cannot be deleted");
  if (operand.kind == Kind::Name) {
    constexpr Text kReason = u"strict code cannot delete a variable";
    Resolver::Use& use = resolver_.last_use();
    use.kind = Name::Kind::Deleted;
    problems_.bar_from_strict_code(use.range, kReason);
    if (use.word == Word::Arguments) problems_.bar_from_modules(use.range, kReason);
  }
  operate(keyword, Syntax::Delete, keyword, operand, Kind::Unary);
}

void Actions::await(Phrase& keyword, const Phrase& operand) {
  function_.last_suspension = keyword.range();
  operate(keyword, Syntax::Suspension, keyword, operand, Kind::Unary);
}

void Actions::yield(Phrase& keyword) {
  function_.last_suspension = keyword.range();
  join(keyword, Syntax::Suspension, keyword);
}

void Actions::assign(Phrase& target, const Phrase& pivot, const Phrase& value) {
  close_default_value(value);
  check_target(target);
  join(target, Syntax::Assignment, pivot, Kind::Assignment,
       target.flags & (is::kPattern | is::kSloppyTarget));
}

void Actions::update(Phrase& first, const Phrase& target, Syntax syntax, const Phrase& pivot) {
  if (!is_simple_target(target)) fail(target, kNotAssignable);
  require_expression_since(target.start);
  check_target(target);
  join(first, syntax, pivot);
}

/// A default value or a computed key stays an expression even inside a pattern.
void Actions::close_default_value(const Phrase& value) {
  require_expression_since(value.start);
  resolver_.drop_candidates(value.start);
}

void Actions::accept_pattern_since(Offset start) {
  while (!pattern_only_.empty() && pattern_only_.top().range.start >= start) pattern_only_.pop();
}

void Actions::check_target(const Phrase& target) {
  if (!target.has(is::kAssignable)) fail(target, kNotAssignable);
  accept_pattern_since(target.start);
  if (!target.has(is::kSloppyTarget)) return;
  constexpr Text kReason = u"strict code cannot assign to `eval` or `arguments`";
  problems_.bar_from_strict_code(target.range(), kReason);
  // A free `eval` gets a prefix like any other name.
  if (target.word != Word::Eval) problems_.bar_from_modules(target.range(), kReason);
}

std::span<const Resolver::Use> Actions::take_bound_names(const Phrase& pattern, Offset start) {
  if (!pattern.has(is::kBindable)) fail(pattern, u"only names and patterns of names can be declared");
  accept_pattern_since(start);
  const std::span<const Resolver::Use> names = resolver_.take_candidates(start);
  for (const Resolver::Use& name : names) check_declared_word(name.range, name.word);
  return names;
}

}  // namespace vtc::js
