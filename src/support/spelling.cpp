#include "support/spelling.hpp"

#include <algorithm>

#include "support/scan.hpp"

namespace vtc {
namespace {

struct CasePair {
  char16_t upper;
  char16_t lower;
};

constexpr CasePair kCasePairs[] = {
#include "case_pairs.inc"
};

char16_t to_ascii_upper(char16_t unit) {
  return is_ascii_lower(unit) ? static_cast<char16_t>(unit - 32) : unit;
}

/// Builds text of at most `capacity` units; `write` returns the end of what it wrote.
template <class Write>
Text spell(Arena& arena, size_t capacity, Write write) {
  char16_t* const start = arena.allocate<char16_t>(capacity);
  return {start, static_cast<size_t>(write(start) - start)};
}

}  // namespace

char16_t to_lower(char16_t unit) {
  if (unit < 0x80) return is_ascii_upper(unit) ? static_cast<char16_t>(unit + 32) : unit;
  const CasePair* pair = std::partition_point(std::begin(kCasePairs), std::end(kCasePairs),
                                              [=](CasePair candidate) { return candidate.upper < unit; });
  return pair != std::end(kCasePairs) && pair->upper == unit ? pair->lower : unit;
}

bool same_ignoring_case(Text a, Text b) {
  if (a.size() != b.size()) return false;
  return same(a, b) || std::equal(a.begin(), a.end(), b.begin(),
                                  [](char16_t x, char16_t y) { return to_lower(x) == to_lower(y); });
}

Text camelize(Text name, Arena& arena) {
  if (!contains(name, '-')) return name;
  return spell(arena, name.size(), [&](char16_t* out) {
    for (size_t i = 0; i < name.size(); ++i) {
      const bool joins = name[i] == '-' && i + 1 < name.size() && is_word(name[i + 1]);
      *out++ = joins ? to_ascii_upper(name[++i]) : name[i];
    }
    return out;
  });
}

Text hyphenate(Text name, Arena& arena) {
  return spell(arena, name.size() * 2, [&](char16_t* out) {
    for (size_t i = 0; i < name.size(); ++i) {
      if (i > 0 && is_ascii_upper(name[i]) && is_word(name[i - 1])) *out++ = '-';
      *out++ = to_lower(name[i]);
    }
    return out;
  });
}

Text capitalize(Text name, Arena& arena) {
  if (name.empty() || !is_ascii_lower(name[0])) return name;
  const char16_t initial = to_ascii_upper(name[0]);
  return concatenate({&initial, 1}, name.substr(1), arena);
}

Text lowercase(Text name, Arena& arena) {
  return spell(arena, name.size(),
               [&](char16_t* out) { return std::transform(name.begin(), name.end(), out, to_lower); });
}

Text squeeze_space(Text text, Arena& arena) {
  // With no early exit, this loop has no branch to mispredict at each space.
  bool may_change = !text.empty() && text[0] < ' ';
  for (size_t i = 1; i < text.size(); ++i)
    may_change |= (text[i] < ' ') | ((text[i] == ' ') & (text[i - 1] == ' '));
  if (!may_change) return text;
  return spell(arena, text.size(), [&](char16_t* out) {
    bool follows_space = false;
    for (const char16_t c : text) {
      const bool is_space = is_html_space(c);
      *out = is_space ? u' ' : c;
      out += is_space && follows_space ? 0 : 1;
      follows_space = is_space;
    }
    return out;
  });
}

Text concatenate(Text a, Text b, Arena& arena) {
  return spell(arena, a.size() + b.size(), [&](char16_t* out) {
    return std::copy(b.begin(), b.end(), std::copy(a.begin(), a.end(), out));
  });
}

}  // namespace vtc
