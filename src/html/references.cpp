#include "html/references.hpp"

#include <algorithm>
#include <array>

#include "support/scan.hpp"

namespace vtc::html {
namespace {

struct NamedReference {
  uint16_t name_start;
  uint16_t name_size;
  std::array<char16_t, 2> units;
};

#include "references.inc"

struct Replacement {
  Offset length = 0;  ///< Of the reference; 0 if there is none.
  std::array<char16_t, 2> units{};
};

const NamedReference* find_named(Text name) {
  const auto name_of = [](const NamedReference& entry) {
    return std::string_view(kReferenceNames + entry.name_start, entry.name_size);
  };
  const auto* found =
      std::partition_point(std::begin(kNamedReferences), std::end(kNamedReferences), [&](const auto& entry) {
        return std::lexicographical_compare(name_of(entry).begin(), name_of(entry).end(), name.begin(),
                                            name.end());
      });
  if (found == std::end(kNamedReferences)) return nullptr;
  return std::equal(name.begin(), name.end(), name_of(*found).begin(), name_of(*found).end()) ? found
                                                                                              : nullptr;
}

Replacement replace_named(Text text, Offset token_length, Decoding decoding) {
  if (const NamedReference* whole =
          text[token_length - 1] == ';' ? find_named(slice(text, 1, token_length)) : nullptr) {
    return {token_length, whole->units};
  }
  if (decoding == Decoding::Terminated) return {};
  // A few old names need no semicolon, and the longest that fits wins.
  constexpr Offset kLongestBareReference = 7;
  for (Offset end = std::min(token_length, kLongestBareReference); end > 2; --end) {
    const NamedReference* bare = find_named(slice(text, 1, end));
    if (bare != nullptr) return {end, bare->units};
  }
  return {};
}

std::array<char16_t, 2> units_of_number(Text digits, uint32_t base) {
  constexpr uint32_t kPastUnicode = 0x110000;
  uint32_t code = 0;
  for (const char16_t c : digits) {
    if (c != ';') code = std::min(code * base + (is_digit(c) ? c - '0' : (c | 32) - 'a' + 10), kPastUnicode);
  }
  if (code == 0 || code == kPastUnicode || (code >= 0xD800 && code < 0xE000)) return {u'\uFFFD'};
  // HTML reads these as Windows-1252.
  constexpr Text kC1 = u"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
  if (code >= 0x80 && code < 0xA0) return {kC1[code - 0x80]};
  if (code < 0x10000) return {static_cast<char16_t>(code)};
  return {static_cast<char16_t>(0xD7C0 + (code >> 10)), static_cast<char16_t>(0xDC00 | (code & 0x3FF))};
}

Replacement replace(Text text, Decoding decoding) {
  using Kind = ReferenceToken::Kind;
  const ReferenceToken token = lex_reference(text);
  if (token.kind == Kind::None) return {};
  const Text written = slice(text, 0, token.length);
  if (decoding >= Decoding::Directive) {
    const bool is_markup = written == u"&lt;" || written == u"&gt;" || written == u"&quot;" ||
                           written == u"&amp;" || written == u"&#39;";
    const bool is_line_end = written == u"&#10;" || written == u"&#9;";
    if (!is_markup && !(is_line_end && decoding == Decoding::DirectiveWithLineEnds)) return {};
  }
  if (token.kind == Kind::Named) return replace_named(text, token.length, decoding);
  if (decoding == Decoding::Terminated && written.back() != ';') return {};
  return {token.length, token.kind == Kind::Decimal ? units_of_number(slice(written, 2), 10)
                                                    : units_of_number(slice(written, 3), 16)};
}

}  // namespace

Text Decoder::preview(Text text, Decoding decoding) {
  decoded_.clear();
  shifts_.clear();
  Offset copied = 0;
  for (Offset at = 0; (at = scan(text, at, any_of('&'))) < text.size();) {
    const Replacement replacement = replace(slice(text, at), decoding);
    if (replacement.length == 0) {
      ++at;
      continue;
    }
    if (copied == 0) decoded_.room(text.size());
    decoded_ << slice(text, copied, at) << replacement.units[0];
    if (replacement.units[1] != 0) decoded_ << replacement.units[1];
    copied = at += replacement.length;
    // No expression has more, and in a text that has, only the places in messages suffer.
    if (shifts_.size() < kMaxCodeLength) shifts_.push_back({decoded_.size(), copied});
  }
  if (shifts_.empty()) return text;
  return (decoded_ << slice(text, copied)).view();
}

Text Decoder::decode(Text text, Decoding decoding) {
  const Text decoded = preview(text, decoding);
  return shifts_.empty() ? text : arena_.copy(decoded);
}

Text Decoder::decode_traceably(Text text, Decoding decoding) {
  const Text decoded = decode(text, decoding);
  if (!shifts_.empty()) locator_.add_copy(decoded, text, arena_.copy<Shift>(shifts_));
  return decoded;
}

void Decoder::reset() {
  decoded_.reset();
  reset_scratch(shifts_);
}

}  // namespace vtc::html
