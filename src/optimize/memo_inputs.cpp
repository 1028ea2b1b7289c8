#include "optimize/memo_inputs.hpp"

#include "js/queries.hpp"

namespace vtc::optimize {
namespace {

using ast::Code;
using js::Syntax;
using js::Term;
using InputKind = ast::Input::Kind;

bool is_plain_literal(Syntax syntax) {
  return syntax == Syntax::Constant || syntax == Syntax::Number || syntax == Syntax::String;
}

/// Whether each render makes a new object or function of it, however equal to the last.
bool is_made_anew(Syntax syntax) {
  return syntax == Syntax::Array || syntax == Syntax::Object || syntax == Syntax::Arrow ||
         syntax == Syntax::Function;
}

bool may_be_made_anew(Syntax syntax) {
  return is_made_anew(syntax) || syntax == Syntax::Parentheses || syntax == Syntax::Conditional ||
         syntax == Syntax::Or || syntax == Syntax::Coalescing || syntax == Syntax::And;
}

bool is_fixed(const Term& term) {
  const std::span<const Term> all = term.subtree();
  return std::all_of(all.begin(), all.end(), [](const Term& inner) {
    using enum Syntax;
    return is_plain_literal(inner.syntax) || inner.is(Array) || inner.is(Object) || inner.is(Property) ||
           inner.is(Key) || inner.is(Parentheses) || inner.is(Unary);
  });
}

}  // namespace

bool is_constant(const Code& code) {
  if (is_plain_literal(code.syntax) || code.text.empty()) return true;
  // A static style.
  return code.kind == Code::Kind::Composed && code.is(Syntax::Object);
}

Text declare(Context& context, List<Text>& declared, Text name) {
  const Text variable = context.unused_name(name);
  if (!declared.contains(variable)) declared.push(context.arena, variable);
  return variable;
}

const Code& InputTaker::add(ast::Memo& part, ast::Input input) {
  input.only_if = part.branch;
  return push(part, input);
}

const Code& InputTaker::push(ast::Memo& part, const ast::Input& input) {
  const uint32_t index = part.inputs.size();
  part.inputs.push(context_.arena, input);
  if (index == placeholders_.size())
    placeholders_.push(context_.arena,
                       (lower::Composer(context_) << context_.inputs_name << u'[' << index << u']').keep());
  return *placeholders_[index];
}

/// A piece that no longer stands in its object.
Code InputTaker::alone(const Code& code, Range range) {
  const Code piece = code.part(range, context_.arena);
  if (piece.name_count == 1 && piece.names[0].length == range.size() &&
      piece.names[0].kind == js::Name::Kind::Shorthand)
    piece.names[0].kind = js::Name::Kind::Variable;
  return piece;
}

bool InputTaker::note_variable(const ast::Memo& part, uint32_t variable) {
  while (owners_.size() <= variable) owners_.push(context_.arena, {});
  return std::exchange(owners_[variable], {&part, round_}) != Owner{&part, round_};
}

// A variable is an input in any branch, since the part takes it only once.
void InputTaker::capture(ast::Memo& part, const Code& variable) {
  if (note_variable(part, variable.names[0].variable)) push(part, {InputKind::Value, variable});
}

void InputTaker::capture_all(ast::Memo& part, const Code& code) {
  for (const js::Name& name : code.free_names()) {
    if (name.variable != kNowhere && note_variable(part, name.variable))
      push(part, {InputKind::Value, alone(code, name.range())});
  }
}

Code InputTaker::take(ast::Memo& part, const Code& code, ast::Use use, bool is_component) {
  using enum ast::Use;
  if (use == Nothing || is_constant(code)) return code;
  if (use == Handler) return capture_all(part, code), code;
  if (code.is(Syntax::Variable) && code.names[0].variable != kNowhere && (use == Value || use == Property)) {
    capture(part, code);
    return code;
  }
  const bool is_looked_into = use == Styling || use == Object;
  // On an element, an attribute is the text of its object, which may have changed in place.
  if (may_be_made_anew(code.syntax) && (use == Styling || (use == Property && is_component)))
    return take_from_literal(part, code, use == Styling);
  const bool is_object = is_looked_into && !code.is(Syntax::Binary) && !code.is(Syntax::Template);
  return add(part, {is_object ? InputKind::Content : InputKind::Value, code});
}

Code InputTaker::take_from_literal(ast::Memo& part, const Code& code, bool is_styling) {
  const js::Facts& facts = context_.js.parse(code.text, js::Role::Value, context_.arena);
  if (!facts.ok()) return code;
  const std::span<const Term> terms = facts.tree->last().subtree();
  const bool may_read_slots = !is_styling && std::any_of(terms.begin(), terms.end(), js::is_function);
  holes_.truncate(0);
  find_holes(facts.tree->last(), is_styling);
  if (holes_.size() == 1 && holes_[0].range == facts.tree->last().range())
    return add(part, {holes_[0].kind, code});

  List<const Code*> readers;
  for (const Hole& hole : holes_) {
    if (hole.role < Hole::kOpening)
      readers.push(context_.arena, &add(part, {hole.kind, alone(code, hole.range)}));
  }
  lower::Composer out(context_);
  Offset copied = 0;
  const Code* const* reader = readers.begin();
  for (const Hole& hole : holes_) {
    // A new class or style renders no child again, so it need not be kept.
    if (is_styling && hole.role >= Hole::kOpening) continue;
    out << code.part(Range{std::exchange(copied, hole.range.end), hole.range.start}, context_.arena);
    switch (hole.role) {
      case Hole::kOpening: out << ast::Helper{u"_O"} << u'('; break;
      case Hole::kClosing: out << u',' << part.cell_count++ << u')'; break;
      case Hole::kShorthand: out << slice(code.text, hole.range) << u':'; [[fallthrough]];
      case Hole::kInput: out << **reader++;
    }
  }
  out << code.part(Range{copied, length(code.text)}, context_.arena);
  Code rest = out.take();
  rest.ends_in_line_comment = code.ends_in_line_comment;
  capture_all(part, rest);
  // A child that calls the function cannot hear of new slots, since they are not reactive.
  if (may_read_slots)
    add(part, {InputKind::Value, (lower::Composer(context_) << ast::Helper{u"$slots"}).take()});
  return rest;
}

// Only brackets make this recurse, and their depth is limited.
void InputTaker::find_holes(const Term& term, bool is_styling) {
  const Term& value = unwrapped(term);
  if (is_plain_literal(value.syntax) || js::is_function(value)) return;
  // What is spread into an array may be any iterable, which can be read only once.
  const auto is_spread = [](const Term& item) { return item.is(Syntax::Spread); };
  if (value.is(Syntax::Object) ||
      (value.is(Syntax::Array) &&
       std::none_of(value.descendants().begin(), value.descendants().end(), is_spread))) {
    const Range range = value.range();
    holes_.push(context_.arena, {.range = {range.start, range.start}, .role = Hole::kOpening});
    find_holes_in_members(value, is_styling);
    return void(holes_.push(context_.arena, {.range = {range.end, range.end}, .role = Hole::kClosing}));
  }
  if (value.is(Syntax::Unary) && is_fixed(value)) return;
  if (is_styling || !find_holes_in_choice(value))
    holes_.push(context_.arena,
                {term.range(), is_styling && !is_primitive(value) ? InputKind::Content : InputKind::Value});
}

void InputTaker::find_holes_in_members(const Term& literal, bool is_styling) {
  for (const Term& member : literal.children()) {
    if (literal.is(Syntax::Array)) {
      if (!member.is(Syntax::Absent)) find_holes(member, is_styling);
      continue;
    }
    const Term& first = member.first();
    if (member.is(Syntax::Spread)) {
      holes_.push(context_.arena, {first.range(), InputKind::Content});
    } else if (member.is(Syntax::Shorthand)) {
      holes_.push(context_.arena, {first.range(), InputKind::Value, Hole::kShorthand});
    } else {
      if (first.is(Syntax::ComputedKey))
        holes_.push(context_.arena, {first.last().range(), InputKind::Value});
      if (member.is(Syntax::Property)) find_holes(member.last(), false);
    }
  }
}

/// `a || []` and `a ? {b: 1} : {}` depend on their first operand alone.
bool InputTaker::find_holes_in_choice(const Term& term) {
  if (!term.is(Syntax::Conditional) && !term.is(Syntax::Or) && !term.is(Syntax::Coalescing) &&
      !term.is(Syntax::And))
    return false;
  bool makes_anew = false;
  for (const Term* operand = term.first().next(); operand != nullptr; operand = operand->next()) {
    if (!is_fixed(*operand)) return false;
    makes_anew |= is_made_anew(unwrapped(*operand).syntax);
  }
  if (!makes_anew) return false;
  holes_.push(context_.arena, {term.first().range(), InputKind::Value});
  for (const Term* operand = term.first().next(); operand != nullptr; operand = operand->next())
    find_holes(*operand, false);
  return true;
}

}  // namespace vtc::optimize
