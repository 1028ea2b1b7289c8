// What both automata ask of Lemon's tables. Each generated file has a copy of its own.

yyStackEntry* as_entry(void* address) { return static_cast<yyStackEntry*>(address); }

/// Whether the stack that ends at `top` would take the token. Changes nothing.
bool would_take(const yyStackEntry* top, YYCODETYPE type) {
  // The states that reductions would leave above `top`. Only empty rules pile them up, a few at most.
  std::array<YYACTIONTYPE, 8> above{};
  size_t count = 0;
  const auto state = [&] { return count == 0 ? top->stateno : above[count - 1]; };
  for (;;) {
    const YYACTIONTYPE action = yy_find_shift_action(type, state());
    if (action < YY_MIN_REDUCE) return action <= YY_MAX_SHIFTREDUCE || action == YY_ACCEPT_ACTION;
    const unsigned rule = action - YY_MIN_REDUCE;
    const auto size = static_cast<size_t>(-yyRuleInfoNRhs[rule]);
    top -= size - std::min(size, count);
    count -= std::min(size, count);
    above[count] = yy_find_reduce_action(state(), yyRuleInfoLhs[rule]);
    ++count;
  }
}
