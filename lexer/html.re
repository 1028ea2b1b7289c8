// The tokens of HTML, as Vue templates use it: names keep their case, and any tag may close itself.
#include "html/lexer.hpp"
#include "html/references.hpp"
#include "support/limits.hpp"
#include "support/scan.hpp"

/*!include:re2c "units.re" */

/*!re2c
  // The characters of custom element names, within the Basic Multilingual Plane.
  tag_rest = [-._0-9a-zA-Z\u00B7\u00C0-\u00D6\u00D8-\u00F6\u00F8-\u037D\u037F-\u1FFF\u200C\u200D\u203F\u2040]
           | [\u2070-\u218F\u2C00-\u2FEF\u3001-\uD7FF\uF900-\uFDCF\uFDF0-\uFFFD];
  tag_part = [a-zA-Z_] tag_rest*;
  tag_name = tag_part (":" tag_part)?;

  name_unit = [^"'<>/=] \ js_space;
  unquoted_unit = [^"'<>] \ js_space;
  argument_prefix = [@:#] | "v-" [-_0-9a-zA-Z]+ ":";
*/

namespace vtc::html {
namespace {

// The rules below define the tokens. Before them, a vector scan skips the characters that most names are made
// of, since a loop that ends after each name is mispredicted each time.
constexpr auto ends_plain_tag_name = [](auto c) {
  return is_outside(static_cast<decltype(c)>(c | 0x20), 'a', 'z') & is_outside(c, '0', '9') & (c != '-');
};
constexpr auto ends_plain_attribute_name = [](auto c) {
  return is_outside(c, '?', 'z') & is_outside(c, '0', ':') & is_outside(c, '-', '.') & (c != '#');
};

}  // namespace

Opener lex_opener(Text source, Offset start) {
  const char16_t* at = source.data() + start;
  const char16_t* const end = source.data() + source.size();
  if (end - at > 2 && is_ascii_lower(at[1] | 0x20)) {
    const char16_t* const name_end = scan_bytes(source, at + 2, ends_plain_tag_name);
    if (name_end != end && (*name_end <= ' ' || *name_end == '>')) {
      return {Opener::Kind::StartTag, static_cast<Offset>(name_end - source.data())};
    }
  }
  const char16_t* marker = at;
  const auto found = [&](Opener::Kind kind) { return Opener{kind, static_cast<Offset>(at - source.data())}; };
  using enum Opener::Kind;
  /*!re2c
    "<" tag_name   { return found(StartTag); }
    "</" tag_name  { return found(EndTag); }
    "<!--"         { return found(Comment); }
    "<![CDATA["    { return found(Cdata); }
    "<!["          { return found(Conditional); }
    '<!doctype '   { return found(Doctype); }
    *              { return found(None); }
    $              { return found(None); }
  */
}

inline Attribute& TagLexer::add_attribute(const char16_t* start, const char16_t* end) {
  Attribute& attribute = attributes_.emplace_back();
  attribute.name = {start, static_cast<size_t>(end - start)};
  attribute.value = {end, 0};
  attribute.classify();
  attribute_bits_ |= bit(attribute.id, attribute.prefix);
  return attribute;
}

StartTag TagLexer::start_tag(Range opening) {
  StartTag tag{.name = slice(source_, opening.start + 1, opening.end), .range = opening, .attributes = {}};
  const char16_t* at = source_.data() + opening.end;
  const char16_t* const end = source_.data() + source_.size();
  bool is_malformed = false;
  attributes_.clear();
  attribute_bits_ = 0;
  for (;;) {
    if (at != end && *at == '>') {
      ++at;
      break;
    }
    if (attributes_.size() > kMaxParts) break;
    const char16_t* const start = scan_bytes(source_, at, is_not_html_space);
    at = scan_bytes(source_, start, ends_plain_attribute_name);
    if (at != start && end - at > 2 && at[0] == '=' && at[1] == '"') {
      Attribute& attribute = add_attribute(start, at);
      at = quoted_value(attribute, at + 2);
      attribute.range = {offset(start), offset(at)};
      continue;
    }
    at = start;
    /*!re2c
      js_space+  { continue; }
      ">"        { break; }
      "/>"       { tag.is_self_closed = true; break; }
      name_unit+ { at = attribute(start, at); continue; }
      "<"        { --at; goto unclosed; }
      $          { goto unclosed; }
      *          {
        if (!is_malformed) report_.add(Problem::MalformedTag, {offset(start), offset(at)}, tag.name);
        is_malformed = true;
        continue;
      }
    */
  unclosed:
    if (!is_malformed) report_.add(Problem::UnclosedTag, opening, slice(source_, opening));
    break;
  }
  tag.range.end = offset(at);
  if (tag.range.size() > kMaxParts) [[unlikely]] tag.is_refused = !check_size(tag.name, opening);
  tag.attributes = List(arena_.copy<Attribute>(attributes_));
  tag.attribute_bits = attribute_bits_;
  return tag;
}

bool TagLexer::check_size(Text name, Range opening) {
  size_t code_length = name.size();
  for (const Attribute& attribute : attributes_) {
    // Such a value may well be long, as a data URL is.
    const bool is_only_copied = attribute.id == AttributeId::Other && !attribute.is_directive && attribute.name != u"srcset";
    code_length += attribute.name.size() + (is_only_copied ? 0 : attribute.value.size());
  }
  if (attributes_.size() <= kMaxParts && code_length <= kMaxCodeLength) return true;
  report_.refuse(Problem::TemplateTooLarge, opening,
                 code_length <= kMaxCodeLength ? Text(u"this tag has more than 250,000 attributes")
                                               : u"the names, directives and styles of this tag have more than 4,000,000 characters");
  return false;
}

// A dynamic argument may hold what ends other names, as in `:[a + 'b']`. Returns the name's end.
const char16_t* TagLexer::skip_dynamic_argument(const char16_t* at) {
  const char16_t* const end = source_.data() + source_.size();
  const char16_t* marker = at;
  /*!re2c
    argument_prefix "[" { goto argument; }
    *                   { return nullptr; }
    $                   { return nullptr; }
  */
argument:
  if (at < unbracketed_until_) return nullptr;
  at = scan(at, end, any_of(']', '=', '<', '>'));
  if (at == end || *at != ']') {
    unbracketed_until_ = at;
    return nullptr;
  }
  /*!re2c
    name_unit+ { return at; }
    *          { return nullptr; }
    $          { return nullptr; }
  */
}

// Reads the rest of an attribute whose name runs from `start` to at least `at`.
const char16_t* TagLexer::attribute(const char16_t* start, const char16_t* at) {
  const char16_t* const end = source_.data() + source_.size();
  if (at == end || *at != '=') {
    if (const char16_t* const argument_end = skip_dynamic_argument(start)) at = argument_end;
  }
  Attribute& attribute = add_attribute(start, at);

  const char16_t* const name_end = at;
  const char16_t* marker = at;
  /*!re2c
    js_space* "=" js_space* ["']                    { at = quoted_value(attribute, at); goto done; }
    js_space* "=" js_space* (unquoted_unit \ [=])   { goto unquoted; }
    *                                               { at = name_end; goto done; }
    $                                               { goto done; }
  */
unquoted : {
  const char16_t* const value = --at;
  /*!re2c
    unquoted_unit+ { attribute.value = {value, static_cast<size_t>(at - value)}; goto done; }
    *              { goto done; }
    $              { goto done; }
  */
}
done:
  attribute.range = {offset(start), offset(at)};
  return at;
}

// `at` follows the opening quote.
inline const char16_t* TagLexer::quoted_value(Attribute& attribute, const char16_t* at) {
  const char16_t* const end = source_.data() + source_.size();
  const char16_t* const value = at;
  const char16_t quote = at[-1];
  at = scan_bytes(source_, at, any_byte_of(quote, '&', delimiter_start_));
  attribute.is_simple = at != end && *at == quote;
  if (!attribute.is_simple) at = scan(at, end, any_of(quote));
  if (at == end) {
    report_.add(Problem::UnclosedQuote, {offset(value) - 1, offset(value)}, attribute.name);
    at = scan(value, end, any_of('>'));
    attribute.value = {value, static_cast<size_t>(at - value)};
    return at;
  }
  attribute.value = {value, static_cast<size_t>(at - value)};
  const char16_t* const closed = ++at;
  while (at != end && *at == quote) ++at;
  if (at != closed) report_.add(Problem::ExtraQuote, {offset(closed), offset(at)}, attribute.name);
  return at;
}

Offset TagLexer::end_tag(Range opening) {
  if (opening.end < source_.size() && source_[opening.end] == '>') return opening.end + 1;
  const Offset stop = scan(source_, opening.end, any_of('>', '<'));
  if (stop == source_.size() || source_[stop] == '<') {
    report_.add(Problem::UnclosedTag, opening, slice(source_, opening));
    return opening.end;
  }
  const Range ignored = trimmed(source_, {opening.end, stop});
  if (!ignored.empty()) report_.add(Problem::TextInEndTag, ignored, slice(source_, opening.start + 2, opening.end));
  return stop + 1;
}

ReferenceToken lex_reference(Text text) {
  const char16_t* at = text.data();
  const char16_t* const end = at + text.size();
  const char16_t* marker = at;
  const auto found = [&](ReferenceToken::Kind kind) { return ReferenceToken{kind, static_cast<Offset>(at - text.data())}; };
  using enum ReferenceToken::Kind;
  /*!re2c
    "&#" [0-9]+ ";"?            { return found(Decimal); }
    '&#x' [0-9a-fA-F]+ ";"?     { return found(Hexadecimal); }
    "&" [0-9a-zA-Z]+ ";"?       { return found(Named); }
    *                           { return found(None); }
    $                           { return found(None); }
  */
}

}  // namespace vtc::html
