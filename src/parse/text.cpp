#include "parse/text.hpp"

#include "parse/expressions.hpp"
#include "support/scan.hpp"
#include "support/spelling.hpp"

namespace vtc::parse {
namespace {

void append_literal(Context& context, ast::Element& parent, Text text, Range range) {
  if (text.empty() || (text == u" " && !parent.children.empty() && is_space(*parent.children.back()))) return;
  const ast::Node node{.kind = ast::Node::Kind::Text, .range = range};
  parent.children.push(context.arena, context.arena.make<ast::TextNode>(node, text));
}

/// Splits one run of text into literal parts and interpolations.
struct TextSplitter {
  Context& context;
  bool decodes;
  bool condenses;
  bool interpolates;
  List<ast::TextPart> parts{};

  [[nodiscard]] Text finished(Text literal) const {
    return condenses ? squeeze_space(literal, context.arena) : literal;
  }

  [[nodiscard]] bool is_simple(Text text) const {
    return !contains(text, '&', context.settings.open_delimiter[0]);
  }

  void add_literal(Text text, Text written) {
    if (!text.empty()) parts.push(context.arena, {ast::Code::string(finished(text)), written});
  }

  // Text in which the finder saw no valid interpolation. Delimiters that are left, or that references spell,
  // pair up in the plainest way.
  void add_rest(Text written) {
    if (is_simple(written)) return add_literal(written, written);
    const Settings& settings = context.settings;
    Text text = decodes ? context.decoder.decode(written, html::Decoding::Content) : written;
    if (!interpolates || find_delimited(settings, text, 0) == kNoRange) return add_literal(text, written);
    if (decodes) text = context.decoder.decode_traceably(written, html::Decoding::Content);
    Offset at = 0;
    for (Range found{}; (found = find_delimited(settings, text, at)) != kNoRange; at = found.end) {
      // The balancer has not counted the interpolations that references spell.
      if (parts.size() > 2 * kMaxParts || context.arena.is_full()) {
        return context.report.refuse(Problem::TemplateTooLarge, context.locator.range(written),
                                     u"one text has too many interpolations");
      }
      add_literal(slice(text, at, found.start), slice(text, at));
      const Text inner = slice(text, found.start + length(settings.open_delimiter),
                               found.end - length(settings.close_delimiter));
      parts.push(context.arena, {read_interpolation(context, trim(inner)), inner});
    }
    add_literal(slice(text, at), slice(text, at));
  }
};

}  // namespace

Range find_delimited(const Settings& settings, Text text, Offset from) {
  const Offset opener = find(text, from, settings.open_delimiter);
  if (opener == kNowhere) return kNoRange;
  const Offset closer = find(text, opener + length(settings.open_delimiter) + 1, settings.close_delimiter);
  return closer == kNowhere ? kNoRange : Range{opener, closer + length(settings.close_delimiter)};
}

void append_blank(Context& context, ast::Element& parent, Range range) {
  const Spacing spacing = context.settings.spacing;
  if (parent.children.empty() || spacing == Spacing::Remove) return;
  if (spacing == Spacing::Condense && contains(slice(context.source, range), '\n', '\r')) return;
  append_literal(context, parent, u" ", range);
}

void append_text(Context& context, ast::Element& parent, Range range, html::TextKind kind,
                 bool is_preformatted, std::span<const Interpolation> found) {
  using enum html::TextKind;
  const Text text = slice(context.source, range);
  if (!is_preformatted && kind == Raw && trim<is_html_space>(text).empty()) return;

  // <Textarea> is a component, whose text is condensed like any other.
  const bool keeps_space = is_preformatted || (kind == Raw && parent.tag_kind.has(html::kReserved));
  TextSplitter splitter{
      .context = context,
      .decodes = kind != Cdata && !parent.is(html::TagId::Script) && !parent.is(html::TagId::Style),
      .condenses = context.settings.spacing == Spacing::Condense && !keeps_space,
      .interpolates = kind != Cdata && !parent.is_verbatim,
  };
  const Range node_range = kind == Raw ? kNoRange : range;
  if (!splitter.interpolates) found = {};
  if (found.empty() && splitter.is_simple(text))
    return append_literal(context, parent, splitter.finished(text), node_range);

  const bool is_one_part = found.empty() || found.front().range == range;
  splitter.parts.reserve(context.arena, is_one_part ? 1 : static_cast<uint32_t>(found.size()) * 2 + 1);
  Offset at = range.start;
  for (const Interpolation& interpolation : found) {
    splitter.add_rest(slice(context.source, at, interpolation.range.start));
    splitter.parts.push(context.arena, interpolation.part);
    at = interpolation.range.end;
  }
  splitter.add_rest(slice(context.source, at, range.end));

  const List<ast::TextPart>& parts = splitter.parts;
  if (parts.size() == 1 && parts[0].code.is_string())
    return append_literal(context, parent, parts[0].code.text, node_range);
  const ast::Node node{.kind = ast::Node::Kind::InterpolatedText, .range = node_range};
  parent.children.push(context.arena,
                       context.arena.make<ast::InterpolatedText>(node, parts, splitter.condenses));
}

}  // namespace vtc::parse
