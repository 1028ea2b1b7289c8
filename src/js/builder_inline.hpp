// The actions that nearly every expression needs. Include builder.hpp instead of this.
#pragma once

#include "js/builder.hpp"

namespace vtc::js {

inline void Builder::start(Text text, Role role, Arena& arena) {
  text_ = text;
  role_ = role;
  arena_ = &arena;
  function_ = {};
  last_loop_keyword_end_ = last_mutation_end_ = 0;
  outer_functions_.clear();
  classes_.clear();
  pattern_only_.clear();
  with_blocks_.clear();
  scopes_.reset(text, arena);
}

inline void Builder::append(Node& list, const Node& item) {
  constexpr Flags kIfAll = is::kPattern | is::kOnlyNames;
  constexpr Flags kIfAny = is::kSloppyTarget | is::kSpread | is::kPrototype;
  // In a pattern, nothing follows the rest element.
  const Flags shared = list.has(is::kSpread) ? 0 : list.flags & item.flags & kIfAll;
  list.become(Kind::Sequence, item.end, shared | ((list.flags | item.flags) & kIfAny));
}

inline void Builder::append_property(Node& list, const Node& property) {
  if (list.has(property.flags & is::kPrototype)) {
    pattern_only_.push({property.range(), u"an object can set `__proto__` only once"});
  }
  append(list, property);
}

inline void Builder::literal(Node& opener, const Node& list, const Node& closer) {
  opener.become(Kind::Literal, closer.end, list.flags & (is::kPattern | is::kSloppyTarget));
}

inline void Builder::property(Node& key, const Node& value) {
  if (key.kind == Kind::PrivateName) fail(key, u"only a class can declare a private name");
  const bool is_prototype = key.end - key.start >= Text(u"__proto__").size() && key_is(key, u"__proto__");
  const Flags as_pattern = value.flags & (is::kPattern | is::kSloppyTarget);
  key.become(Kind::Other, key.end, as_pattern | (is_prototype ? is::kPrototype : 0));
}

inline void Builder::variable(Node& name, bool is_shorthand) {
  scopes_.use(name, is_shorthand);
  name.kind = Kind::Name;
  name.flags = is::kPattern | is::kOnlyNames | is::kPath;
  if (name.word != Word::Ordinary) use_special_word(name);
}

inline void Builder::require_expression_since(Offset start) {
  if (!pattern_only_.empty() && pattern_only_.top().range.start >= start) {
    problems_.fail(pattern_only_.top().range, pattern_only_.top().reason);
  }
}

/// What a member access or call inherits from the phrase before it.
inline Flags Builder::chain_flags(const Node& object) {
  return object.has(is::kParenthesized) ? 0
                                        : object.flags & (is::kPath | is::kOptionalChain | is::kKeywordCall);
}

inline void Builder::access(Node& object, Kind kind, Offset end, Flags flags) {
  require_expression_since(object.start);
  object.become(kind, end, (flags & is::kOptionalChain) != 0 ? flags : flags | is::kAssignable);
}

inline void Builder::dot(Node& object, const Node& dot, const Node& name) {
  last_access_ = {Target::Kind::Dot, {object.start, dot.start}, name.range(), false};
  access(object, Kind::Dot, name.end, chain_flags(object));
}

inline void Builder::call(Node& callee, const Node& arguments, const Node& closer) {
  if (callee.word == Word::Async) [[unlikely]] {
    return call_async(callee, arguments, closer);
  }
  callee.become(Kind::Other, closer.end, chain_flags(callee) & ~is::kPath);
}

inline void Builder::operate(Node& first, const Node& right, Kind kind) {
  if (right.is_bare(Kind::PrivateIn)) fail(right, u"this needs parentheses");
  first.become(kind, right.end);
}

inline void Builder::logic(Node& left, const Node& right, Kind kind) {
  // `??` binds loosest, so it is the operator that meets the others.
  if (kind == Kind::Coalescing && (left.is_bare(Kind::Logical) || right.is_bare(Kind::Logical))) {
    problems_.fail({left.start, right.end}, u"`??` needs parentheses to mix with `||` or `&&`");
  }
  left.become(kind, right.end);
}

}  // namespace vtc::js
