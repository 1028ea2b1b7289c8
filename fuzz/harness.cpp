#include "harness.hpp"

#include <utf8.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

namespace vtc::fuzz {

Input::Input(const uint8_t* bytes, size_t size) {
  const size_t header = std::min<size_t>(size, 4);
  for (size_t i = 0; i < header; ++i) options_ |= (bytes[i] & 15U) << (4 * i);
  // The line end lets a sequence that is cut short count as invalid, and is dropped again.
  const std::u16string text =
      utf8::utf8to16(utf8::replace_invalid(std::string(bytes + header, bytes + size) + '\n'));
  units_.assign(text.begin(), text.end() - 1);
  // UTF-8 has no lone surrogates, so two private characters stand for them.
  std::replace(units_.begin(), units_.end(), u'\uE000', char16_t{0xD800});
  std::replace(units_.begin(), units_.end(), u'\uE001', char16_t{0xDC00});
}

unsigned Input::choose(unsigned bits) {
  return std::exchange(options_, options_ >> bits) & ((1U << bits) - 1);
}

void require(bool holds, const char* claim) {
  if (holds) return;
  std::fprintf(stderr, "This does not hold: %s\n", claim);
  std::abort();
}

void require_inside(Range range, Text text) {
  require(range.start <= range.end && range.end <= text.size(), "a range lies inside the input");
}

Settings choose_settings(Input& input) {
  using Kind = SetupBinding::Kind;
  static constexpr SetupBinding kBindings[] = {
      {u"a", Kind::Ref},      {u"b", Kind::Let},       {u"c", Kind::MaybeRef},
      {u"f", Kind::Constant}, {u"XY", Kind::Constant}, {u"vZ", Kind::ReactiveConstant},
  };
  static constexpr Text kDelimiters[][2] = {{u"{{", u"}}"}, {u"${", u"}"}, {u"%", u"%"}, {u"<%", u"%>"}};
  static constexpr Spacing kSpacings[] = {Spacing::Preserve, Spacing::Condense, Spacing::Remove,
                                          Spacing::Condense};
  Settings settings;
  const Text* delimiters = kDelimiters[input.choose(2)];
  settings.open_delimiter = delimiters[0];
  settings.close_delimiter = delimiters[1];
  settings.spacing = kSpacings[input.choose(2)];
  settings.keeps_comments = input.flag();
  settings.optimizes = !input.flag();
  settings.decodes_line_ends = input.flag();
  settings.permits_side_effect_tags = input.flag();
  settings.is_script_setup = input.flag();
  if (settings.is_script_setup) settings.bindings = kBindings;
  if (input.flag()) settings.scope_id = u"data-v-\"\\<";
  return settings;
}

void check_findings(const Pipeline& pipeline, Text source) {
  Buffer message;
  Offset previous = 0;
  bool has_errors = false;
  for (const Finding& finding : pipeline.findings()) {
    require_inside(finding.range, source);
    require(std::exchange(previous, finding.range.start) <= finding.range.start, "findings are in order");
    has_errors |= finding.is_error();
    message.clear();
    finding.write_summary(message);
    finding.write_advice(message);
  }
  require(has_errors == pipeline.has_errors(), "has_errors agrees with the findings");
}

const js::Facts& require_javascript(Text code) {
  static js::Parser parser;
  static Arena arena;
  arena.reset();
  const js::Facts& facts = parser.parse(code, js::Role::FunctionBody, arena);
  require(facts.ok(), "the code is JavaScript");
  return facts;
}

}  // namespace vtc::fuzz
