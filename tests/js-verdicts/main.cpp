// Lets the Node tests question the parser. Each line of input is `[role, [UTF-16 units]]`, and each line of
// output is the verdict on it. Units, unlike JSON strings, can carry a lone surrogate. With the argument
// `--typescript`, the verdict is on the text without its types.
#include <iostream>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "driver/context.hpp"
#include "lower/types.hpp"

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

nlohmann::json units_of(Text text) { return std::vector<char16_t>(text.begin(), text.end()); }

nlohmann::json verdict_with_types(Context& context, Text text, Role role) {
  context.locator.reset(text);
  context.type_names = {};
  const Facts& facts = context.js.parse_typed(text, role, context.arena, true);
  if (!facts.ok()) return verdict(facts);
  if (!facts.erasures.empty()) text = lower::erase_types(context, text, facts);
  nlohmann::json result = verdict(context.js.parse(text, role, context.arena));
  result["erased"] = units_of(text);
  result["typeNames"] = nlohmann::json::array();
  for (const Text name : context.type_names) result["typeNames"].push_back(units_of(name));
  return result;
}

}  // namespace
}  // namespace vtc::js

// NOLINTNEXTLINE(bugprone-exception-escape): malformed input is the test's fault, and should abort.
int main(int count, char** arguments) {
  const bool has_types = count > 1 && std::string_view(arguments[1]) == "--typescript";
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  vtc::Context context;
  for (std::string line; std::getline(std::cin, line); context.arena.reset()) {
    const auto request = nlohmann::json::parse(line);
    const auto units = request.at(1).get<std::vector<char16_t>>();
    const auto role = request.at(0).get<vtc::js::Role>();
    const vtc::Text text{units.data(), units.size()};
    std::cout << (has_types ? vtc::js::verdict_with_types(context, text, role)
                            : vtc::js::verdict(context.js.parse(text, role, context.arena)))
              << '\n';
  }
}
