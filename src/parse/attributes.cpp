#include "parse/attributes.hpp"

#include "parse/expressions.hpp"
#include "parse/text.hpp"
#include "support/key_order.hpp"
#include "support/scan.hpp"

namespace vtc::parse {
namespace {

using html::Attribute;
using html::AttributeId;
using html::Prefix;

void decode_value(Context& context, const ast::Element& element, Attribute& attribute) {
  using html::Decoding;
  const bool is_scope = attribute.id == AttributeId::SlotScope ||
                        (attribute.id == AttributeId::Scope && element.is(html::TagId::Template));
  if (!attribute.is_directive && !is_scope) {
    // Delimiters that references spell are meant as text.
    attribute.is_simple = find_delimited(context.settings, attribute.value, 0) == kNoRange;
    attribute.value = context.decoder.decode(attribute.value, Decoding::Terminated);
    return;
  }
  attribute.value = context.decoder.decode_traceably(attribute.value, context.settings.decodes_line_ends
                                                                          ? Decoding::DirectiveWithLineEnds
                                                                          : Decoding::Directive);
}

void report_repeats(Context& context, const List<Attribute>& attributes) {
  const auto keys =
      keys_of(attributes, context.arena, [](const Attribute& attribute) { return Key{attribute.name}; });
  const std::span<uint32_t> first = first_occurrences(keys, context.arena);
  // The entry of a name's first occurrence is reused to hold its latest one.
  for (uint32_t i = 0; i < attributes.size(); ++i) {
    if (first[i] == i) continue;
    const Attribute& earlier = attributes[std::exchange(first[first[i]], i)];
    const Text name = attributes[i].name;
    context.report.add(earlier.value.empty() ? Problem::RepeatedAttribute : Problem::DuplicateAttribute,
                       context.locator.range(name), name);
  }
}

}  // namespace

void prepare_attributes(Context& context, ast::Element& element) {
  RepeatFilter names;
  for (Attribute& attribute : element.attributes) {
    if (!attribute.is_simple) decode_value(context, element, attribute);
    names.add(attribute.name);
  }
  element.may_repeat_attributes = names.may_repeat();
  if (names.may_repeat()) report_repeats(context, element.attributes);
}

const Attribute* unlist(ast::Element& element, AttributeId id, Prefix prefix) {
  const auto has_name = [&](const Attribute& attribute) {
    return (attribute.id == id) & (attribute.prefix == prefix);
  };
  Attribute* first = std::find_if(element.attributes.begin(), element.attributes.end(), has_name);
  if (first == element.attributes.end()) return nullptr;
  if (!element.may_repeat_attributes) {
    first->is_listed = false;
    return first;
  }
  // Of several, the last gives the value and the first is taken.
  const Attribute* found = element.find(id, prefix);
  for (; found != nullptr && first != element.attributes.end(); ++first) {
    if (has_name(*first) && std::exchange(first->is_listed, false)) break;
  }
  return found;
}

const Attribute* take_filled(Context& context, ast::Element& element, AttributeId id, Prefix prefix) {
  const Attribute* attribute = take(element, id, prefix);
  if (attribute == nullptr || !attribute->value.empty()) return attribute;
  context.report.add(Problem::IgnoredEmptyValue, attribute->range, attribute->name);
  return nullptr;
}

const ast::Code* take_bound(Context& context, ast::Element& element, AttributeId id) {
  if ((element.attribute_bits & (bit(id, Prefix::Colon) | bit(id, Prefix::VBind))) == 0) return nullptr;
  const Attribute* attribute = take_filled(context, element, id, Prefix::Colon);
  if (attribute == nullptr) attribute = take_filled(context, element, id, Prefix::VBind);
  return attribute == nullptr ? nullptr : context.keep(read_binding(context, *attribute));
}

const ast::Code* take_bound_or_static(Context& context, ast::Element& element, AttributeId id) {
  if ((element.attribute_bits & html::bit(id)) == 0) return nullptr;
  if (const ast::Code* bound = take_bound(context, element, id)) return bound;
  const Attribute* attribute = take(element, id);
  return attribute == nullptr ? nullptr : context.keep(ast::Code::string(attribute->value));
}

const Attribute* find_bound(const ast::Element& element, AttributeId id) {
  for (const Prefix prefix : {Prefix::Colon, Prefix::VBind}) {
    const Attribute* attribute = element.find(id, prefix);
    if (attribute != nullptr && !attribute->value.empty()) return attribute;
  }
  return nullptr;
}

Range range_of(const ast::Element& element, AttributeId id) {
  const Attribute* attribute = find_bound(element, id);
  if (attribute == nullptr) attribute = element.find(id);
  return attribute == nullptr ? element.opening() : attribute->range;
}

void check_static_value(Context& context, const Attribute& attribute) {
  if (attribute.is_simple || find_delimited(context.settings, attribute.value, 0) == kNoRange) return;
  context.report.add(Problem::InterpolationInAttribute, attribute.range, attribute.name);
}

ast::Argument read_argument(Context& context, Text text, const Attribute& attribute) {
  if (text.size() < 2 || text.front() != '[' || text.back() != ']') return {text};
  const Text inner = text.substr(1, text.size() - 2);
  if (contains(inner, '"', '\'', '/') || std::any_of(inner.begin(), inner.end(), is_js_space)) {
    context.report.add(Problem::DynamicArgumentCharacters, context.locator.range(text), attribute.name);
  }
  return {inner, context.keep(read_value(context, inner, attribute.name))};
}

}  // namespace vtc::parse
