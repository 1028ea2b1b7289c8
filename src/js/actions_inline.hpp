// The actions that nearly every expression needs. Include actions.hpp instead of this.
#pragma once

#include "js/actions.hpp"

namespace vtc::js {

inline void Actions::start(Text text, Role role, Arena& arena) {
  text_ = text;
  role_ = role;
  arena_ = &arena;
  function_ = {};
  last_loop_keyword_end_ = 0;
  phrase = {};
  tree_.clear();
  outer_functions_.clear();
  classes_.clear();
  pattern_only_.clear();
  underscored_names_.clear();
  resolver_.reset(text, arena);
}

inline void Actions::append(Phrase& list, const Phrase& item) {
  constexpr Flags kIfAll = is::kPattern | is::kOnlyNames;
  constexpr Flags kIfAny = is::kSloppyTarget | is::kSpread | is::kPrototype;
  // In a pattern, nothing follows the rest element.
  const Flags shared = list.has(is::kSpread) ? 0 : list.flags & item.flags & kIfAll;
  list.become(Kind::Sequence, item.end, shared | ((list.flags | item.flags) & kIfAny));
}

inline void Actions::append_property(Phrase& list, const Phrase& property) {
  if (list.has(property.flags & is::kPrototype)) {
    pattern_only_.push({property.range(), u"an object can set `__proto__` only once"});
  }
  append(list, property);
}

inline void Actions::literal(Phrase& opener, Syntax syntax, const Phrase& list) {
  join(opener, syntax, opener, Kind::Literal, list.flags & (is::kPattern | is::kSloppyTarget));
}

inline void Actions::property(Phrase& key, const Phrase& colon, const Phrase& value) {
  add(Syntax::Property, colon);
  if (key.kind == Kind::PrivateName) fail(key, u"only a class can declare a private name");
  const bool is_prototype = key.end - key.start >= Text(u"__proto__").size() && key_is(key, u"__proto__");
  const Flags as_pattern = value.flags & (is::kPattern | is::kSloppyTarget);
  key.become(Kind::Other, key.end, as_pattern | (is_prototype ? is::kPrototype : 0));
}

inline void Actions::variable(Phrase& name, bool is_shorthand) {
  add_leaf(Syntax::Variable, name);
  resolver_.use(name, is_shorthand ? Name::Kind::Shorthand : Name::Kind::Variable);
  name.kind = Kind::Name;
  name.flags = is::kPattern | is::kOnlyNames;
  if (name.word != Word::Ordinary) use_special_word(name);
}

inline void Actions::require_expression_since(Offset start) {
  if (!pattern_only_.empty() && pattern_only_.top().range.start >= start) {
    problems_.fail(pattern_only_.top().range, pattern_only_.top().reason);
  }
}

inline void Actions::constant(const Phrase& word) {
  add_leaf(word.kind == Kind::This ? Syntax::This : Syntax::Constant, word);
  if (word.kind != Kind::This || function_.owner_of_this != FunctionKind::Outermost ||
      role_ == Role::FunctionBody)
    return;
  resolver_.use_this(word);
  facts_.has_this = true;
}

/// What a member access or call inherits from the phrase before it, and from its own `?.`.
inline Flags Actions::chain_flags(const Phrase& object, const Phrase& pivot) {
  return (object.has(is::kParenthesized) ? 0 : object.flags & (is::kOptionalChain | is::kKeywordCall)) |
         (pivot.flags & is::kOptionalChain);
}

inline void Actions::access(Phrase& object, Syntax syntax, const Phrase& pivot, Kind kind) {
  require_expression_since(object.start);
  add(syntax, pivot, pivot.has(is::kOptionalChain) ? marked::kOptional : 0);
  const Flags flags = chain_flags(object, pivot);
  object.become(kind, phrase.end, (flags & is::kOptionalChain) != 0 ? flags : flags | is::kAssignable);
}

inline void Actions::member(Phrase& object, const Phrase& dot, const Phrase& name) {
  add_leaf(Syntax::Key, name);
  access(object, Syntax::Dot, dot);
}

inline void Actions::call(Phrase& callee, const Phrase& pivot, const Phrase& arguments) {
  if (callee.word == Word::Async) [[unlikely]] {
    return call_async(callee, pivot, arguments);
  }
  add(Syntax::Call, pivot, pivot.has(is::kOptionalChain) ? marked::kOptional : 0);
  callee.become(Kind::Other, phrase.end, chain_flags(callee, pivot));
}

inline void Actions::operate(Phrase& first, Syntax syntax, const Phrase& pivot, const Phrase& right,
                             Kind kind) {
  if (right.is_bare(Kind::PrivateIn)) fail(right, u"this needs parentheses");
  join(first, syntax, pivot, kind);
}

}  // namespace vtc::js
