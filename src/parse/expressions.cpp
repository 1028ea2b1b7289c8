#include "parse/expressions.hpp"

#include "html/values.hpp"
#include "js/queries.hpp"
#include "lower/filters.hpp"
#include "lower/newer_syntax.hpp"
#include "lower/types.hpp"
#include "parse/respacing.hpp"
#include "parse/targets.hpp"
#include "support/scan.hpp"

namespace vtc::parse {
namespace {

using ast::Code;
using js::Syntax;

/// The text around an error, which is all that a reader without a code frame has to find it by.
Text excerpt(Text text, Range error) {
  constexpr Offset kLead = 60;
  return slice(text, error.start > kLead ? error.start - kLead : 0);
}

[[gnu::cold]] void report_error(Context& context, Problem problem, Text text, js::Error error) {
  // An error at the very end is shown on the last character, so that there is something to underline.
  if (error.range.empty() && error.range.start > 0) {
    const Offset end = std::max<Offset>(trimmed(text, {0, error.range.start}).end, 1);
    error.range = {end - 1, end};
  }
  if (error.kind == js::Error::Kind::TooLarge) problem = Problem::ExpressionTooLarge;
  if (error.kind == js::Error::Kind::TooDeep) problem = Problem::ExpressionTooDeep;
  if (error.kind == js::Error::Kind::TooAmbiguous) problem = Problem::ExpressionTooAmbiguous;
  if (error.kind == js::Error::Kind::TypeScript) problem = Problem::TypeScript;
  context.report.add(problem, context.locator.range(slice(text, error.range)), excerpt(text, error.range),
                     error.reason);
}

/// What valid code tells about the template as a whole.
void note(Context& context, Text text, const js::Facts& facts) {
  if (facts.module_error.kind != js::Error::Kind::None && context.settings.is_module)
    report_error(context, Problem::NotStrict, text, facts.module_error);
  for (const Range name : facts.underscored_names) context.underscored_names.declare(slice(text, name));
  if (context.settings.vue_version.has_old_toolchain()) lower::note_newer_syntax(context, text, *facts.tree);
}

/// Makes `text` its copy without types, and gives the facts of that.
[[gnu::noinline]] const js::Facts& erase_and_parse(Context& context, Text& text, js::Role role,
                                                   const js::Facts& typed) {
  text = lower::erase_types(context, text, typed);
  return context.js.parse(text, role, context.arena);
}

/// If `text` has types, it becomes a copy without them.
const js::Facts& parse_as_javascript(Context& context, Text& text, js::Role role) {
  const js::Facts& facts = parse_code(context, text, role);
  return facts.erasures.empty() ? facts : erase_and_parse(context, text, role, facts);
}

/// The facts, or null once the error is reported.
const js::Facts* if_valid(Context& context, Text text, const js::Facts& facts) {
  if (!facts.ok()) {
    report_error(context, Problem::InvalidExpression, text, facts.error);
    return nullptr;
  }
  note(context, text, facts);
  return &facts;
}

const js::Facts* check(Context& context, Text& text, js::Role role) {
  const js::Facts& facts = parse_as_javascript(context, text, role);
  return if_valid(context, text, facts);
}

/// For a copy of code that has no types, or no longer has. `a < b > (c)` may be what erasure left.
const js::Facts* check_again(Context& context, Text text) {
  return if_valid(context, text, context.js.parse(text, js::Role::FilteredValue, context.arena));
}

/// As `check`, and there has to be an expression.
const js::Facts* check_value(Context& context, Text& text, js::Role role, Text owner) {
  const js::Facts* facts = check(context, text, role);
  if (facts == nullptr || facts->tree->size != 0) return facts;
  context.report.add(Problem::MissingExpression, context.locator.range(owner), owner);
  return nullptr;
}

Code whole(Text text, const js::Facts& facts, Syntax syntax = Syntax::Special) {
  return {text,
          facts.free_names.data(),
          static_cast<uint32_t>(facts.free_names.size()),
          Code::Kind::Written,
          syntax,
          facts.ends_in_line_comment,
          facts.has_this};
}

/// `value` is the one expression in `code`, which may also have white space and comments.
Code as_value(Context& context, Code code, const js::Term& value, Commas commas) {
  if (value.is(Syntax::Sequence)) [[unlikely]] {
    context.report.add(Problem::StrayComma, context.locator.range(code.text.substr(value.pivot, 1)),
                       code.text);
    if (commas == Commas::EndValue) return code.part(first_operand(value), context.arena);
  }
  // Only a literal with nothing around it can be read as its string.
  if (!value.is(Syntax::String) || value.end - value.start == code.text.size()) code.syntax = value.syntax;
  return code;
}

void check_filter_name(Context& context, Text name) {
  const auto is_name_unit = [](char16_t c) {
    return is_word(c) || c == '$' || c == '-' || c == '.' || c >= 0x80;
  };
  if (!name.empty() && !is_digit(name[0]) && std::all_of(name.begin(), name.end(), is_name_unit)) return;
  const Problem problem = contains(name, '"', '\n', '\r') ? Problem::InvalidFilter : Problem::DoubtfulFilter;
  context.report.add(problem, context.locator.range(name), name);
}

[[gnu::noinline]] Code with_filters(Context& context, Text text, const js::Facts& facts, Commas commas) {
  for (const js::Filter& filter : facts.filters) check_filter_name(context, slice(text, filter.name));
  const std::span<js::Filter> filters = context.arena.copy(facts.filters);
  for (const js::Term& piece : facts.tree->children()) {
    if (!piece.is(Syntax::Sequence)) continue;
    context.report.add(Problem::StrayComma, context.locator.range(text.substr(piece.pivot, 1)), text);
    // Before the last filter, a comma stands inside the next one's call.
    if (commas == Commas::EndValue && piece.start == filters.back().call.start)
      filters.back().call.end = first_operand(piece).end;
  }
  return lower::apply_filters(context, whole(text, facts), facts.tree->first(), filters);
}

Code filtered(Context& context, Text text, const js::Facts& facts, Commas commas) {
  if (!facts.filters.empty()) return with_filters(context, text, facts, commas);
  return facts.tree->size == 0 ? whole(text, facts)
                               : as_value(context, whole(text, facts), facts.tree->last(), commas);
}

bool is_squeezed(Text text) {
  return !contains(text, '\n', '\t', '\r', '\f') && find(text, 0, u"  ") == kNowhere;
}

/// Vue 1 inserted HTML with `{{{ name }}}`, which reads as an object here.
void check_triple_braces(Context& context, Text text, const js::Term& value) {
  const Offset start = context.locator.origin(text);
  const bool follows_braces = start != kNowhere && slice(context.source, 0, start).ends_with(u"{{");
  if (follows_braces && value.has_one_child() && value.last().is(Syntax::Shorthand))
    context.report.add(Problem::TripleBraces, context.locator.range(text));
}

void check_deletes(Context& context, Text text, const js::Term& handler) {
  for (const js::Term& term : handler.descendants()) {
    if (term.is(Syntax::Delete) && term.last().is(Syntax::Parentheses))
      context.report.add(Problem::DeleteAsCall, context.locator.range(slice(text, term.range())));
  }
}

bool reads_event(const Code& code) {
  const std::span<const js::Name> names = code.free_names();
  return std::any_of(names.begin(), names.end(),
                     [&](const js::Name& name) { return same(code.spelling(name), u"$event"); });
}

List<Text> declared_variables(Context& context, Text text, const js::Facts& facts) {
  List<Text> variables;
  variables.reserve(context.arena, static_cast<uint32_t>(facts.declared_names.size()));
  for (const js::Name& name : facts.declared_names) {
    const Text variable =
        variables.push(context.arena, js::unescape(slice(text, name.range()), context.arena));
    context.may_hide_helpers |= variable[0] == '_' || variable[0] == '$';
    context.hides_array |= same(variable, u"Array");
    context.may_hide_model_variables |= variable.starts_with(u"$$");
  }
  context.has_variables = true;
  return variables;
}

/// Takes up to two plain parameters off the end as iterators; all before them is the alias.
void split_parameters(Context& context, const Code& code, const js::Facts& facts, ast::Loop& loop) {
  const js::Term& parameters = facts.tree->first();
  const Offset start = trimmed(code.text, {0, length(code.text)}).start;
  Range alias = trimmed(code.text, {start, facts.tree->pivot});
  if (code.text[start] == '(') ++alias.start;
  // A comment may hide a parenthesis, and the white space beside it may be its end.
  if (facts.has_comments) {
    alias = parameters.range();
  } else if (alias.end > std::max(alias.start, parameters.end) && code.text[alias.end - 1] == ')') {
    --alias.end;
  }
  const js::Term* const first = parameters.size == 0 ? nullptr : &parameters.first();
  const js::Term* last = first == nullptr ? nullptr : &parameters.last();
  // A comma at the end counts as an iterator with no name.
  uint32_t taken = last != nullptr && last->end != parameters.end ? 1 : 0;
  for (; last != first && taken < 2 && !holds_any(*last, Syntax::Array, Syntax::Object, Syntax::Index);
       ++taken) {
    loop.iterators.push(context.arena, code.part(last->range(), context.arena));
    last -= last->size + 1;
  }
  std::reverse(loop.iterators.begin(), loop.iterators.end());
  loop.alias = code.part(taken == 0 ? alias : Range{first->start, last->end}, context.arena);
}

}  // namespace

Code read_value(Context& context, Text text, Text owner, Commas commas) {
  const js::Facts* facts = check_value(context, text, js::Role::Value, owner);
  return facts == nullptr ? Code{text} : filtered(context, text, *facts, commas);
}

Code read_binding(Context& context, const html::Attribute& attribute, const ast::Target** target) {
  Text text = trim(attribute.value);
  const js::Facts* facts = check_value(context, text, js::Role::FilteredValue, attribute.name);
  if (facts != nullptr && attribute.id == html::AttributeId::Other && !facts->significant_space.empty() &&
      contains(text, 0x2028, 0x2029)) {
    text = escape_separators(context, text, facts->significant_space);
    facts = check_again(context, text);
  }
  if (facts == nullptr) return {text};
  if (target != nullptr) {
    const js::Term* shown = facts->filters.empty() ? &first_operand(facts->tree->last()) : nullptr;
    *target = find_target(context, whole(text, *facts), shown, u".sync");
  }
  return filtered(context, text, *facts,
                  attribute.id == html::AttributeId::Style ? Commas::Stay : Commas::EndValue);
}

Code read_assignable(Context& context, Text text, Text owner, const ast::Target*& target) {
  target = nullptr;
  const js::Facts* facts = check_value(context, text, js::Role::Value, owner);
  if (facts == nullptr) return {text};
  target = find_target(context, whole(text, *facts), &facts->tree->last(), u"v-model");
  return filtered(context, text, *facts, Commas::Stay);
}

Code finish_interpolation(Context& context, Text text, const js::Facts& facts) {
  if (!facts.erasures.empty()) [[unlikely]] {
    const js::Facts& erased = erase_and_parse(context, text, js::Role::FilteredValue, facts);
    if (erased.ok()) return finish_interpolation(context, text, erased);
    report_error(context, Problem::InvalidExpression, text, erased.error);
    return {text};
  }
  note(context, text, facts);
  if (facts.tree->size == 0) {
    context.report.add(Problem::IgnoredEmptyValue, context.locator.range(text), u"this interpolation");
  } else if (facts.tree->last().is(Syntax::Object)) {
    check_triple_braces(context, text, facts.tree->last());
  }
  if (context.settings.spacing != Spacing::Condense || is_squeezed(text))
    return filtered(context, text, facts, Commas::Stay);
  // The facts are offsets, so the rare text that changes is read again.
  const Text squeezed = squeeze_between_tokens(context, text, facts.significant_space);
  const js::Facts* again = check_again(context, squeezed);
  return again == nullptr ? Code{squeezed} : filtered(context, squeezed, *again, Commas::Stay);
}

Code read_interpolation(Context& context, Text text) {
  const js::Facts& facts = parse_code(context, text, js::Role::FilteredValue);
  if (facts.ok()) return finish_interpolation(context, text, facts);
  const js::Error error = facts.error;
  // The expression becomes the argument of a call, which may be spread or have a comma after it.
  const Offset start = text.starts_with(u"...") ? 3 : 0;
  const Text inner = slice(text, start, length(text) - (text.ends_with(u',') ? 1 : 0));
  if (inner.size() < text.size()) {
    const js::Facts& argument = context.js.parse(inner, js::Role::FilteredValue, context.arena);
    if (argument.ok() && argument.tree->size != 0 && argument.filters.empty()) {
      note(context, inner, argument);
      context.has_newer_syntax = true;
      for (js::Name& name : argument.free_names) name.offset += start;
      return whole(text, argument);
    }
  }
  report_error(context, Problem::InvalidExpression, text, error);
  return {text};
}

ast::Parameters read_parameters(Context& context, Text text) {
  const js::Facts* facts = check(context, text, js::Role::Parameters);
  if (facts == nullptr) return {Code{text}};
  return {whole(text, *facts), declared_variables(context, text, *facts)};
}

ast::Loop* read_iteration(Context& context, const html::Attribute& attribute) {
  Text text = attribute.value;
  const js::Facts& facts = parse_as_javascript(context, text, js::Role::Loop);
  if (facts.error.kind == js::Error::Kind::NoLoop) {
    context.report.add(Problem::InvalidLoop, attribute.range, text);
    return nullptr;
  }
  if (if_valid(context, text, facts) == nullptr) return nullptr;
  const Code code = whole(text, facts);
  auto* loop = context.arena.make<ast::Loop>();
  loop->range = attribute.range;
  loop->variables = declared_variables(context, text, facts);
  split_parameters(context, code, facts, *loop);
  const js::Term& list = facts.tree->last();
  const Range written = trimmed(text, {facts.tree->pivot + length(u"in"), length(text)});
  loop->source = code.part(written, context.arena, list.is(Syntax::String) ? Syntax::Special : list.syntax);
  // Trimming may have taken the line end of a comment.
  loop->source.ends_in_line_comment =
      facts.ends_in_line_comment ||
      (!facts.significant_space.empty() && facts.significant_space.back().start >= written.end);
  return loop;
}

void read_handler(Context& context, Text text, ast::Listener& listener) {
  using enum ast::Listener::Kind;
  text = trim(text);
  listener.handler = {text};
  listener.kind = Statements;
  const js::Facts* facts = check(context, text, js::Role::Handler);
  if (facts == nullptr) return;
  listener.handler = whole(text, *facts);
  check_deletes(context, text, *facts->tree);
  const js::Term* value = sole_expression(*facts->tree);
  if (value == nullptr) return;
  const bool is_function = facts->tree->is(Syntax::Value) || js::is_function(*value);
  if (!is_function && !is_path(*value)) {
    if (html::is_simple_call(text)) listener.kind = Call;
    return;
  }
  listener.kind = is_function ? Function : reads_event(listener.handler) ? EventPath : Path;
  // It becomes a value, which no semicolon may follow.
  if (is_function && facts->tree->end == value->end) {
    listener.handler = as_value(context, listener.handler, *value, Commas::EndValue);
  } else if (value->end - value->start != text.size()) {
    listener.handler = listener.handler.part(first_operand(*value), context.arena);
  }
}

}  // namespace vtc::parse
