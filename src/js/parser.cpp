#include "js/parser.hpp"

#include "js/driver.hpp"
#include "js/shortcuts.hpp"

namespace vtc::js {

Parser::Parser() : driver_(std::make_unique<Driver>()) {}

Parser::~Parser() = default;

const Facts& Parser::parse(Text text, Role role, Arena& arena) {
  Facts& facts = driver_->facts();
  return parse_by_shortcut(text, role, arena, driver_->tree(), facts) ? facts
                                                                      : driver_->parse(text, role, arena);
}

const Facts& Parser::parse_by_grammar(Text text, Role role, Arena& arena) {
  return driver_->parse(text, role, arena);
}

ExpressionEnd Parser::find_end(Text text, Text closer, Arena& arena) {
  return driver_->find_end(text, closer, arena);
}

void Parser::release_excess() { driver_->release_excess(); }

}  // namespace vtc::js
