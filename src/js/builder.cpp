// The actions for the text as a whole, and the rules about special words.
#include "js/builder.hpp"

#include <algorithm>

#include "js/characters.hpp"

namespace vtc::js {
namespace {

constexpr Text kStrictlyReserved = u"strict code reserves this word";

Shape shape_of(const Node& node) {
  if (node.is_absent()) return Shape::Empty;
  if (node.kind >= Kind::Statement) return Shape::Statements;
  if (node.has(is::kPath)) return Shape::Path;
  if (node.kind == Kind::Function) return Shape::Function;
  return node.kind == Kind::String ? Shape::String : Shape::Expression;
}

}  // namespace

void Builder::start_body() {
  scopes_.open(ScopeKind::FunctionBody, 0);
  if (role_ == Role::Handler) scopes_.reserve_parameter(u"$event");
}

void Builder::release_excess() {
  scopes_.release_excess();
  outer_functions_.release_excess();
  classes_.release_excess();
  pattern_only_.release_excess();
  with_blocks_.release_excess();
}

void Builder::finish_value(const Node& value) {
  describe(value);
  finish();
}

void Builder::finish_parameters(const Node& list) {
  scopes_.open(ScopeKind::Block, 0);
  const std::span<const Node> names = declare_parameters(list, 0);
  auto* const ranges = arena_->allocate<Range>(names.size());
  std::transform(names.begin(), names.end(), ranges, [](const Node& name) { return name.range(); });
  facts_.declared_names = {ranges, names.size()};
  facts_.shape = list.is_absent() ? Shape::Empty : Shape::Statements;
  scopes_.close();
  finish();
}

void Builder::finish_body(const Node& body) {
  scopes_.close();
  if (function_.is_strict) problems_.require_strict_since(0);
  if (body.kind != Kind::EmptyStatement) describe(body);
  with_blocks_.truncate(std::remove_if(with_blocks_.begin(), with_blocks_.end(),
                                       [](const WithBlock& with) { return with.closing_brace == kNowhere; }));
  facts_.with_blocks = arena_->copy(with_blocks_.span());
  finish();
}

void Builder::describe(const Node& whole) {
  facts_.shape = shape_of(whole);
  if (whole.kind == Kind::Dot || whole.kind == Kind::Index) {
    facts_.target = last_access_;
  } else if (whole.kind == Kind::Name) {
    facts_.target = {Target::Kind::Variable, scopes_.last_use().range, scopes_.last_use().range, false};
  }
}

void Builder::finish() {
  require_expression_since(0);
  facts_.free_names = scopes_.free_names();
}

bool Builder::key_is(const Node& key, Text name) const {
  const Offset quote = key.kind == Kind::String ? 1 : 0;
  if (text_[key.start] == '[') return false;
  return same(unescape(slice(text_, key.start + quote, key.end - quote), *arena_), name);
}

bool Builder::reserves(Word word) const {
  if (word == Word::Yield) return (function_.traits & trait::kGenerator) != 0;
  return word == Word::Await && (function_.traits & trait::kAsync) != 0;
}

void Builder::use_special_word(Node& name) {
  if (name.word >= Word::Yield) problems_.bar_from_strict_code(name.range(), kStrictlyReserved);
  check_word_in_context(name);
  if (name.word == Word::Eval || name.word == Word::Arguments) name.flags |= is::kSloppyTarget;
  if (name.word == Word::Arguments && function_.owner_of_this != FunctionKind::Outermost) {
    scopes_.last_use().is_bound = true;
  }
}

void Builder::check_word_in_context(const Node& name) {
  if (name.word == Word::Arguments && function_.owner_of_this >= FunctionKind::FieldValue) {
    fail(name, u"a class field or static block has no `arguments`");
  }
  if (name.word != Word::Await) return;
  function_.last_await_name = name.range();
  if ((function_.traits & trait::kStatic) != 0) fail(name, u"a static field or block cannot use `await`");
}

void Builder::check_label_word(const Node& name) {
  if (name.word >= Word::Yield) problems_.sloppy(name.range(), kStrictlyReserved);
  if (name.word == Word::Await) problems_.bar_from_modules(name.range(), u"a module reserves this word");
}

void Builder::check_declared_word(const Node& name) {
  check_label_word(name);
  if (name.word == Word::Eval || name.word == Word::Arguments) {
    problems_.sloppy(name.range(), u"strict code cannot declare this name");
  }
}

}  // namespace vtc::js
