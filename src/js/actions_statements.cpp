// The actions for statements and declarations.
#include "js/actions.hpp"
#include "js/lexer.hpp"

namespace vtc::js {
namespace {

constexpr Flags kHasDefaultCase = 1;

}  // namespace

void Actions::declare_first(Phrase& keyword, const Phrase& binding, const Phrase& value) {
  if (keyword.word == Word::Let) keyword.flags = declares::kLexically;
  declare_variables(keyword, binding, value);
}

void Actions::declare_next(Phrase& list, const Phrase& binding, const Phrase& value) {
  list.flags |= declares::kSeveral;
  declare_variables(list, binding, value);
}

void Actions::declare_variables(Phrase& list, const Phrase& binding, const Phrase& value) {
  if (binding.kind != Kind::Name) list.flags |= declares::kPattern;
  if (!value.is_absent()) {
    close_default_value(value);
    list.flags |= declares::kWithValue;
  } else if (binding.kind != Kind::Name || list.has(declares::kConstants)) {
    list.flags |= declares::kWithoutNeededValue;
  }
  list.end = binding.end;
  tree_.add(Syntax::Declarator, {binding.start, phrase.end}, binding.start);
  for (const Resolver::Use& name : take_bound_names(binding, binding.start)) {
    if (list.has(declares::kLexically)) {
      if (name.word == Word::Let) problems_.fail(name.range, u"`let` cannot be the name here");
      resolver_.declare(name.range, Declaration::Lexical);
    } else {
      resolver_.declare_var(name.range);
    }
  }
}

void Actions::add_declarations(const Phrase& list) {
  add(Syntax::Declarations, list, list.has(declares::kLexically) ? marked::kLexical : 0);
}

void Actions::require_values(const Phrase& list) {
  if (list.has(declares::kWithoutNeededValue)) fail(list, u"a constant or a pattern needs a value");
}

void Actions::declaration_statement(Phrase& list) {
  require_values(list);
  add_declarations(list);
  list.kind = list.has(declares::kLexically) ? Kind::LexicalDeclaration : Kind::Statement;
}

void Actions::statement(Phrase& first, Syntax syntax) {
  add(syntax);
  first.kind = Kind::Statement;
}

void Actions::declare_item(const Phrase& statement) {
  if (statement.kind < Kind::ClassDeclaration) return;
  const Range name = statement.range();
  if (statement.kind != Kind::ClassDeclaration && resolver_.is_at_function_level()) {
    resolver_.declare_var(name);
  } else if (statement.kind == Kind::ClassDeclaration || statement.has(trait::kModifiers)) {
    resolver_.declare(name, Declaration::Lexical);
  } else {
    if (!function_.is_strict) resolver_.hoist_block_function(name);
    resolver_.declare(name, Declaration::BlockFunction);
  }
}

void Actions::open_block(const Phrase& brace) { resolver_.open(ScopeKind::Block, brace.start); }

void Actions::close_block(Phrase& opener) {
  resolver_.close();
  join(opener, Syntax::Block, opener, Kind::Block);
}

void Actions::require_statement(const Phrase& body) {
  if (body.kind >= Kind::LexicalDeclaration) fail(body, u"this declaration needs braces around it");
}

/// Whether `body` is a plain function, which sloppy code allows after `if`, `else` or a label.
bool Actions::accept_bare_function(const Phrase& body) {
  if (body.kind != Kind::FunctionDeclaration || body.has(trait::kModifiers)) return false;
  problems_.sloppy(body.range(), u"in strict code this function needs braces around it");
  return true;
}

void Actions::branch(Phrase& keyword, const Phrase& then, const Phrase& otherwise) {
  for (const Phrase* body : {&then, &otherwise}) {
    if (accept_bare_function(*body)) {
      resolver_.hoist_block_function(body->range());
    } else {
      require_statement(*body);
    }
  }
  statement(keyword, Syntax::If);
}

void Actions::open_loop(Phrase& keyword, Flags traits) {
  keyword.flags = traits;
  last_loop_keyword_end_ = keyword.end;
  ++function_.loops;
  open_block(keyword);
}

void Actions::refuse_await(const Phrase& loop) {
  if (loop.has(trait::kAsync)) fail(loop, u"`for await` needs `of`");
}

void Actions::assign_keys(const Phrase& loop, const Phrase& target, const Phrase& collection) {
  refuse_await(loop);
  require_expression_since(collection.start);
  check_target(target);
  add(Syntax::ForInHead);
}

void Actions::assign_values(const Phrase& loop, const Phrase& target, const Phrase& collection) {
  if (Lexer(text_, target.start).next().type == JS_LET ||
      (same(source(target), u"async") && !loop.has(trait::kAsync))) {
    fail(target, u"before `of`, this needs parentheses");
  }
  require_expression_since(collection.start);
  check_target(target);
  add(Syntax::ForOfHead, loop, loop.has(trait::kAsync) ? marked::kAsync : 0);
}

void Actions::declare_keys(const Phrase& loop, const Phrase& list) {
  refuse_await(loop);
  if (list.flags == declares::kWithValue) {
    problems_.sloppy(list.range(), u"in strict code the variable of this loop cannot have a value");
  } else {
    require_one_variable(list);
  }
  add(Syntax::ForInHead);
}

void Actions::declare_values(const Phrase& loop, const Phrase& list) {
  require_one_variable(list);
  add(Syntax::ForOfHead, loop, loop.has(trait::kAsync) ? marked::kAsync : 0);
}

void Actions::require_one_variable(const Phrase& list) {
  if (list.has(declares::kSeveral | declares::kWithValue))
    fail(list, u"this loop takes one variable, with no value");
}

void Actions::close_loop(Phrase& loop, Syntax syntax, const Phrase& body) {
  add(syntax);
  require_statement(body);
  resolver_.close();
  --function_.loops;
  loop.kind = Kind::Loop;
}

void Actions::open_switch(const Phrase& brace) {
  ++function_.switches;
  open_block(brace);
}

void Actions::default_case(Phrase& cases, const Phrase& keyword) {
  if (cases.has(kHasDefaultCase)) fail(keyword, u"this `switch` already has a `default`");
  cases.flags = kHasDefaultCase;
}

void Actions::close_switch(Phrase& cases) {
  resolver_.close();
  --function_.switches;
  statement(cases, Syntax::Switch);
}

void Actions::open_label(const Phrase& name) {
  check_label_word(name.range(), name.word);
  check_word_in_context(name);
  resolver_.open_label(name.range(), outer_functions_.size());
}

void Actions::close_label(Phrase& label, const Phrase& body) {
  add(Syntax::Labelled);
  const Range continued_at = resolver_.close_label().continued_at;
  if (!continued_at.empty() && body.kind != Kind::Loop)
    problems_.fail(continued_at, u"this is not the label of a loop");
  if (body.kind == Kind::LabelledFunction || accept_bare_function(body)) {
    label = body;
    label.kind = Kind::LabelledFunction;
    return;
  }
  require_statement(body);
  label.kind = body.kind == Kind::Loop ? Kind::Loop : Kind::Statement;
}

Resolver::Label* Actions::find_label(const Phrase& name) {
  Resolver::Label* label = resolver_.find_label(name.range(), outer_functions_.size());
  if (label == nullptr) fail(name, u"no statement around this has the label");
  return label;
}

void Actions::break_out(Phrase& keyword, const Phrase& label) {
  if (!label.is_absent()) {
    find_label(label);
  } else if (function_.loops == 0 && function_.switches == 0) {
    fail(keyword, u"`break` needs a loop or a `switch` around it");
  }
  statement(keyword, Syntax::Jump);
}

void Actions::continue_loop(Phrase& keyword, const Phrase& label) {
  if (function_.loops == 0) fail(keyword, u"`continue` needs a loop around it");
  if (Resolver::Label* target = label.is_absent() ? nullptr : find_label(label))
    target->continued_at = label.range();
  statement(keyword, Syntax::Jump);
}

void Actions::leave_function(Phrase& keyword) {
  if (function_.kind == FunctionKind::StaticBlock) fail(keyword, u"a static block cannot return");
  statement(keyword, Syntax::Return);
}

void Actions::open_with(Phrase& keyword, const Phrase& object) {
  if (role_ == Role::FunctionBody && object.is_bare(Kind::This)) keyword.kind = Kind::This;
}

void Actions::close_with(Phrase& head, const Phrase& body) {
  constexpr Text kReason = u"strict code cannot use `with`";
  require_statement(body);
  problems_.bar_from_strict_code(head.range(), kReason);
  // Making a module removes `with(this){}`.
  if (head.kind != Kind::This || body.kind != Kind::Block) problems_.bar_from_modules(head.range(), kReason);
  statement(head, Syntax::With);
}

void Actions::open_catch(const Phrase& binding, const Phrase& brace) {
  open_block(binding);
  for (const Resolver::Use& name : take_bound_names(binding, binding.start)) {
    resolver_.declare(name.range,
                      binding.kind == Kind::Name ? Declaration::SimpleCatchParameter : Declaration::Lexical);
  }
  resolver_.open(ScopeKind::CatchBody, brace.start);
}

void Actions::close_catch(const Phrase& brace) {
  tree_.add(Syntax::Block, {brace.start, phrase.end}, brace.start);
  add(Syntax::Catch);
  resolver_.close();
  resolver_.close();
}

}  // namespace vtc::js
