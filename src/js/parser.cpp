#include "js/parser.hpp"

#include "js/driver.hpp"
#include "js/shortcuts.hpp"

namespace vtc::js {

Parser::Parser() : driver_(std::make_unique<Driver>()) {}

Parser::~Parser() = default;

const Facts& Parser::parse(Text text, Role role, Arena& arena) {
  Facts& facts = driver_->facts();
  return parse_by_shortcut(text, role, arena, facts) ? facts : driver_->parse(text, role, arena);
}

ExpressionEnd Parser::find_end(Text text, Text closer, Arena& arena) {
  const Offset end = find_end_by_shortcut(text, closer);
  return end != kNowhere ? ExpressionEnd{end, end + length(closer)} : driver_->find_end(text, closer, arena);
}

void Parser::release_excess() { driver_->release_excess(); }

}  // namespace vtc::js
