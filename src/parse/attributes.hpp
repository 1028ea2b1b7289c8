// The attributes of an element as written. Each rule takes the ones that it understands; the rest become
// attributes, listeners and directives of the vnode.
#pragma once

#include "driver/context.hpp"

namespace vtc::parse {

/// Decodes the values, and reports names that are repeated.
void prepare_attributes(Context& context, ast::Element& element);

const html::Attribute* unlist(ast::Element& element, html::AttributeId id, html::Prefix prefix);

/// Finds an attribute, and keeps later rules from seeing it.
inline const html::Attribute* take(ast::Element& element, html::AttributeId id,
                                   html::Prefix prefix = html::Prefix::None) {
  return (element.attribute_bits & html::bit(id, prefix)) == 0 ? nullptr : unlist(element, id, prefix);
}

/// As `take`, but an empty value is reported and counts as no attribute.
const html::Attribute* take_filled(Context& context, ast::Element& element, html::AttributeId id,
                                   html::Prefix prefix = html::Prefix::None);

/// Takes `:name` or `v-bind:name`.
const ast::Code* take_bound(Context& context, ast::Element& element, html::AttributeId id);
/// Takes the bound attribute, or else the static one as a string.
const ast::Code* take_bound_or_static(Context& context, ast::Element& element, html::AttributeId id);

/// `:name` or `v-bind:name`, if it has a value.
const html::Attribute* find_bound(const ast::Element& element, html::AttributeId id);
/// Where the attribute stands, in whichever form.
Range range_of(const ast::Element& element, html::AttributeId id);

/// Reports `{{ }}` in a static value.
void check_static_value(Context& context, const html::Attribute& attribute);

/// Reads `[expression]` as a dynamic argument, and anything else as a name.
ast::Argument read_argument(Context& context, Text text, const html::Attribute& attribute);

}  // namespace vtc::parse
