// Runs the tables of types.y, on a stack that grows.
#pragma once

#include "js/stack.hpp"

namespace vtc::js {

/// One of the TS_ constants that Lemon makes from types.y.
using TypeToken = uint8_t;

class TypeAutomaton : StackMemory {
 public:
  /// `goal` is one of the TS_AS_ tokens.
  void start(TypeToken goal);

  [[nodiscard]] bool takes(TypeToken type) const;
  /// A refusal changes nothing.
  bool offer(TypeToken type);

  using StackMemory::release_excess;

 private:
  void push(unsigned state);
};

}  // namespace vtc::js
