// Numbers, strings, templates, arrays and objects.
#include "lower/es5/rewriter.hpp"
#include "support/quote.hpp"

namespace vtc::lower::es5 {
namespace {

/// Hexadecimal digits are exact however many there are.
void write_as_hexadecimal(Buffer& out, Text digits, size_t bits_per_digit) {
  out << u"0x";
  uint32_t bits = 0;
  size_t count = (4 - digits.size() * bits_per_digit % 4) % 4;
  for (const char16_t digit : digits) {
    bits = bits << bits_per_digit | static_cast<uint32_t>(digit - u'0');
    count += bits_per_digit;
    if (count < 4) continue;
    count -= 4;
    out << u"0123456789abcdef"[bits >> count & 15];
  }
}

}  // namespace

Text Rewriter::quoted(Text value) {
  scratch_.clear();
  write_quoted(scratch_, value, Quoting::JsonAndEs5);
  return arena_.copy(scratch_.view());
}

Text Rewriter::literal(const Term& node) {
  const Text text = source(node);
  if (!changes(node)) return text;
  if (node.is(Syntax::String)) return quoted(js::unescape(text.substr(1, text.size() - 2), arena_));
  scratch_.clear();
  for (const char16_t unit : text) {
    if (unit != '_') scratch_ << unit;
  }
  const Text number = arena_.copy(scratch_.view());
  const char16_t radix = to_lower(number[1]);
  if (radix != 'b' && radix != 'o') return number;
  scratch_.clear();
  write_as_hexadecimal(scratch_, number.substr(2), radix == 'b' ? 1 : 3);
  return arena_.copy(scratch_.view());
}

Text Rewriter::key_value(const Term& key) {
  return key.is(Syntax::String) || key.is(Syntax::Number) ? literal(key)
                                                          : quoted(js::unescape(source(key), arena_));
}

/// `concat` converts as a template does, with `toString`; `+` would prefer `valueOf`.
void Rewriter::template_literal(const Term& node) {
  for (const Term& part : node.children()) {
    if (!part.is(Syntax::TemplateText)) {
      (*this << u".concat(").rewrite_operand(part);
      continue;
    }
    const Text raw = slice(text_, part.start + 1, part.end - (part.next() == nullptr ? 1 : 2));
    scratch_.clear();
    for (size_t i = 0; i < raw.size(); ++i) {
      if (!raw.substr(i).starts_with(u"\r\n")) scratch_ << (raw[i] == '\r' ? u'\n' : raw[i]);
    }
    const Text string = quoted(js::unescape(arena_.copy(scratch_.view()), arena_));
    if (part.start == node.start) {
      *this << string;
    } else {
      raw.empty() ? *this << u")" : *this << u"," << string << u")";
    }
  }
}

/// `[a, ...b, c]` becomes `[a].concat(items(b),[c])`.
void Rewriter::spread_items(const Term& first) {
  size_t groups = 0;
  for (const Term* item = &first; item != nullptr; item = item->next(), ++groups) {
    if (groups > 0) *this << (groups == 1 ? u".concat(" : u",");
    if (item->is(Syntax::Spread)) {
      *this << Routine::Items << u"(" << item->last() << u")";
      continue;
    }
    const Term& start = *item;
    while (item->next() != nullptr && !item->next()->is(Syntax::Spread)) item = item->next();
    (*this << u"[").rewrite_run(start, *item);
    *this << u"]";
  }
  if (groups > 1) *this << u")";
}

/// Whether an ES5 literal cannot hold the property.
bool Rewriter::needs_defining(const Term& property) const {
  const Term& key = key_of(property);
  if (property.is(Syntax::Spread) || key.is(Syntax::ComputedKey)) return true;
  if (property.is(Syntax::Property) || key.is(Syntax::Number)) return false;
  const Offset quote = key.is(Syntax::String) ? 1 : 0;
  return js::unescape(slice(text_, key.start + quote, key.end - quote), arena_) == u"__proto__";
}

/// `{a: 1, [b]: 2}` becomes `(o={a: 1},define(o,b,2),o)`.
void Rewriter::object(const Term& node) {
  const Term* last_plain = nullptr;
  const Term* property = &node.first();
  for (; property != nullptr && !needs_defining(*property); property = property->next())
    last_plain = property;
  if (property == nullptr) return rewrite_children(node);
  const Text object = temporary();
  *this << u"(" << object << u"={";
  if (last_plain != nullptr) rewrite_run(node.first(), *last_plain);
  *this << u"},";
  for (; property != nullptr; property = property->next()) define(object, *property);
  *this << object << u")";
}

void Rewriter::define(Text object, const Term& property) {
  const Term& key = property.first();
  if (property.is(Syntax::Spread)) {
    *this << Routine::Copy << u"(" << object << u"," << key << u"),";
    return;
  }
  const Text name = key.is(Syntax::ComputedKey) ? Text() : key_value(key);
  if (property.is(Syntax::Property) && !name.empty() && name.substr(1).starts_with(u"__proto__") &&
      name.size() == length(u"'__proto__'")) {
    *this << object << u".__proto__=" << property.last() << u",";
    return;
  }
  const bool is_accessor = property.has(js::marked::kAccessor);
  *this << (is_accessor ? Routine::Accessor : Routine::Define) << u"(" << object << u",";
  name.empty() ? *this << key.last() << u"," : *this << name << u",";
  if (is_accessor) *this << (text_[property.start] == 'g' ? u"\"get\"," : u"\"set\",");
  property.is(Syntax::Method) ? method_value(property) : void(*this << property.last());
  *this << u"),";
}

void Rewriter::method_value(const Term& method) {
  *this << (method.has(js::marked::kAsync) ? u"async function" : u"function");
  if (method.has(js::marked::kGenerator)) *this << u"*";
  add(Kind::Function, &method);
}

}  // namespace vtc::lower::es5
