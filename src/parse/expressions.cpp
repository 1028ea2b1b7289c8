#include "parse/expressions.hpp"

#include "html/values.hpp"
#include "support/scan.hpp"
#include "support/spelling.hpp"

namespace vtc::parse {
namespace {

using ast::Code;
using ast::Context;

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
  if (error.kind == js::Error::Kind::TooDeep) problem = Problem::ExpressionTooDeep;
  if (error.kind == js::Error::Kind::TypeScript) problem = Problem::TypeScript;
  context.report.add(problem, context.locator.range(slice(text, error.range)), excerpt(text, error.range),
                     error.reason);
}

void check_for_module(Context& context, Text text, const js::Facts& facts) {
  if (facts.module_error.kind != js::Error::Kind::None && context.settings.is_module) {
    report_error(context, Problem::NotStrict, text, facts.module_error);
  }
}

Code whole(Text text, const js::Facts& facts) {
  return {
      .text = text,
      .names = facts.free_names.data(),
      .name_count = static_cast<uint32_t>(facts.free_names.size()),
      .is_sequence = facts.is_sequence,
      .ends_in_line_comment = facts.ends_in_line_comment,
      .is_string_literal =
          facts.shape == js::Shape::String && facts.value.size() == text.size() && text[0] != '(',
  };
}

void check_filter_name(Context& context, Text name) {
  const auto is_name_unit = [](char16_t c) {
    return is_word(c) || c == '$' || c == '-' || c == '.' || c >= 0x80;
  };
  if (!name.empty() && !is_digit(name[0]) && std::all_of(name.begin(), name.end(), is_name_unit)) return;
  const Problem problem = contains(name, '"', '\n', '\r') ? Problem::InvalidFilter : Problem::DoubtfulFilter;
  context.report.add(problem, context.locator.range(name), name);
}

Code apply_filters(Context& context, Text text, const js::Facts& facts) {
  ast::CodeWriter& out = context.composer;
  for (auto filter = facts.filters.rbegin(); filter != facts.filters.rend(); ++filter) {
    const Text name = slice(text, filter->name);
    check_filter_name(context, name);
    if (filter->call_is_sequence) out << u'(';
    out.mark_origin(context.locator.origin(name));
    out << ast::Helper{u"_f"} << u'(' << ast::Quoted{name, Quoting::Name} << u")(";
  }
  Code value = part_of(context, text, facts, facts.value);
  value.is_sequence = facts.is_sequence;
  out << value;
  for (const js::Filter& filter : facts.filters) {
    if (filter.call.size() <= 2) {
      out << u')';
      continue;
    }
    out << u',' << part_of(context, text, facts, {filter.call.start + 1, filter.call.end});
    if (filter.call_is_sequence) out << u')';
  }
  return context.composed();
}

Code filtered(Context& context, Text text, const js::Facts& facts) {
  return facts.filters.empty() ? whole(text, facts) : apply_filters(context, text, facts);
}

/// Under `condense`, a copy with each run of white space that means nothing made one space.
Text squeeze_between_tokens(Context& context, Text text, std::span<const Range> significant) {
  List<Shift> shifts;
  char16_t* const copy = context.arena.allocate<char16_t>(text.size());
  Offset size = 0;
  for (Offset at = 0; at < text.size();) {
    if (!is_html_space(text[at])) {
      copy[size++] = text[at++];
      continue;
    }
    Offset end = at;
    while (end < text.size() && is_html_space(text[end])) ++end;
    while (!significant.empty() && significant.front().end <= at) significant = significant.subspan(1);
    if (!significant.empty() && significant.front().start < end) {
      size = static_cast<Offset>(std::copy(text.begin() + at, text.begin() + end, copy + size) - copy);
    } else {
      copy[size++] = ' ';
      if (end - at > 1) shifts.push(context.arena, {size, end});
    }
    at = end;
  }
  context.locator.add_copy({copy, size}, text, shifts.span());
  return {copy, size};
}

/// A copy with U+2028 and U+2029 escaped inside strings, where tools older than ES2019 refuse them.
Text escape_separators(Context& context, Text text, std::span<const Range> significant) {
  Buffer copy;
  List<Shift> shifts;
  Offset copied = 0;
  for (const Range token : significant) {
    for (Offset at = token.start; at < token.end && (text[token.start] == '\'' || text[token.start] == '"');
         ++at) {
      if (text[at] == '\\') {
        ++at;
      } else if ((text[at] | 1) == 0x2029) {
        write_escaped(copy << slice(text, copied, at), text.substr(at, 1), Quoting::JsonAndEs5);
        copied = at + 1;
        shifts.push(context.arena, {copy.size(), copied});
      }
    }
  }
  const Text escaped = context.arena.copy((copy << slice(text, copied)).view());
  context.locator.add_copy(escaped, text, shifts.span());
  return escaped;
}

bool is_squeezed(Text text) {
  return !contains(text, '\n', '\t', '\r', '\f') && find(text, 0, u"  ") == kNowhere;
}

/// What Vue writes to when the text is no target, if that is JavaScript: for `a && a.b` it is `b` of `a &&
/// a`, and for `a ? b : c` it is `c` in its branch.
const ast::Target* doubtful_target(Context& context, const Code& code) {
  const Text text = trim(code.text);
  size_t split = text.rfind('.');
  const bool is_index = text.ends_with(u']') && text.find('[') != Text::npos;
  if (is_index) split = text.rfind('[');
  if (split == Text::npos) {
    // It will start a statement.
    const js::Facts& facts =
        context.js.parse(concatenate(text, u"=0", context.arena), js::Role::Handler, context.arena);
    const bool can_assign = facts.ok() && facts.shape == js::Shape::Expression &&
                            facts.module_error.kind == js::Error::Kind::None && !code.is_sequence &&
                            !code.ends_in_line_comment;
    return can_assign ? context.arena.make<ast::Target>(code) : nullptr;
  }
  const auto read = [&](Text part) -> const Code* {
    const js::Facts& facts = context.js.parse(part, js::Role::Value, context.arena);
    return facts.ok() && facts.shape != js::Shape::Empty ? context.keep(whole(part, facts)) : nullptr;
  };
  const Text rest = text.substr(split + 1, text.size() - split - (is_index ? 2 : 1));
  const Code* object = read(text.substr(0, split));
  const Code* key = is_index                                ? read(rest)
                    : contains(rest, '"', '\\', '\n', '\r') ? nullptr
                                                            : context.keep(Code::string(rest));
  return object == nullptr || key == nullptr ? nullptr : context.arena.make<ast::Target>(*object, key);
}

const ast::Target* target_of(Context& context, Text text, const js::Facts& facts, Text owner) {
  using enum js::Target::Kind;
  const js::Target& target = facts.target;
  if (target.kind == Variable && slice(text, target.object) != u"arguments")
    return context.arena.make<ast::Target>(whole(text, facts));
  if (target.kind == Dot || target.kind == Index) {
    Code key = target.kind == Dot ? Code::string(slice(text, target.key))
                                  : part_of(context, text, facts, target.key);
    key.is_sequence = target.kind == Index && target.key_is_sequence;
    return context.arena.make<ast::Target>(part_of(context, text, facts, target.object), context.keep(key));
  }
  const ast::Target* doubtful =
      facts.filters.empty() ? doubtful_target(context, whole(text, facts)) : nullptr;
  text = trim(text);
  context.report.add(doubtful == nullptr ? Problem::NotAssignable : Problem::DoubtfulTarget,
                     context.locator.range(text), owner, text);
  return doubtful;
}

/// As `check`, and there has to be an expression.
const js::Facts* check_value(Context& context, Text text, js::Role role, Text owner) {
  const js::Facts* facts = check(context, text, role);
  if (facts == nullptr || facts->shape != js::Shape::Empty) return facts;
  context.report.add(Problem::MissingExpression, context.locator.range(owner), owner);
  return nullptr;
}

bool reads_event(Text text, const js::Facts& facts) {
  return std::any_of(facts.free_names.begin(), facts.free_names.end(), [&](const js::Name& name) {
    return name.length == 6 && text.substr(name.offset, 6) == u"$event";
  });
}

}  // namespace

const js::Facts* check(Context& context, Text text, js::Role role) {
  const js::Facts& facts = context.js.parse(text, role, context.arena);
  if (!facts.ok()) {
    report_error(context, Problem::InvalidExpression, text, facts.error);
    return nullptr;
  }
  check_for_module(context, text, facts);
  return &facts;
}

Code part_of(Context& context, Text text, const js::Facts& facts, Range part) {
  const auto from = [&](Offset offset) {
    return std::partition_point(facts.free_names.begin(), facts.free_names.end(),
                                [=](const js::Name& name) { return name.offset < offset; });
  };
  const std::span<js::Name> names = context.arena.copy<js::Name>({from(part.start), from(part.end)});
  for (js::Name& name : names) name.offset -= part.start;
  return {
      .text = slice(text, part), .names = names.data(), .name_count = static_cast<uint32_t>(names.size())};
}

Code read_value(Context& context, Text text, Text owner) {
  const js::Facts* facts = check_value(context, text, js::Role::Value, owner);
  return facts == nullptr ? Code{text} : whole(text, *facts);
}

Code read_binding(Context& context, const html::Attribute& attribute, const ast::Target** target) {
  Text text = trim(attribute.value);
  const js::Facts* facts = check_value(context, text, js::Role::FilteredValue, attribute.name);
  if (facts != nullptr && attribute.id == html::AttributeId::Other && !facts->significant_space.empty() &&
      contains(text, 0x2028, 0x2029)) {
    text = escape_separators(context, text, facts->significant_space);
    facts = check(context, text, js::Role::FilteredValue);
  }
  if (facts == nullptr) return {text};
  if (target == nullptr) return filtered(context, text, *facts);
  const Code code = filtered(context, text, *facts);
  *target = target_of(context, text, *facts, u".sync");
  return code;
}

Code read_assignable(Context& context, Text text, Text owner, const ast::Target*& target) {
  target = nullptr;
  const js::Facts* facts = check_value(context, text, js::Role::Value, owner);
  if (facts == nullptr) return {text};
  const Code code = whole(text, *facts);
  target = target_of(context, text, *facts, u"v-model");
  return code;
}

Code finish_interpolation(Context& context, Text text, const js::Facts& facts) {
  check_for_module(context, text, facts);
  if (facts.shape == js::Shape::Empty)
    context.report.add(Problem::IgnoredEmptyValue, context.locator.range(text), u"this interpolation");
  if (context.settings.spacing != ast::Spacing::Condense || is_squeezed(text))
    return filtered(context, text, facts);
  // The facts are offsets, so the rare text that changes is read again.
  const Text squeezed = squeeze_between_tokens(context, text, facts.significant_space);
  const js::Facts* again = check(context, squeezed, js::Role::FilteredValue);
  return again == nullptr ? Code{squeezed} : filtered(context, squeezed, *again);
}

Code read_interpolation(Context& context, Text text) {
  const js::Facts& facts = context.js.parse(text, js::Role::FilteredValue, context.arena);
  if (facts.ok()) return finish_interpolation(context, text, facts);
  const js::Error error = facts.error;
  // The expression becomes the argument of a call, which may be spread or have a comma after it.
  const Offset start = text.starts_with(u"...") ? 3 : 0;
  const Text inner = slice(text, start, length(text) - (text.ends_with(u',') ? 1 : 0));
  if (inner.size() < text.size()) {
    const js::Facts& argument = context.js.parse(inner, js::Role::FilteredValue, context.arena);
    if (argument.ok() && argument.shape != js::Shape::Empty && argument.filters.empty() &&
        !argument.is_sequence) {
      check_for_module(context, inner, argument);
      for (js::Name& name : argument.free_names) name.offset += start;
      return whole(text, argument);
    }
  }
  report_error(context, Problem::InvalidExpression, text, error);
  return {text};
}

List<Text> declared_variables(Context& context, Text text, const js::Facts& facts) {
  List<Text> variables;
  variables.reserve(context.arena, static_cast<uint32_t>(facts.declared_names.size()));
  for (const Range name : facts.declared_names)
    variables.push(context.arena, js::unescape(slice(text, name), context.arena));
  return variables;
}

ast::Parameters read_parameters(Context& context, Text text) {
  const js::Facts* facts = check(context, text, js::Role::Parameters);
  if (facts == nullptr) return {Code{text}};
  Code code = whole(text, *facts);
  code.is_sequence = false;
  return {code, declared_variables(context, text, *facts)};
}

void read_handler(Context& context, Text text, ast::Listener& listener) {
  using enum ast::Listener::Kind;
  text = trim(text);
  listener.handler = {text};
  listener.kind = Statements;
  const js::Facts* facts = check(context, text, js::Role::Handler);
  if (facts == nullptr) return;
  listener.handler = whole(text, *facts);
  if (facts->shape == js::Shape::Path || facts->shape == js::Shape::Function) {
    listener.kind = facts->shape == js::Shape::Function ? Function
                    : reads_event(text, *facts)         ? EventPath
                                                        : Path;
    // It becomes a value, which no semicolon may follow.
    if (listener.kind != Function || contains(slice(text, facts->value.end), ';') ||
        contains(slice(text, 0, facts->value.start), ';')) {
      if (facts->value.size() != text.size()) listener.handler = part_of(context, text, *facts, facts->value);
      listener.handler.is_sequence = facts->is_sequence;
    }
    return;
  }
  listener.handler.is_sequence = false;
  if (facts->shape == js::Shape::Expression && html::is_simple_call(text)) listener.kind = Call;
}

}  // namespace vtc::parse
