// The actions for the text as a whole, and the rules about special words.
#include "js/actions.hpp"

#include <algorithm>

#include "js/characters.hpp"

namespace vtc::js {
namespace {

constexpr Text kStrictlyReserved = u"strict code reserves this word";

}  // namespace

void Actions::start_body() {
  resolver_.open(ScopeKind::FunctionBody, 0);
  if (role_ == Role::Handler) resolver_.reserve_parameter(u"$event");
}

void Actions::release_excess() {
  resolver_.release_excess();
  outer_functions_.release_excess();
  classes_.release_excess();
  pattern_only_.release_excess();
  underscored_names_.release_excess();
  erasures_.release_excess();
}

void Actions::outer_parameters(const Phrase& list) {
  resolver_.open(ScopeKind::Block, 0);
  const std::span<const Resolver::Use> uses = declare_parameters(list, 0);
  Name* const names = arena_->allocate<Name>(uses.size());
  std::transform(uses.begin(), uses.end(), names,
                 [](const Resolver::Use& use) { return Name::at(use.range, use.kind); });
  facts_.declared_names = {names, uses.size()};
  resolver_.close();
  add(Syntax::Parameters);
}

void Actions::finish_value() {
  add(Syntax::Value);
  finish();
}

void Actions::finish_body() {
  resolver_.close();
  if (function_.is_strict) problems_.require_strict_since(0);
  add(Syntax::Body);
  finish();
}

void Actions::finish() {
  require_expression_since(0);
  facts_.tree = &tree_.last();
  facts_.free_names = resolver_.free_names();
  facts_.underscored_names = arena_->copy(underscored_names_.span());
}

bool Actions::key_is(const Phrase& key, Text name) const {
  const Offset quote = key.kind == Kind::String ? 1 : 0;
  if (text_[key.start] == '[') return false;
  return same(unescape(slice(text_, key.start + quote, key.end - quote), *arena_), name);
}

bool Actions::reserves(Word word) const {
  if (word == Word::Yield) return (function_.traits & trait::kGenerator) != 0;
  return word == Word::Await && (function_.traits & trait::kAsync) != 0;
}

void Actions::use_special_word(Phrase& name) {
  if (name.word >= Word::Yield) problems_.bar_from_strict_code(name.range(), kStrictlyReserved);
  check_word_in_context(name);
  if (name.word == Word::Eval || name.word == Word::Arguments) name.flags |= is::kSloppyTarget;
  if (name.word == Word::Arguments && function_.owner_of_this != FunctionKind::Outermost) {
    resolver_.last_use().is_bound = true;
  }
}

void Actions::check_word_in_context(const Phrase& name) {
  if (name.word == Word::Arguments && function_.owner_of_this >= FunctionKind::FieldValue) {
    fail(name, u"a class field or static block has no `arguments`");
  }
  if (name.word != Word::Await) return;
  function_.last_await_name = name.range();
  if ((function_.traits & trait::kStatic) != 0) fail(name, u"a static field or block cannot use `await`");
}

void Actions::check_label_word(Range name, Word word) {
  if (word >= Word::Yield) problems_.sloppy(name, kStrictlyReserved);
  if (word == Word::Await) problems_.bar_from_modules(name, u"a module reserves this word");
}

void Actions::check_declared_word(Range name, Word word) {
  check_label_word(name, word);
  if (word == Word::Eval || word == Word::Arguments)
    problems_.sloppy(name, u"strict code cannot declare this name");
  if (!name.empty() && text_[name.start] == '_') underscored_names_.push(name);
}

}  // namespace vtc::js
