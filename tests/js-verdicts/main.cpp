// Lets the Node tests question the JavaScript parser. Each line of input is `[role, [UTF-16 units]]`, and
// each line of output is the verdict on it. Units, unlike JSON strings, can carry a lone surrogate.
#include <iostream>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "js/parser.hpp"

namespace vtc::js {

NLOHMANN_JSON_SERIALIZE_ENUM(Role, {{Role::Value, "value"},
                                    {Role::FilteredValue, "filtered"},
                                    {Role::Handler, "handler"},
                                    {Role::Parameters, "parameters"},
                                    {Role::FunctionBody, "body"}})

namespace {

nlohmann::json verdict(const Facts& facts) {
  if (!facts.ok()) {
    const Error& error = facts.error;
    return {{"error", std::string(error.reason.begin(), error.reason.end())},
            {"start", error.range.start},
            {"end", error.range.end}};
  }
  auto names = nlohmann::json::array();
  for (const Name& name : facts.free_names) {
    if (name.is_variable())
      names.push_back({name.offset, name.offset + name.length, name.kind == Name::Kind::Shorthand});
  }
  auto spaces = nlohmann::json::array();
  for (const Range& range : facts.significant_space) spaces.push_back({range.start, range.end});
  return {{"freeNames", names},
          {"significantSpace", spaces},
          {"fitsModule", facts.module_error.kind == Error::Kind::None}};
}

}  // namespace
}  // namespace vtc::js

// NOLINTNEXTLINE(bugprone-exception-escape): malformed input is the test's fault, and should abort.
int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  vtc::js::Parser parser;
  vtc::Arena arena;
  for (std::string line; std::getline(std::cin, line); arena.reset()) {
    const auto request = nlohmann::json::parse(line);
    const auto units = request.at(1).get<std::vector<char16_t>>();
    const auto role = request.at(0).get<vtc::js::Role>();
    std::cout << vtc::js::verdict(parser.parse({units.data(), units.size()}, role, arena)) << '\n';
  }
}
