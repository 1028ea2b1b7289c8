#include "inputs.hpp"

#include <utf8.h>

#include <fstream>
#include <nlohmann/json.hpp>

namespace vtc::bench {

std::vector<Input> read_inputs(const char* path) {
  std::ifstream file(path);
  if (!file) throw std::runtime_error(std::string("cannot read ") + path);
  const auto json = nlohmann::ordered_json::parse(file);
  std::vector<Input> inputs;
  for (const auto& entry : json.items()) {
    Input& input = inputs.emplace_back(Input{entry.key()});
    for (const std::string& source : entry.value().get<std::vector<std::string>>()) {
      input.templates.push_back({source, utf8::utf8to16(source)});
      input.bytes += source.size();
    }
  }
  return inputs;
}

}  // namespace vtc::bench
