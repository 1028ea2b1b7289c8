// The end of the file that Lemon generates from js.y.

#include "js/lemon_lookahead.ipp"

}  // namespace

void Automaton::start(TokenType role) {
  next_ = base_;
  if (base_ == nullptr) grow(sizeof(yyStackEntry));
  yyStackEntry* bottom = as_entry(base_);
  bottom[0].stateno = 0;
  bottom[1].stateno = yy_find_shift_action(role, 0);
  bottom[1].major = role;
  bottom[1].minor.yy0.first = 0;
  next_ = bottom + 2;
}

bool Automaton::offer(TokenType type, const Phrase& value) {
  yyParser parser{.yytos = as_entry(next_) - 1, .build = &actions_, .yystack = {}, .yystackEnd = nullptr};
  YYACTIONTYPE action = yy_find_shift_action(type, parser.yytos->stateno);
  bool is_shifted = false;
  for (;;) {
    // A shift, or the reduction of an empty rule, takes one more entry.
    if (parser.yytos + 1 == limit_) [[unlikely]] {
      next_ = limit_;
      grow(sizeof(yyStackEntry));
      parser.yytos = as_entry(next_) - 1;
    }
    if (action >= YY_MIN_REDUCE) {
      const unsigned rule = action - YY_MIN_REDUCE;
      Offset& first = parser.yytos[yyRuleInfoNRhs[rule] + 1].minor.yy0.first;
      const Offset start = yyRuleInfoNRhs[rule] != 0 ? first : is_shifted ? value.end : value.start;
      actions_.phrase.start = start;
      action = yy_reduce(&parser, rule, type, value, &actions_);
      first = start;
      if (action >= YY_MIN_REDUCE) continue;
      if (is_shifted) break;
      action = yy_find_shift_action(type, action);
    } else if (action <= YY_MAX_SHIFTREDUCE) {
      yyStackEntry& entry = *++parser.yytos;
      entry.stateno = action;
      entry.major = type;
      entry.minor.yy0 = value;
      entry.minor.yy0.first = value.start;
      // An inserted token has no place.
      actions_.phrase.end = std::max(actions_.phrase.end, value.end);
      is_shifted = true;
      if (action <= YY_MAX_SHIFT) break;
      action += YY_MIN_REDUCE - YY_MIN_SHIFTREDUCE;
    } else {
      break;
    }
  }
  next_ = parser.yytos + 1;
  return is_shifted || action == YY_ACCEPT_ACTION;
}

bool Automaton::takes(TokenType type) const { return would_take(as_entry(next_) - 1, type); }

const Phrase& Automaton::top() const { return as_entry(next_)[-1].minor.yy0; }

bool Automaton::is_after(TokenType type) const { return as_entry(next_)[-1].major == type; }

}  // namespace vtc::js
