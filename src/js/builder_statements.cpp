// The actions for statements and declarations.
#include <algorithm>

#include "js/builder.hpp"
#include "js/lexer.hpp"

namespace vtc::js {
namespace {

constexpr Flags kHasDefaultCase = 1;

}  // namespace

void Builder::declare_first(Node& keyword, const Node& binding, const Node& value) {
  if (keyword.word == Word::Let) keyword.flags = declares::kLexically;
  declare_variables(keyword, binding, value);
}

void Builder::declare_next(Node& list, const Node& binding, const Node& value) {
  list.flags |= declares::kSeveral;
  declare_variables(list, binding, value);
}

void Builder::declare_variables(Node& list, const Node& binding, const Node& value) {
  if (binding.kind != Kind::Name) list.flags |= declares::kPattern;
  if (!value.is_absent()) {
    close_default_value(value);
    list.flags |= declares::kWithValue;
  } else if (binding.kind != Kind::Name || list.has(declares::kConstants)) {
    list.flags |= declares::kWithoutNeededValue;
  }
  list.end = binding.end;
  for (const Node& name : take_bound_names(binding, binding.start)) {
    if (list.has(declares::kLexically)) {
      if (name.word == Word::Let) fail(name, u"`let` cannot be the name here");
      scopes_.declare(name.range(), Declaration::Lexical);
    } else {
      scopes_.declare_var(name.range());
    }
  }
}

void Builder::declaration_statement(Node& list) {
  if (list.has(declares::kWithoutNeededValue)) fail(list, u"a constant or a pattern needs a value");
  list.kind = list.has(declares::kLexically) ? Kind::LexicalDeclaration : Kind::Statement;
}

void Builder::declare_item(const Node& statement) {
  if (statement.kind < Kind::ClassDeclaration) return;
  const Range name = statement.range();
  if (statement.kind != Kind::ClassDeclaration && scopes_.is_at_function_level()) {
    scopes_.declare_var(name);
  } else if (statement.kind == Kind::ClassDeclaration || statement.has(trait::kModifiers)) {
    scopes_.declare(name, Declaration::Lexical);
  } else {
    if (!function_.is_strict) scopes_.hoist_block_function(name);
    scopes_.declare(name, Declaration::BlockFunction);
  }
}

void Builder::open_block(const Node& brace) { scopes_.open(ScopeKind::Block, brace.start); }

void Builder::close_block(Node& opener, const Node& closer) {
  scopes_.close();
  opener.become(Kind::Block, closer.end);
}

void Builder::require_statement(const Node& body) {
  if (body.kind >= Kind::LexicalDeclaration) fail(body, u"this declaration needs braces around it");
}

/// Whether `body` is a plain function, which sloppy code allows after `if`, `else` or a label.
bool Builder::accept_bare_function(const Node& body) {
  if (body.kind != Kind::FunctionDeclaration || body.has(trait::kModifiers)) return false;
  problems_.sloppy(body.range(), u"in strict code this function needs braces around it");
  return true;
}

void Builder::branch(Node& keyword, const Node& then, const Node& otherwise) {
  for (const Node* body : {&then, &otherwise}) {
    if (accept_bare_function(*body)) {
      scopes_.hoist_block_function(body->range());
    } else {
      require_statement(*body);
    }
  }
  keyword.kind = Kind::Statement;
}

void Builder::open_loop(Node& keyword, Flags traits) {
  keyword.flags = traits;
  last_loop_keyword_end_ = keyword.end;
  ++function_.loops;
  open_block(keyword);
}

void Builder::refuse_await(const Node& loop) {
  if (loop.has(trait::kAsync)) fail(loop, u"`for await` needs `of`");
}

void Builder::assign_keys(const Node& loop, const Node& target, const Node& collection) {
  refuse_await(loop);
  require_expression_since(collection.start);
  check_target(target);
}

void Builder::assign_values(const Node& loop, const Node& target, const Node& collection) {
  if (Lexer(text_, target.start).next().type == JS_LET ||
      (same(source(target), u"async") && !loop.has(trait::kAsync))) {
    fail(target, u"before `of`, this needs parentheses");
  }
  require_expression_since(collection.start);
  check_target(target);
}

void Builder::declare_keys(const Node& loop, const Node& list) {
  refuse_await(loop);
  if (list.flags == declares::kWithValue) {
    problems_.sloppy(list.range(), u"in strict code the variable of this loop cannot have a value");
  } else {
    declare_values(list);
  }
}

void Builder::declare_values(const Node& list) {
  if (list.has(declares::kSeveral | declares::kWithValue))
    fail(list, u"this loop takes one variable, with no value");
}

void Builder::close_loop(Node& loop, const Node& body) {
  require_statement(body);
  scopes_.close();
  --function_.loops;
  loop.kind = Kind::Loop;
}

void Builder::open_switch(const Node& brace) {
  ++function_.switches;
  open_block(brace);
}

void Builder::default_case(Node& cases, const Node& keyword) {
  if (cases.has(kHasDefaultCase)) fail(keyword, u"this `switch` already has a `default`");
  cases.flags = kHasDefaultCase;
}

void Builder::close_switch(Node& cases) {
  scopes_.close();
  --function_.switches;
  cases.kind = Kind::Statement;
}

void Builder::open_label(const Node& name) {
  check_label_word(name);
  check_word_in_context(name);
  scopes_.open_label(name.range(), outer_functions_.size());
}

void Builder::close_label(Node& label, const Node& body) {
  const Range continued_at = scopes_.close_label().continued_at;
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

Scopes::Label* Builder::find_label(const Node& name) {
  Scopes::Label* label = scopes_.find_label(name.range(), outer_functions_.size());
  if (label == nullptr) fail(name, u"no statement around this has the label");
  return label;
}

void Builder::break_out(Node& keyword, const Node& label) {
  if (!label.is_absent()) {
    find_label(label);
  } else if (function_.loops == 0 && function_.switches == 0) {
    fail(keyword, u"`break` needs a loop or a `switch` around it");
  }
  keyword.kind = Kind::Statement;
}

void Builder::continue_loop(Node& keyword, const Node& label) {
  if (function_.loops == 0) fail(keyword, u"`continue` needs a loop around it");
  if (Scopes::Label* target = label.is_absent() ? nullptr : find_label(label))
    target->continued_at = label.range();
  keyword.kind = Kind::Statement;
}

void Builder::leave_function(Node& keyword) {
  if (function_.kind == FunctionKind::StaticBlock) fail(keyword, u"a static block cannot return");
  keyword.kind = Kind::Statement;
}

void Builder::open_with(Node& keyword, const Node& object) {
  if (role_ != Role::FunctionBody || !object.is_bare(Kind::This)) return;
  keyword.kind = Kind::This;
  with_blocks_.push({keyword.range(), kNowhere});
}

void Builder::close_with(Node& head, const Node& body) {
  constexpr Text kReason = u"strict code cannot use `with`";
  require_statement(body);
  problems_.bar_from_strict_code(head.range(), kReason);
  if (head.kind == Kind::This && body.kind == Kind::Block) {
    *std::partition_point(with_blocks_.begin(), with_blocks_.end(), [&](const WithBlock& with) {
      return with.head.start < head.start;
    }) = {{head.start, body.start + 1}, body.end - 1};
  } else {
    problems_.bar_from_modules(head.range(), kReason);
  }
  head.kind = Kind::Statement;
}

void Builder::open_catch(const Node& binding, const Node& brace) {
  open_block(binding);
  for (const Node& name : take_bound_names(binding, binding.start)) {
    scopes_.declare(name.range(),
                    binding.kind == Kind::Name ? Declaration::SimpleCatchParameter : Declaration::Lexical);
  }
  scopes_.open(ScopeKind::CatchBody, brace.start);
}

void Builder::close_catch() {
  scopes_.close();
  scopes_.close();
}

}  // namespace vtc::js
