// A pattern becomes assignments with commas between them, which suit both `var` and an expression.
#include "lower/es5/rewriter.hpp"

namespace vtc::lower::es5 {

Text Rewriter::destructure(const Term& pattern, const Term& value) {
  const Text held = temporary();
  *this << held << u"=" << value << u",";
  add(Kind::Bind, &pattern, held);
  return held;
}

void Rewriter::bind(const Term& element, Text value) {
  const bool has_default = element.is(Syntax::Assignment);
  const Term& target = has_default ? element.first() : element;
  const bool is_name = std::all_of(value.begin(), value.end(), js::is_ascii_name_part);
  if (target.is(Syntax::Object) && is_name && !has_default) return bind_properties(target, value);

  const Text held = is_pattern(target) ? temporary() : Text();
  held.empty() ? *this << target << u"=" : *this << held << u"=";
  if (target.is(Syntax::Array)) *this << Routine::Items << u"(";
  if (has_default) {
    const Text given = is_name ? value : temporary();
    is_name ? *this << given : *this << u"(" << given << u"=" << value << u")";
    *this << u"===void 0?" << element.last() << u":" << given;
  } else {
    *this << value;
  }
  if (target.is(Syntax::Array)) bind_items(target, held);
  if (target.is(Syntax::Object)) (*this << u",").bind_properties(target, held);
}

/// Closes the call that takes the items, and assigns them.
void Rewriter::bind_items(const Term& pattern, Text items) {
  uint32_t count = 0;
  for ([[maybe_unused]] const Term& item : pattern.children()) ++count;
  *this << (has_spread(pattern) ? u")" : names_.join(u",", count, u")"));
  uint32_t index = 0;
  for (const Term& item : pattern.children()) {
    if (item.is(Syntax::Spread)) {
      (*this << u",").add(Kind::Bind, &item.last(), names_.join(items, u".slice(", index, u")"));
    } else if (!item.is(Syntax::Absent)) {
      (*this << u",").add(Kind::Bind, &item, names_.join(items, u"[", index, u"]"));
    }
    ++index;
  }
}

void Rewriter::bind_properties(const Term& pattern, Text object) {
  const bool has_rest = has_spread(pattern);
  // Null and undefined throw even if nothing is read, and before a key is computed.
  bool needs_comma = pattern.size == 0 || pattern.first().is(Syntax::Spread) ||
                     pattern.first().first().is(Syntax::ComputedKey);
  if (needs_comma) *this << temporary() << u"={}.valueOf.call(" << object << u")";
  Buffer read_keys;
  for (const Term& property : pattern.children()) {
    if (std::exchange(needs_comma, true)) *this << u",";
    if (property.is(Syntax::Spread)) {
      const Text copy = name_of(Routine::Copy);
      return add(Kind::Bind, &property.last(),
                 names_.join(copy, u"({},", object, u",[", read_keys.view(), u"])"));
    }
    const Term& key = key_of(property);
    const Text name = key.is(Syntax::ComputedKey) ? temporary() : key_value(key);
    if (key.is(Syntax::ComputedKey)) *this << name << u"=" << Routine::Key << u"(" << key.last() << u"),";
    if (has_rest) read_keys << name << Text(key.is(Syntax::Number) ? u"+\"\"," : u",");
    const bool is_word = key.is(Syntax::Key) || key.is(Syntax::Variable);
    add(Kind::Bind, &property.last(),
        is_word ? names_.join(object, u".", source(key)) : names_.join(object, u"[", name, u"]"));
  }
}

void Rewriter::declarations(const Term& node, bool resets) {
  *this << u"var ";
  for (const Term& declarator : node.children()) {
    if (is_pattern(declarator.first())) {
      destructure(declarator.first(), declarator.last());
    } else {
      *this << declarator;
      // In a loop, `var` would keep the value of the round before.
      if (resets && node.has(js::marked::kLexical) && declarator.has_one_child()) *this << u"=void 0";
    }
    if (declarator.next() != nullptr) *this << u",";
  }
  *this << Range{node.last().end, node.end};
}

}  // namespace vtc::lower::es5
