// Finds the early errors in regex literals.
#pragma once

#include "js/regex_lexer.hpp"
#include "js/stack.hpp"
#include "support/arena.hpp"
#include "support/name_stack.hpp"

namespace vtc::js {

class RegexChecker {
 public:
  /// `literal` runs from the opening slash to the end of the flags. Returns what is wrong, or nothing.
  Text check(Text literal, Arena& arena);
  void release_excess();

 private:
  /// An open group, or the whole pattern.
  struct Group {
    uint32_t names_before;
    uint32_t names_before_alternative;
    bool can_repeat;
  };

  /// An open class under the `v` flag, where classes nest.
  struct Set {
    enum class Operator : uint8_t { Unknown, Union, Intersection, Subtraction };
    Operator combines_by = Operator::Unknown;
    bool is_negated = false;
    bool has_operand = false;
    bool needs_operand = false;
    bool may_hold_strings = false;
  };

  void fail(Text problem);
  void read_flags(Text flags);
  void check_pattern();
  void check_references();
  void declare_group(Text name);
  Text read_group_name();
  void check_class();
  void check_set(bool is_negated);
  void close_set();
  void use_operator(Set::Operator operation);
  void add_character_to_set(char32_t character);
  void combine_sets(Set::Operator operation);
  void add_to_set(bool may_hold_strings);
  bool read_set_strings();

  RegexLexer lexer_;
  Arena* arena_ = nullptr;
  Text problem_;
  uint32_t captures_ = 0;
  uint32_t highest_reference_ = 0;
  Stack<Group> groups_;
  NameStack names_;
  Stack<Text> references_;
  Stack<Set> sets_;
};

}  // namespace vtc::js
