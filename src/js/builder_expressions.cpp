// The actions for expressions, and the checks on those that turn out to be patterns.
#include "js/builder.hpp"

namespace vtc::js {
namespace {

constexpr Text kNotAssignable = u"this cannot be assigned to";

bool is_simple_target(const Node& node) {
  return node.has(is::kAssignable) && node.kind != Kind::Literal && node.kind != Kind::Assignment;
}

Flags arrow_flags(const Node& list) {
  return list.has(is::kBindable)
             ? is::kArrowParameters | (list.has(is::kOnlyNames) ? is::kSimpleParameters : 0)
             : 0;
}

}  // namespace

void Builder::end_with_comma(Node& list, const Node& comma) {
  if (list.has(is::kSpread)) list.flags &= ~is::kPattern;
  list.flags |= is::kCommaEnded;
  list.end = comma.end;
}

void Builder::spread(Node& dots, const Node& value) {
  const Flags as_rest = value.kind == Kind::Assignment ? 0 : value.flags & (is::kPattern | is::kSloppyTarget);
  dots.become(Kind::Other, value.end, as_rest | is::kSpread);
}

void Builder::spread_properties(Node& dots, const Node& value) {
  spread(dots, value);
  if (value.kind == Kind::Literal) dots.flags = is::kSpread;
}

void Builder::literal_with_comma(Node& opener, Node list, const Node& closer) {
  end_with_comma(list, closer);
  literal(opener, list, closer);
}

void Builder::extend_template(Node& start, const Node& piece) {
  start.become(Kind::Other, piece.end, start.flags | piece.flags);
}

void Builder::shorthand_default(Node& name, const Node& equals, const Node& value) {
  close_default_value(value);
  pattern_only_.push({equals.range(), u"a property takes its value after `:`, not `=`"});
  name.become(Kind::Assignment, value.end, name.flags & (is::kPattern | is::kSloppyTarget));
}

void Builder::computed_key(Node& opener, const Node& closer) {
  opener.become(Kind::Other, closer.end);
  close_default_value(opener);
}

void Builder::use_private_name(const Node& name) { scopes_.use(name, false); }

void Builder::parenthesize(Node& opener, const Node& list, const Node& closer) {
  Flags flags = is::kParenthesized | arrow_flags(list);
  if (list.is_absent() || list.has(is::kSpread | is::kCommaEnded)) {
    pattern_only_.push(
        {{opener.start, closer.end}, u"only the parameters of an arrow function can look like this"});
    return opener.become(Kind::Other, closer.end, flags);
  }
  if (is_simple_target(list) && list.kind != Kind::Sequence)
    flags |= list.flags & (is::kAssignable | is::kSloppyTarget);
  opener.become(list.kind, closer.end, flags | (list.flags & is::kPath));
}

Flags Builder::keyed_chain_flags(const Node& object, const Node& key_start) const {
  return last_mutation_end_ > key_start.start ? chain_flags(object) & ~is::kPath : chain_flags(object);
}

void Builder::index(Node& object, const Node& opener, const Node& key, const Node& closer) {
  last_access_ = {Target::Kind::Index,
                  {object.start, opener.start},
                  {opener.end, closer.start},
                  key.is_bare(Kind::Sequence)};
  access(object, Kind::Index, closer.end, keyed_chain_flags(object, opener));
}

void Builder::optional_access(Node& object, const Node& first, const Node& last) {
  access(object, Kind::OptionalAccess, last.end, keyed_chain_flags(object, first) | is::kOptionalChain);
}

void Builder::private_access(Node& object, const Node& name, Flags optional) {
  access(object, Kind::PrivateAccess, name.end, chain_flags(object) | optional);
}

void Builder::call_async(Node& callee, const Node& arguments, const Node& closer) {
  callee.become(Kind::Other, closer.end, arrow_flags(arguments));
}

void Builder::construct(Node& keyword, const Node& callee, const Node& last) {
  if (callee.has(is::kOptionalChain | is::kKeywordCall)) fail(callee, u"after `new`, this needs parentheses");
  keyword.become(Kind::Other, last.end);
}

void Builder::new_target(Node& keyword, const Node& name) {
  if (!same(source(name), u"target")) fail(name, u"only `target` can follow `new.`");
  keyword.become(Kind::Other, name.end);
}

void Builder::super_property(Node& keyword, const Node& last) {
  if (function_.owner_of_this < FunctionKind::Method) fail(keyword, u"only a method can use `super`");
  access(keyword, Kind::Dot, last.end, 0);
}

void Builder::super_call(Node& keyword, const Node& closer) {
  if (!function_.may_call_super) fail(keyword, u"only the constructor of a derived class can call `super`");
  keyword.become(Kind::Other, closer.end, is::kKeywordCall);
}

void Builder::untagged_template(Node& literal) {
  if (literal.has(holds::kBadEscape)) fail(literal, u"this template literal has a malformed escape");
}

void Builder::tagged_template(Node& tag, const Node& literal) {
  if (tag.has(is::kOptionalChain)) fail(literal, u"a template literal cannot follow an optional chain");
  tag.become(Kind::Other, literal.end, tag.flags & is::kKeywordCall);
}

void Builder::power(Node& left, const Node& right) {
  if (left.is_bare(Kind::Unary)) fail(left, u"before `**`, this needs parentheses");
  operate(left, right);
}

void Builder::remove(Node& keyword, const Node& operand) {
  if (operand.kind == Kind::PrivateAccess) fail(operand, u"a private member cannot be deleted");
  if (operand.kind == Kind::Name) {
    constexpr Text kReason = u"strict code cannot delete a variable";
    Scopes::Use& use = scopes_.last_use();
    use.is_deleted = true;
    problems_.bar_from_strict_code(use.range, kReason);
    if (use.word == Word::Arguments) problems_.bar_from_modules(use.range, kReason);
  }
  last_mutation_end_ = operand.end;
  operate(keyword, operand, Kind::Unary);
}

void Builder::await(Node& keyword, const Node& operand) {
  function_.last_suspension = keyword.range();
  operate(keyword, operand, Kind::Unary);
}

void Builder::yield(Node& keyword, const Node& last) {
  function_.last_suspension = keyword.range();
  keyword.become(Kind::Other, last.end);
}

void Builder::assign(Node& target, const Node& value) {
  close_default_value(value);
  check_target(target);
  last_mutation_end_ = value.end;
  target.become(Kind::Assignment, value.end, target.flags & (is::kPattern | is::kSloppyTarget));
}

void Builder::update(Node& first, const Node& target, const Node& last) {
  if (!is_simple_target(target)) fail(target, kNotAssignable);
  require_expression_since(target.start);
  check_target(target);
  last_mutation_end_ = last.end;
  first.become(Kind::Other, last.end);
}

/// A default value or a computed key stays an expression even inside a pattern.
void Builder::close_default_value(const Node& value) {
  require_expression_since(value.start);
  scopes_.drop_candidates(value.start);
}

void Builder::accept_pattern_since(Offset start) {
  while (!pattern_only_.empty() && pattern_only_.top().range.start >= start) pattern_only_.pop();
}

void Builder::check_target(const Node& target) {
  if (!target.has(is::kAssignable)) fail(target, kNotAssignable);
  accept_pattern_since(target.start);
  if (!target.has(is::kSloppyTarget)) return;
  constexpr Text kReason = u"strict code cannot assign to `eval` or `arguments`";
  problems_.bar_from_strict_code(target.range(), kReason);
  // A free `eval` gets a prefix like any other name.
  if (target.word != Word::Eval) problems_.bar_from_modules(target.range(), kReason);
}

std::span<const Node> Builder::take_bound_names(const Node& pattern, Offset start) {
  if (!pattern.has(is::kBindable)) fail(pattern, u"only names and patterns of names can be declared");
  accept_pattern_since(start);
  const std::span<const Node> names = scopes_.take_candidates(start);
  for (const Node& name : names) check_declared_word(name);
  return names;
}

}  // namespace vtc::js
