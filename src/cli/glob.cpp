#include "cli/glob.hpp"

#include <optional>

namespace vtc::cli {
namespace {

/// Takes one character off the front. In UTF-8, characters sort as their bytes do.
std::string_view take(std::string_view& text) {
  size_t size = 1;
  while (size < text.size() && (text[size] & 0xC0) == 0x80) ++size;
  const std::string_view character = text.substr(0, size);
  text.remove_prefix(character.size());
  return character;
}

std::string_view take_literal(std::string_view& pattern) {
  if (pattern.size() > 1 && pattern.front() == '\\') pattern.remove_prefix(1);
  return take(pattern);
}

/// Takes a set in brackets off the front, and says whether it holds the character. Nothing if it never ends.
std::optional<bool> take_set(std::string_view& pattern, std::string_view character) {
  const bool is_negated = pattern.starts_with("[!") || pattern.starts_with("[^");
  std::string_view rest = pattern.substr(is_negated ? 2 : 1);
  for (bool is_in = false; !rest.empty();) {
    const std::string_view first = take_literal(rest);
    const bool is_range = rest.starts_with('-') && !rest.starts_with("-]");
    if (is_range) rest.remove_prefix(1);
    const std::string_view last = is_range ? take_literal(rest) : first;
    is_in = is_in || (first <= character && character <= last);
    if (!rest.starts_with(']')) continue;
    pattern = rest.substr(1);
    return is_in != is_negated;
  }
  return std::nullopt;
}

/// Takes what stands for one character off the front.
bool take_match(std::string_view& pattern, std::string_view character) {
  if (pattern.starts_with('?')) return take(pattern) == "?";
  const std::optional<bool> is_in_set =
      pattern.starts_with('[') ? take_set(pattern, character) : std::nullopt;
  return is_in_set ? *is_in_set : take_literal(pattern) == character;
}

}  // namespace

bool matches_glob(std::string_view pattern, std::string_view text) {
  // Only the last star ever needs to take more.
  std::optional<std::string_view> after_star;
  std::string_view untaken;
  while (!text.empty()) {
    if (pattern.starts_with('*')) {
      pattern.remove_prefix(1);
      after_star = pattern;
      untaken = text;
    } else if (!take_match(pattern, take(text))) {
      if (!after_star) return false;
      take(untaken);
      pattern = *after_star;
      text = untaken;
    }
  }
  return pattern.find_first_not_of('*') == std::string_view::npos;
}

}  // namespace vtc::cli
