// Runs the whole pipeline on one template.
#pragma once

#include "ascii.hpp"
#include "driver/pipeline.hpp"

struct Compiled : vtc::Pipeline {
  explicit Compiled(vtc::Text source, const vtc::Settings& settings = {}) { compile(source, settings); }

  [[nodiscard]] const vtc::ast::Element& child(uint32_t index) const {
    return *as_element(root()->children[index]);
  }
};

/// What each function returns, with ` | ` between them; or the code of the first error.
inline std::string render(vtc::Text source, const vtc::Settings& settings = {}) {
  Compiled compiled(source, settings);
  for (const vtc::Finding& finding : compiled.findings()) {
    if (finding.is_error()) return std::string(finding.code());
  }
  std::string all;
  for (size_t i = 0; i < compiled.functions().ends.size(); ++i) {
    const std::string body = ascii(compiled.functions().body(i));
    const size_t head = std::string_view("with(this){return ").size();
    all += (i == 0 ? "" : " | ") + body.substr(head, body.size() - head - 1);
  }
  return all;
}
