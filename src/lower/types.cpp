#include "lower/types.hpp"

#include "js/characters.hpp"

namespace vtc::lower {
namespace {

/// Whether the two would become one token, as in `typeof(a as T)` and `/a/!in b`.
bool would_join(char16_t before, char16_t after) {
  const auto is_name_unit = [](char16_t c) {
    return js::is_ascii_name_part(c) || c == '\\' || c >= js::kBeyondAscii;
  };
  if (is_name_unit(after)) return is_name_unit(before) || before == '/' || before == '}';
  const Text operators = u"+-*/<>=!&|?";
  return operators.find(before) != Text::npos && operators.find(after) != Text::npos;
}

}  // namespace

Text erase_types(Context& context, Text text, const js::Facts& facts) {
  for (const Range name : facts.type_names)
    context.type_names.push(context.arena, js::unescape(slice(text, name), context.arena));

  Buffer copy;
  List<Shift> shifts;
  Offset copied = 0;
  const auto copy_up_to = [&](Offset end) {
    if (end == copied) return;
    if (copy.size() > 0 && would_join(copy.back(), text[copied])) copy << u' ';
    shifts.push(context.arena, {copy.size(), copied});
    copy << slice(text, copied, end);
  };
  for (const js::Erasure& erasure : facts.erasures) {
    copy_up_to(erasure.range.start);
    if (erasure.replacement != 0) copy << erasure.replacement;
    copied = erasure.range.end;
  }
  copy_up_to(length(text));

  const Text erased = context.arena.copy(copy.view());
  context.locator.add_copy(erased, text, shifts.span());
  return erased;
}

}  // namespace vtc::lower
