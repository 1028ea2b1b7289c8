// The actions for functions and classes.
#include "js/builder.hpp"

namespace vtc::js {
namespace {

constexpr Text kSuspendsInParameters = u"parameters cannot use `await` or `yield`";

bool occurs_since(Range range, Offset start) { return !range.empty() && range.start >= start; }

}  // namespace

Node Builder::with_traits(Node key, const Node& modifier) {
  key.flags = modifier.flags;
  return key;
}

void Builder::accessor(Node& word) const {
  word.flags = text_[word.start] == 'g' ? trait::kGetter : trait::kSetter;
}

/// Opens the scope of the parameters.
void Builder::open_function(FunctionKind kind, Offset start, Flags traits) {
  const Function& outer = outer_functions_.push(function_);
  const bool is_arrow = kind == FunctionKind::Arrow;
  function_ = {.start = start,
               .kind = kind,
               .owner_of_this = is_arrow ? outer.owner_of_this : kind,
               .traits = traits,
               .may_call_super = is_arrow && outer.may_call_super,
               .is_strict = outer.is_strict};
  scopes_.open(ScopeKind::Block, start);
}

void Builder::open_arrow(const Node& head) {
  if (head.is_bare(Kind::Name)) return open_arrow(head, head.start, 0);
  if (!head.has(is::kArrowParameters)) fail(head, u"an arrow function cannot have these parameters");
  const Flags flags = is::kBindable | (head.has(is::kSimpleParameters) ? is::kOnlyNames : 0);
  const Node list{head.start + 1, head.end, Kind::Sequence, Word::Ordinary, flags};
  if (head.has(is::kParenthesized)) return open_arrow(list, head.start, 0);
  open_arrow(list, head.start, trait::kAsync);
  // What seemed to be a call of `async` uses no such variable.
  scopes_.take_candidates(head.start);
}

void Builder::open_async_arrow(const Node& keyword, const Node& parameter) {
  open_arrow(parameter, keyword.start, trait::kAsync);
}

void Builder::open_arrow(const Node& list, Offset start, Flags traits) {
  if (occurs_since(function_.last_suspension, start))
    problems_.fail(function_.last_suspension, kSuspendsInParameters);
  if (traits == trait::kAsync && occurs_since(function_.last_await_name, start)) {
    problems_.fail(function_.last_await_name, kSuspendsInParameters);
  }
  accept_pattern_since(start);
  open_function(FunctionKind::Arrow, start, traits);
  declare_parameters(list, list.start);
}

void Builder::open_function_value(const Node& keyword, const Node& star, const Node& name) {
  const Flags traits = keyword.flags | star.flags;
  if (name.is_absent()) return open_function(FunctionKind::Plain, keyword.start, traits);
  scopes_.open(ScopeKind::Block, keyword.start);
  scopes_.declare(name.range(), Declaration::Lexical);
  open_function(FunctionKind::Plain, keyword.start, traits);
  function_.has_name_scope = true;
  check_function_name(name);
}

void Builder::open_function_declaration(Node& keyword, const Node& star, const Node& name,
                                        const Node& opener) {
  if (name.is_absent()) fail(opener, u"a function that starts a statement needs a name");
  check_function_name(name);
  const Flags traits = keyword.flags | star.flags;
  open_function(FunctionKind::Plain, keyword.start, traits);
  keyword = {name.start, name.end, Kind::FunctionDeclaration, name.word, traits};
}

void Builder::check_function_name(const Node& name) {
  if (reserves(name.word)) fail(name, u"this word is reserved here");
  check_word_in_context(name);
  check_declared_word(name);
}

void Builder::open_method(const Node& key) {
  if (key.kind == Kind::PrivateName) fail(key, u"only a class can declare a private name");
  open_function(FunctionKind::Method, key.end, key.flags);
}

void Builder::parameters(const Node& list, const Node& closer) {
  if (!function_.last_suspension.empty()) problems_.fail(function_.last_suspension, kSuspendsInParameters);
  if ((function_.traits & trait::kGetter) != 0 && !list.is_absent())
    fail(list, u"a getter takes no parameters");
  if ((function_.traits & trait::kSetter) != 0 &&
      (list.is_absent() || list.kind == Kind::Sequence || list.has(is::kSpread))) {
    fail(closer, u"a setter takes exactly one parameter");
  }
  declare_parameters(list, function_.start);
}

std::span<const Node> Builder::declare_parameters(const Node& list, Offset start) {
  function_.has_simple_parameters = list.has(is::kOnlyNames);
  const bool may_repeat = function_.has_simple_parameters && function_.kind <= FunctionKind::Plain;
  const std::span<const Node> names = take_bound_names(list, start);
  for (const Node& name : names) {
    if (scopes_.declare(name.range(), Declaration::Parameter)) continue;
    constexpr Text kReason = u"another parameter has this name";
    problems_.sloppy(name.range(), kReason);
    if (!may_repeat) fail(name, kReason);
  }
  return names;
}

void Builder::open_body(const Node& brace) { scopes_.open(ScopeKind::FunctionBody, brace.start); }

/// A body stands for its only statement, if nothing but semicolons follows that.
void Builder::extend_body(Node& body, const Node& item) {
  function_.is_in_prologue &= item.is_bare(Kind::String);
  if (function_.is_in_prologue && same(slice(text_, item.start + 1, item.end - 1), u"use strict")) {
    if (!function_.has_simple_parameters) fail(item, u"`use strict` needs parameters that are plain names");
    function_.is_strict = true;
  }
  if (body.is_absent()) {
    body = item;
  } else if (item.kind != Kind::EmptyStatement) {
    body.kind = Kind::Statement;
  }
}

Node Builder::close_body(const Node& brace) {
  scopes_.close();
  return brace;
}

void Builder::close_function() {
  scopes_.close();
  if (function_.has_name_scope) scopes_.close();
  if (function_.is_strict && !outer_functions_.top().is_strict)
    problems_.require_strict_since(function_.start);
  function_ = outer_functions_.pop();
}

void Builder::close_function(Node& head, const Node& body) {
  close_function();
  head.become(Kind::Function, body.end);
}

void Builder::open_class(const Node& keyword, const Node& name) {
  classes_.push({keyword.start, std::exchange(function_.is_strict, true), false, false});
  scopes_.open(ScopeKind::Block, keyword.start);
  if (name.is_absent()) return;
  check_function_name(name);
  scopes_.declare(name.range(), Declaration::Lexical);
}

Node Builder::open_class_declaration(const Node& keyword, Node name) {
  open_class(keyword, name);
  name.kind = Kind::ClassDeclaration;
  return name;
}

void Builder::open_members(const Node& brace, bool is_derived) {
  classes_.top().is_derived = is_derived;
  scopes_.open(ScopeKind::Block, brace.start);
}

void Builder::declare_member(const Node& key, Flags traits) {
  const bool is_static = (traits & trait::kStatic) != 0;
  if (is_static && key_is(key, u"prototype")) fail(key, u"a static member cannot have this name");
  if (key.kind != Kind::PrivateName) return;
  if (key_is(key, u"#constructor")) fail(key, u"a private member cannot have this name");
  Declaration declaration = Declaration::Lexical;
  if ((traits & trait::kGetter) != 0)
    declaration = is_static ? Declaration::StaticGetter : Declaration::Getter;
  if ((traits & trait::kSetter) != 0)
    declaration = is_static ? Declaration::StaticSetter : Declaration::Setter;
  scopes_.declare(key.range(), declaration);
}

void Builder::open_class_method(const Node& placement, const Node& key) {
  declare_member(key, placement.flags | key.flags);
  open_function(FunctionKind::Method, key.end, key.flags);
  if (placement.has(trait::kStatic) || !key_is(key, u"constructor")) return;
  if (key.has(trait::kModifiers)) fail(key, u"a constructor must be a plain method");
  if (std::exchange(classes_.top().has_constructor, true)) fail(key, u"this class already has a constructor");
  function_.may_call_super = classes_.top().is_derived;
}

void Builder::field(const Node& placement, const Node& key) {
  if (key_is(key, u"constructor")) fail(key, u"a field cannot have this name");
  declare_member(key, placement.flags);
}

void Builder::open_field_value(const Node& placement, const Node& key) {
  field(placement, key);
  open_function(FunctionKind::FieldValue, key.end, placement.flags);
}

void Builder::open_static_block(const Node& brace) {
  open_function(FunctionKind::StaticBlock, brace.start, trait::kStatic);
  open_body(brace);
}

void Builder::close_static_block() {
  scopes_.close();
  close_function();
}

void Builder::close_class() {
  scopes_.close();
  scopes_.close();
  const Class closed = classes_.pop();
  problems_.require_strict_since(closed.start);
  function_.is_strict = closed.was_strict;
}

void Builder::close_class(Node& head, const Node& body) {
  close_class();
  head.become(Kind::Other, body.end);
}

}  // namespace vtc::js
