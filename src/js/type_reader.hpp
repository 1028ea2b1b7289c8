// Stands between a lexer of its own and types.y, and finds where a type ends.
#pragma once

#include "js/facts.hpp"
#include "js/lexer.hpp"
#include "js/type_automaton.hpp"

namespace vtc::js {

class TypeReader {
 public:
  enum class Goal : uint8_t {
    Type,
    TypeBeforeFilter,  ///< A `|` outside all brackets ends it.
    Cast,              ///< A type in angle brackets.
    Result,            ///< A type, or a predicate such as `a is T`.
    Arguments,
    Parameters,
    Interfaces,  ///< What follows `implements`.
    Alias,       ///< What follows `type`.
    Interface,   ///< What follows `interface`.
  };

  /// Starts on a text, or starts on it again.
  void start(Text text);
  void release_excess();

  /// The end of the longest text at `start` that meets the goal; or kNowhere, and then `error` says why.
  Offset read(Goal goal, Offset start);
  [[nodiscard]] const Error& error() const { return error_; }

  /// Keeps the names that the last `read` found, if it read this type. The next `read` drops any others.
  void keep_names(Range type) {
    if (names_.size() > kept_names_ && names_[kept_names_].start >= type.start &&
        names_.top().end <= type.end)
      kept_names_ = names_.size();
  }
  [[nodiscard]] std::span<const Range> names() const { return names_.span().first(kept_names_); }

  /// Where the last `read` stopped reading.
  [[nodiscard]] Offset position() const { return lexer_.position(); }

 private:
  bool take(Token& token);
  TypeToken settle(Token& token);
  TypeToken settle_angle(Token& token);
  [[nodiscard]] TypeToken settle_word(const Token& token) const;
  [[nodiscard]] bool starts_parameters() const;
  void refuse(const Token& token);

  TypeAutomaton automaton_;
  Text text_;
  Lexer lexer_;
  Error error_{};
  Stack<Offset> open_brackets_;
  /// What was open when type arguments last failed. Those would fail again, so `a<b, c<d, …` is read once.
  Stack<Offset> unclosed_brackets_;
  Stack<Range> names_;
  uint32_t kept_names_ = 0;
  TypeToken previous_ = 0;
};

}  // namespace vtc::js
