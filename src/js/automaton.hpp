// Runs the tables and actions of js.y. Unlike Lemon's own loop, it survives a token that it refuses, reduces
// as soon as no later token could matter, and has a stack that grows.
#pragma once

#include "js/lexer.hpp"
#include "js/stack.hpp"

namespace vtc::js {

class Actions;

class Automaton : StackMemory {
 public:
  explicit Automaton(Actions& actions) : actions_(actions) {}

  /// `role` is one of the JS_AS_ tokens.
  void start(TokenType role);

  /// After a refusal, the caller may offer another token. The phrases that ended before it stay reduced.
  bool offer(TokenType type, const Phrase& value);

  /// Whether `offer` would succeed. Changes nothing.
  [[nodiscard]] bool takes(TokenType type) const;

  /// The last token, or the phrase that it ended.
  [[nodiscard]] const Phrase& top() const;

  /// Whether `type` was the last token, and the grammar still waits for what follows it. This tells a
  /// keyword from the same word as a name or a key.
  [[nodiscard]] bool is_after(TokenType type) const;

  using StackMemory::release_excess;

 private:
  Actions& actions_;
};

}  // namespace vtc::js
