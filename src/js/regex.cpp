#include "js/regex.hpp"

#include <algorithm>

#include "js/characters.hpp"

namespace vtc::js {
namespace {

using Piece = RegexToken::Type;

constexpr Text kBadRegexToken = u"this regular expression has an invalid escape or a stray character";
constexpr Text kBadRegexRange = u"this regular expression has an invalid range in a class";
constexpr Text kBadRegexSet = u"this regular expression has an invalid class";
constexpr Text kUnpairedRegexBracket = u"the brackets in this regular expression do not pair up";

/// The most that V8 allows.
constexpr uint32_t kMaxCaptures = 32767;

}  // namespace

Text RegexChecker::check(Text literal, Arena& arena) {
  const auto slash = static_cast<Offset>(literal.rfind(u'/'));
  arena_ = &arena;
  problem_ = {};
  lexer_ = {};
  lexer_.text = slice(literal, 1, slash);
  read_flags(slice(literal, slash + 1));
  check_pattern();
  // One named group changes the meaning of every `\k`, even of those before it.
  if (names_.size() > 0 && !std::exchange(lexer_.has_names, true)) check_pattern();
  check_references();
  return problem_;
}

void RegexChecker::release_excess() {
  groups_.release_excess();
  names_.reset();
  references_.release_excess();
  sets_.release_excess();
}

void RegexChecker::fail(Text problem) {
  if (problem_.empty()) problem_ = problem;
}

void RegexChecker::read_flags(Text flags) {
  uint32_t seen = 0;
  for (const char16_t flag : flags) {
    // `u` and `v` exclude each other.
    const size_t index = Text(u"dgimsuy").find(flag == 'v' ? u'u' : flag);
    if (index == Text::npos || (seen >> index & 1) != 0)
      return fail(u"this regular expression has invalid flags");
    seen |= 1U << index;
    lexer_.has_sets |= flag == 'v';
    lexer_.is_unicode |= flag == 'u' || flag == 'v';
  }
  lexer_.has_names = lexer_.is_unicode;
}

void RegexChecker::check_pattern() {
  lexer_.position = captures_ = highest_reference_ = 0;
  groups_.clear();
  groups_.push({});
  names_.truncate(0);
  references_.clear();
  bool can_repeat = false;
  while (problem_.empty()) {
    const RegexToken token = lexer_.next_in_pattern();
    const bool follows_atom = std::exchange(can_repeat, true);
    switch (token.type) {
      case Piece::End:
        if (groups_.size() > 1) fail(kUnpairedRegexBracket);
        return;
      case Piece::Invalid: return fail(kBadRegexToken);
      case Piece::ReversedQuantifier: return fail(u"the counts in this regular expression are out of order");
      case Piece::Quantifier:
        if (!follows_atom) fail(u"a quantifier in this regular expression has nothing before it");
        [[fallthrough]];
      case Piece::Assertion: can_repeat = false; break;
      case Piece::Bar:
        groups_.top().names_before_alternative = names_.size();
        can_repeat = false;
        break;
      case Piece::Reference: highest_reference_ = std::max<uint32_t>(highest_reference_, token.value); break;
      case Piece::NamedReference: references_.push(read_group_name()); break;
      case Piece::NamedCapture: declare_group(read_group_name()); [[fallthrough]];
      case Piece::Capture:
        if (++captures_ > kMaxCaptures) fail(u"this regular expression has too many groups");
        [[fallthrough]];
      case Piece::Group:
      case Piece::Lookahead:
      case Piece::Lookbehind:
        groups_.push({names_.size(), names_.size(),
                      token.type == Piece::Lookahead ? !lexer_.is_unicode : token.type != Piece::Lookbehind});
        can_repeat = false;
        break;
      case Piece::GroupEnd:
        if (groups_.size() == 1) return fail(kUnpairedRegexBracket);
        can_repeat = groups_.pop().can_repeat;
        break;
      case Piece::ClassStart:
      case Piece::NegatedClassStart:
        lexer_.has_sets ? check_set(token.type == Piece::NegatedClassStart) : check_class();
        break;
      default: break;
    }
  }
}

void RegexChecker::check_references() {
  const auto is_group = [&](Text name) { return names_.find(name) != kNowhere; };
  if ((lexer_.is_unicode && highest_reference_ > captures_) ||
      !std::all_of(references_.begin(), references_.end(), is_group)) {
    fail(u"this regular expression refers to a group that it does not have");
  }
}

/// A name may stand again in another alternative of the innermost group that holds both.
void RegexChecker::declare_group(Text name) {
  if (const uint32_t earlier = names_.find(name); earlier != kNowhere) {
    const Group* after = std::partition_point(
        groups_.begin(), groups_.end(), [&](const Group& group) { return group.names_before <= earlier; });
    if (earlier >= after[-1].names_before_alternative)
      fail(u"two groups in one alternative of this regular expression have the same name");
  }
  names_.declare(name);
}

Text RegexChecker::read_group_name() {
  const Offset start = lexer_.position;
  do {
    const bool is_first = lexer_.position == start;
    const RegexToken token = lexer_.next_in_name();
    if (token.type != Piece::Character || !(is_first ? can_start_name : can_continue_name)(token.value)) {
      fail(u"this regular expression has an invalid group name");
      return {};
    }
  } while (!lexer_.skip('>'));
  return unescape(slice(lexer_.text, start, lexer_.position - 1), *arena_);
}

void RegexChecker::check_class() {
  const auto is_atom = [](const RegexToken& token) {
    return token.type == Piece::Character || token.type == Piece::Dash || token.type == Piece::CharacterClass;
  };
  RegexToken token = lexer_.next_in_class();
  for (; is_atom(token); token = lexer_.next_in_class()) {
    if (!lexer_.skip('-')) continue;
    const RegexToken low = std::exchange(token, lexer_.next_in_class());
    if (!is_atom(token)) break;
    const bool has_class = low.type == Piece::CharacterClass || token.type == Piece::CharacterClass;
    if (has_class ? lexer_.is_unicode : low.value > token.value) return fail(kBadRegexRange);
  }
  if (token.type != Piece::ClassEnd) fail(kBadRegexToken);
}

void RegexChecker::check_set(bool is_negated) {
  sets_.clear();
  sets_.push({.is_negated = is_negated});
  while (!sets_.empty() && problem_.empty()) {
    const RegexToken token = lexer_.next_in_set();
    switch (token.type) {
      case Piece::ClassStart:
      case Piece::NegatedClassStart:
        sets_.push({.is_negated = token.type == Piece::NegatedClassStart});
        break;
      case Piece::ClassEnd: close_set(); break;
      case Piece::Intersection: combine_sets(Set::Operator::Intersection); break;
      case Piece::Subtraction: combine_sets(Set::Operator::Subtraction); break;
      case Piece::CharacterClass: add_to_set(false); break;
      case Piece::StringClass: add_to_set(true); break;
      case Piece::Strings: add_to_set(read_set_strings()); break;
      case Piece::Character: add_character_to_set(token.value); break;
      default: fail(kBadRegexSet);
    }
  }
}

void RegexChecker::close_set() {
  const Set set = sets_.pop();
  if (set.needs_operand || (set.is_negated && set.may_hold_strings)) fail(kBadRegexSet);
  if (!sets_.empty()) add_to_set(set.may_hold_strings);
}

void RegexChecker::combine_sets(Set::Operator operation) {
  Set& set = sets_.top();
  if (!set.has_operand || set.needs_operand) fail(kBadRegexSet);
  use_operator(operation);
  set.needs_operand = true;
}

/// One class has one kind of operator.
void RegexChecker::use_operator(Set::Operator operation) {
  const Set::Operator previous = std::exchange(sets_.top().combines_by, operation);
  if (previous != Set::Operator::Unknown && previous != operation) fail(kBadRegexSet);
}

void RegexChecker::add_to_set(bool may_hold_strings) {
  Set& set = sets_.top();
  if (!std::exchange(set.needs_operand, false)) {
    if (std::exchange(set.has_operand, true)) use_operator(Set::Operator::Union);
    set.may_hold_strings |= may_hold_strings;
  } else if (set.combines_by == Set::Operator::Intersection) {
    set.may_hold_strings &= may_hold_strings;
  }
}

void RegexChecker::add_character_to_set(char32_t character) {
  add_to_set(false);
  RegexLexer ahead = lexer_;
  if (ahead.next_in_set().type != Piece::Dash) return;
  const RegexToken high = ahead.next_in_set();
  if (high.type != Piece::Character || high.value < character) fail(kBadRegexRange);
  use_operator(Set::Operator::Union);
  lexer_ = ahead;
}

/// Reads the rest of `\q{a|bc}`, and tells whether any choice is other than one character.
bool RegexChecker::read_set_strings() {
  bool has_strings = false;
  for (uint32_t size = 0;;) {
    if (lexer_.skip('}')) return has_strings || size != 1;
    if (lexer_.skip('|')) {
      has_strings |= std::exchange(size, 0) != 1;
    } else if (lexer_.next_in_set().type == Piece::Character) {
      ++size;
    } else {
      fail(kBadRegexSet);
      return false;
    }
  }
}

}  // namespace vtc::js
