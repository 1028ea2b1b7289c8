// Functions, with the variables that lowering gives them, and the statements that are scopes.
#include "lower/es5/rewriter.hpp"

namespace vtc::lower::es5 {

Rewriter::Frame& Rewriter::open_frame(bool is_es5, bool has_own_this) {
  const Frame& outer = frames_.back();
  frames_.push_back({.is_es5 = is_es5,
                     .lost_this = !has_own_this && (is_es5 || outer.lost_this),
                     .owner = has_own_this ? static_cast<uint32_t>(frames_.size()) : outer.owner,
                     .host = outer.host,
                     .render = outer.render});
  return frames_.back();
}

void Rewriter::open_body() {
  frames_.back().host = static_cast<uint32_t>(frames_.size() - 1);
  frames_.back().declarations = pieces_.size();
  pieces_.emplace_back();
}

void Rewriter::close_frame(bool is_expression) {
  const Frame& frame = frames_.back();
  if (!frame.variables.empty()) {
    scratch_.clear();
    scratch_ << Text(is_expression ? u"{var " : u"var ");
    for (const Text& variable : frame.variables)
      scratch_ << variable << (&variable == &frame.variables.back() ? u';' : u',');
    if (is_expression) scratch_ << u"return ";
    pieces_[frame.declarations].text = arena_.copy(scratch_.view());
    if (is_expression) pieces_.push_back({u"}"});
  }
  frames_.pop_back();
}

Text Rewriter::alias(uint32_t frame, Text Frame::*name, Text value) {
  Frame& owner = frames_[frame];
  if ((owner.*name).empty()) {
    owner.*name = names_.fresh(value);
    owner.variables.push(arena_, names_.join(owner.*name, u"=", value));
  }
  return owner.*name;
}

void Rewriter::variable(const Term& node) {
  const Frame& frame = frames_.back();
  if (const Renamed* renamed = survey_.renamed(node)) {
    const bool is_in_head = !renamed->name_in_head.empty() && node.start < renamed->scope->last().start;
    *this << (is_in_head ? renamed->name_in_head : renamed->name);
  } else if (frame.lost_this) {
    *this << alias(frame.owner, node.is(Syntax::This) ? &Frame::self : &Frame::arguments, source(node));
  } else {
    *this << node.range();
  }
}

void Rewriter::function_head(const Term& node) {
  const Term& parameters = parameters_of(node);
  if (node.is(Syntax::Arrow) && is_es5() && !survey_.has(node, Survey::kVerbatim)) {
    *this << u"function";
  } else {
    rewrite_span({node.start, parameters.start}, &node.first());
  }
  add(Kind::Function, &node);
}

void Rewriter::function(const Term& node) {
  const Term& parameters = parameters_of(node);
  const Term& inside = node.last();
  if (!open_frame(is_es5() && !survey_.has(node, Survey::kVerbatim), !node.is(Syntax::Arrow)).is_es5) {
    rewrite_children(parameters);
    *this << Range{parameters.end, inside.start};
    inside.is(Syntax::Body) ? body(inside, {}) : (add(Kind::OpenBody), void(*this << inside));
    return add(Kind::CloseFrame, nullptr, inside.is(Syntax::Body) ? u"" : u"=>");
  }
  const List<Step> bindings = lower_parameters(parameters);
  if (!node.is(Syntax::Arrow)) *this << Range{parameters.end, inside.start};
  if (inside.is(Syntax::Body)) {
    body(inside, bindings.span());
  } else {
    (*this << u"{").add(Kind::OpenBody);
    steps_.insert(steps_.end(), bindings.begin(), bindings.end());
    *this << u"return " << inside << u"}";
  }
  add(Kind::CloseFrame);
}

/// Writes plain names, and returns the steps of a `var` statement that does the rest.
List<Rewriter::Step> Rewriter::lower_parameters(const Term& parameters) {
  if (parameters.is(Syntax::Variable)) return *this << u"(" << parameters << u")", List<Step>();
  if (are_plain(parameters) && !ends_with_comma(parameters, text_))
    return *this << parameters.range(), List<Step>();
  List<Step> bindings;
  const auto bind_later = [&](const Term& target, Text value) {
    bindings.push(arena_, {.kind = Kind::Write, .text = bindings.empty() ? u"var " : u","});
    bindings.push(arena_, {.kind = Kind::Bind, .node = &target, .text = value});
  };
  *this << u"(";
  uint32_t count = 0;
  for (const Term& parameter : parameters.children()) {
    if (parameter.is(Syntax::Spread)) {
      bind_later(parameter.last(), names_.join(u"[].slice.call(arguments,", count, u")"));
      break;
    }
    if (count++ > 0) *this << u",";
    if (parameter.is(Syntax::Variable)) {
      *this << parameter;
    } else {
      const Text name = names_.fresh();
      *this << name;
      bind_later(parameter, name);
    }
  }
  *this << u")";
  if (!bindings.empty()) bindings.push(arena_, {.kind = Kind::Write, .text = u";"});
  return bindings;
}

void Rewriter::body(const Term& node, std::span<const Step> bindings) {
  const bool is_root = &node == facts_.tree;
  Range rest = is_root ? Range{0, length(text_)} : node.range();
  Offset start = is_root ? 0 : node.start + 1;
  const Term* first = node.size == 0 ? nullptr : &node.first();
  // A render function keeps starting with `with(this){`.
  if (first != nullptr && first->next() == nullptr && bindings.empty() && first->is(Syntax::With) &&
      first->first().is(Syntax::This) && first->last().is(Syntax::Block) &&
      survey_.renamed_in(first->last()).empty()) {
    frames_.back().render = frames_.back().owner;
    start = first->last().start + 1;
    first = first->last().size == 0 ? nullptr : &first->last().first();
  }
  bool needs_semicolon = false;
  // Directives count only before all else.
  for (; first != nullptr && first->is(Syntax::ExpressionStatement) && first->last().is(Syntax::String) &&
         !changes(*first);
       first = first->next()) {
    start = first->end;
    needs_semicolon = text_[start - 1] != ';';
  }
  *this << Range{rest.start, start} << (needs_semicolon ? u";" : u"");
  add(Kind::OpenBody);
  steps_.insert(steps_.end(), bindings.begin(), bindings.end());
  rest.start = start;
  statements(rest, first);
}

void Rewriter::statements(Range range, const Term* first) {
  const Term* previous = nullptr;
  for (const Term* node = first; node != nullptr; previous = std::exchange(node, node->next())) {
    // A line end may no longer part two statements, once one of them starts or ends in another way.
    const bool needs_semicolon = previous != nullptr && node->is(Syntax::ExpressionStatement) &&
                                 text_[previous->end - 1] != ';' && (changes(*previous) || changes(*node));
    if (!needs_semicolon && !changes(*node)) continue;
    *this << Range{range.start, node->start} << (needs_semicolon ? u";" : u"") << *node;
    range.start = node->end;
  }
  *this << range;
}

/// Only `catch` makes a new variable in ES5 without a function, which `break`, `return` and `this` would
/// notice. A variable of a loop's head is copied in, and out again.
void Rewriter::open_rounds(const Term& scope) {
  for (const Renamed& variable : survey_.renamed_in(scope)) {
    if (!variable.is_captured) continue;
    const bool is_copied = !variable.name_in_head.empty();
    *this << u"try{throw " << (is_copied ? variable.name_in_head : u"void 0") << u"}catch(" << variable.name
          << (is_copied ? u"){try{" : u"){");
  }
}

void Rewriter::close_rounds(const Term& scope) {
  const std::span<const Renamed> variables = survey_.renamed_in(scope);
  for (auto variable = variables.rbegin(); variable != variables.rend(); ++variable) {
    if (!variable->name_in_head.empty())
      *this << u"}finally{" << variable->name_in_head << u"=" << variable->name << u"}";
    if (variable->is_captured) *this << u"}";
  }
}

void Rewriter::catch_clause(const Term& node) {
  // vue-template-es2015-compiler takes the parameter for a member of the instance, unless `var` declares it.
  if (node.has_one_child()) return void(*this << u"catch(" << temporary() << u")" << node.last());
  if (!is_es5() || !is_pattern(node.first())) return rewrite_children(node);
  const Text error = names_.fresh();
  *this << u"catch(" << error << u"){";
  open_rounds(node);
  (*this << u"var ").add(Kind::Bind, &node.first(), error);
  *this << u";" << node.last();
  close_rounds(node);
  *this << u"}";
}

}  // namespace vtc::lower::es5
