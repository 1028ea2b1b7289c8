// The actions for functions and classes.
#include "js/actions.hpp"

namespace vtc::js {
namespace {

constexpr Text kSuspendsInParameters = u"parameters cannot use `await` or `yield`";

bool occurs_since(Range range, Offset start) { return !range.empty() && range.start >= start; }

}  // namespace

Phrase Actions::with_traits(Phrase key, const Phrase& modifier) {
  key.flags = modifier.flags;
  return key;
}

void Actions::accessor(Phrase& word) const {
  word.flags = text_[word.start] == 'g' ? trait::kGetter : trait::kSetter;
}

/// Opens the scope of the parameters.
void Actions::open_function(FunctionKind kind, Offset start, Flags traits) {
  const Function& outer = outer_functions_.push(function_);
  const bool is_arrow = kind == FunctionKind::Arrow;
  function_ = {.start = start,
               .head_end = phrase.end,
               .kind = kind,
               .owner_of_this = is_arrow ? outer.owner_of_this : kind,
               .traits = traits,
               .may_call_super = is_arrow && outer.may_call_super,
               .is_strict = outer.is_strict};
  resolver_.open(ScopeKind::Block, start);
}

void Actions::open_arrow(const Phrase& head) {
  if (head.is_bare(Kind::Name)) return open_arrow(head, head.start, 0);
  if (!head.has(is::kArrowParameters)) fail(head, u"an arrow function cannot have these parameters");
  const Flags flags = is::kBindable | (head.has(is::kSimpleParameters) ? is::kOnlyNames : 0);
  const Phrase list{head.start + 1, head.end, Kind::Sequence, Word::Ordinary, flags};
  if (head.has(is::kParenthesized)) return open_arrow(list, head.start, 0);
  open_arrow(list, head.start, trait::kAsync);
  // What seemed to be a call of `async` uses no such variable.
  resolver_.take_candidates(head.start);
}

void Actions::open_async_arrow(const Phrase& keyword, const Phrase& parameter) {
  open_arrow(parameter, keyword.start, trait::kAsync);
}

void Actions::open_arrow(const Phrase& list, Offset start, Flags traits) {
  if (occurs_since(function_.last_suspension, start))
    problems_.fail(function_.last_suspension, kSuspendsInParameters);
  if (traits == trait::kAsync && occurs_since(function_.last_await_name, start)) {
    problems_.fail(function_.last_await_name, kSuspendsInParameters);
  }
  accept_pattern_since(start);
  open_function(FunctionKind::Arrow, start, traits);
  declare_parameters(list, list.start);
}

void Actions::open_function_value(const Phrase& keyword, const Phrase& star, const Phrase& name) {
  const Flags traits = keyword.flags | star.flags;
  if (name.is_absent()) return open_function(FunctionKind::Plain, keyword.start, traits);
  resolver_.open(ScopeKind::Block, keyword.start);
  resolver_.declare(name.range(), Declaration::Lexical);
  open_function(FunctionKind::Plain, keyword.start, traits);
  function_.has_name_scope = true;
  check_function_name(name);
}

void Actions::open_function_declaration(Phrase& keyword, const Phrase& star, const Phrase& name,
                                        const Phrase& opener) {
  if (name.is_absent()) fail(opener, u"a function that starts a statement needs a name");
  check_function_name(name);
  const Flags traits = keyword.flags | star.flags;
  open_function(FunctionKind::Plain, keyword.start, traits);
  keyword = {name.start, name.end, Kind::FunctionDeclaration, name.word, traits};
}

void Actions::check_function_name(const Phrase& name) {
  if (reserves(name.word)) fail(name, u"this word is reserved here");
  check_word_in_context(name);
  check_declared_word(name.range(), name.word);
}

void Actions::open_method(const Phrase& key) {
  if (key.kind == Kind::PrivateName) fail(key, u"only a class can declare a private name");
  open_function(FunctionKind::Method, key.end, key.flags);
}

void Actions::parameters(const Phrase& list, const Phrase& closer) {
  if (!function_.last_suspension.empty()) problems_.fail(function_.last_suspension, kSuspendsInParameters);
  if ((function_.traits & trait::kGetter) != 0 && !list.is_absent())
    fail(list, u"a getter takes no parameters");
  if ((function_.traits & trait::kSetter) != 0 &&
      (list.is_absent() || list.kind == Kind::Sequence || list.has(is::kSpread))) {
    fail(closer, u"a setter takes exactly one parameter");
  }
  declare_parameters(list, function_.start);
  tree_.add(Syntax::Parameters, {function_.head_end - 1, closer.end}, function_.head_end - 1);
}

std::span<const Resolver::Use> Actions::declare_parameters(const Phrase& list, Offset start) {
  function_.has_simple_parameters = list.has(is::kOnlyNames);
  const bool may_repeat = function_.has_simple_parameters && function_.kind <= FunctionKind::Plain;
  const std::span<const Resolver::Use> names = take_bound_names(list, start);
  for (const Resolver::Use& name : names) {
    if (resolver_.declare(name.range, Declaration::Parameter)) continue;
    constexpr Text kReason = u"another parameter has this name";
    problems_.sloppy(name.range, kReason);
    if (!may_repeat) problems_.fail(name.range, kReason);
  }
  return names;
}

void Actions::open_body(const Phrase& brace) { resolver_.open(ScopeKind::FunctionBody, brace.start); }

void Actions::extend_body(const Phrase& item) {
  function_.is_in_prologue &= item.is_bare(Kind::String);
  if (function_.is_in_prologue && same(slice(text_, item.start + 1, item.end - 1), u"use strict")) {
    if (!function_.has_simple_parameters) fail(item, u"`use strict` needs parameters that are plain names");
    function_.is_strict = true;
  }
}

void Actions::close_body() {
  resolver_.close();
  add(Syntax::Body);
}

void Actions::close_function(Syntax syntax) {
  const auto mark = [&](Flags traits, uint8_t flag) { return (function_.traits & traits) != 0 ? flag : 0; };
  tree_.add(syntax, phrase, syntax == Syntax::Arrow ? function_.head_end - length(u"=>") : phrase.start,
            mark(trait::kAsync, marked::kAsync) | mark(trait::kGenerator, marked::kGenerator) |
                mark(trait::kGetter | trait::kSetter, marked::kAccessor));
  resolver_.close();
  if (function_.has_name_scope) resolver_.close();
  if (function_.is_strict && !outer_functions_.top().is_strict)
    problems_.require_strict_since(function_.start);
  function_ = outer_functions_.pop();
}

void Actions::close_function(Phrase& head, Syntax syntax) {
  close_function(syntax);
  head.become(Kind::Other, phrase.end);
}

void Actions::open_class(const Phrase& keyword, const Phrase& name) {
  classes_.push({keyword.start, std::exchange(function_.is_strict, true), false, false});
  resolver_.open(ScopeKind::Block, keyword.start);
  if (name.is_absent()) return;
  add_leaf(Syntax::Key, name);
  check_function_name(name);
  resolver_.declare(name.range(), Declaration::Lexical);
}

Phrase Actions::open_class_declaration(const Phrase& keyword, Phrase name) {
  open_class(keyword, name);
  name.kind = Kind::ClassDeclaration;
  return name;
}

void Actions::open_members(const Phrase& brace, bool is_derived) {
  classes_.top().is_derived = is_derived;
  resolver_.open(ScopeKind::Block, brace.start);
}

void Actions::declare_member(const Phrase& key, Flags traits) {
  const bool is_static = (traits & trait::kStatic) != 0;
  if (is_static && key_is(key, u"prototype")) fail(key, u"a static member cannot have this name");
  if (key.kind != Kind::PrivateName) return;
  if (key_is(key, u"#constructor")) fail(key, u"a private member cannot have this name");
  Declaration declaration = Declaration::Lexical;
  if ((traits & trait::kGetter) != 0)
    declaration = is_static ? Declaration::StaticGetter : Declaration::Getter;
  if ((traits & trait::kSetter) != 0)
    declaration = is_static ? Declaration::StaticSetter : Declaration::Setter;
  resolver_.declare(key.range(), declaration);
}

void Actions::open_class_method(const Phrase& placement, const Phrase& key) {
  declare_member(key, placement.flags | key.flags);
  open_function(FunctionKind::Method, key.end, key.flags);
  if (placement.has(trait::kStatic) || !key_is(key, u"constructor")) return;
  if (key.has(trait::kModifiers)) fail(key, u"a constructor must be a plain method");
  if (std::exchange(classes_.top().has_constructor, true)) fail(key, u"this class already has a constructor");
  function_.may_call_super = classes_.top().is_derived;
}

void Actions::field(const Phrase& placement, const Phrase& key) {
  if (key_is(key, u"constructor")) fail(key, u"a field cannot have this name");
  declare_member(key, placement.flags);
}

void Actions::open_field_value(const Phrase& placement, const Phrase& key) {
  field(placement, key);
  open_function(FunctionKind::FieldValue, key.end, placement.flags);
}

void Actions::open_static_block(const Phrase& brace) {
  open_function(FunctionKind::StaticBlock, brace.start, trait::kStatic);
  open_body(brace);
}

void Actions::close_static_block() {
  resolver_.close();
  close_function(Syntax::StaticBlock);
}

void Actions::close_class() {
  resolver_.close();
  resolver_.close();
  const Class closed = classes_.pop();
  problems_.require_strict_since(closed.start);
  function_.is_strict = closed.was_strict;
}

}  // namespace vtc::js
