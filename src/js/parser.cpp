#include "js/parser.hpp"

#include "js/driver.hpp"
#include "js/shortcuts.hpp"
#include "support/scan.hpp"

namespace vtc::js {

Parser::Parser() : driver_(std::make_unique<Driver>()) {}

Parser::~Parser() = default;

const Facts& Parser::parse(Text text, Role role, Arena& arena) {
  Facts& facts = driver_->facts();
  return parse_by_shortcut(text, role, arena, driver_->tree(), facts) ? facts
                                                                      : driver_->parse(text, role, arena);
}

const Facts& Parser::parse_typed(Text text, Role role, Arena& arena, bool prefers_types) {
  // Only angle brackets can be valid as both, with two meanings.
  if (prefers_types && contains(text, '<')) [[unlikely]] {
    const Facts& facts = driver_->parse_with_types(text, role, arena);
    if (facts.ok() || facts.error.kind == Error::Kind::TooAmbiguous) return facts;
  }
  const Facts& facts = parse(text, role, arena);
  return facts.ok() ? facts : parse_after_error(text, role, arena);
}

[[gnu::cold]] const Facts& Parser::parse_after_error(Text text, Role role, Arena& arena) {
  Facts& facts = driver_->facts();
  const Error as_javascript = facts.error;
  driver_->parse_with_types(text, role, arena);
  // The reading that got further is more likely the one that was meant.
  if (facts.error.kind == Error::Kind::Syntax && facts.error.range.start < as_javascript.range.start)
    facts.error = as_javascript;
  return facts;
}

const Facts& Parser::parse_by_grammar(Text text, Role role, Arena& arena) {
  return driver_->parse(text, role, arena);
}

ExpressionEnd Parser::find_end(Text text, Text closer, Arena& arena) {
  const ExpressionEnd plain = driver_->find_end(text, closer, arena);
  if (plain.closer != kNowhere) return plain;
  const ExpressionEnd typed = driver_->find_end_with_types(text, closer, arena);
  return {typed.closer, std::max(plain.examined, typed.examined)};
}

void Parser::release_excess() { driver_->release_excess(); }

}  // namespace vtc::js
