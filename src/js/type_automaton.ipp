// The end of the file that Lemon generates from types.y.

#include "js/lemon_lookahead.ipp"

}  // namespace

void TypeAutomaton::start(TypeToken goal) {
  next_ = base_;
  push(0);
  offer(goal);
}

bool TypeAutomaton::takes(TypeToken type) const { return would_take(as_entry(next_) - 1, type); }

bool TypeAutomaton::offer(TypeToken type) {
  if (!takes(type)) return false;
  for (;;) {
    const YYACTIONTYPE action = yy_find_shift_action(type, as_entry(next_)[-1].stateno);
    if (action < YY_MIN_REDUCE) {
      // Lemon's look-up gives such a state back as the reduction that is due.
      push(action <= YY_MAX_SHIFT ? action : action + YY_MIN_REDUCE - YY_MIN_SHIFTREDUCE);
      return true;
    }
    const unsigned rule = action - YY_MIN_REDUCE;
    next_ = as_entry(next_) + yyRuleInfoNRhs[rule];
    push(yy_find_reduce_action(as_entry(next_)[-1].stateno, yyRuleInfoLhs[rule]));
  }
}

void TypeAutomaton::push(unsigned state) {
  if (next_ == limit_) grow(sizeof(yyStackEntry));
  as_entry(next_)->stateno = static_cast<YYACTIONTYPE>(state);
  next_ = as_entry(next_) + 1;
}

}  // namespace vtc::js
