// The templates to measure on. bench/support/inputs.js chooses them, so Node and C++ read the same ones.
#pragma once

#include <string>
#include <vector>

namespace vtc::bench {

struct Template {
  std::string utf8;
  std::u16string utf16;
};

struct Input {
  std::string name;
  std::vector<Template> templates;
  size_t bytes = 0;  ///< As UTF-8, which is how every rate counts them.
};

/// Reads a JSON object that maps each input's name to an array of templates.
std::vector<Input> read_inputs(const char* path);

}  // namespace vtc::bench
