// Finds the template of a .vue file, and says where compiling it alone could not be right.
#pragma once

#include "api/reporter.hpp"
#include "driver/pipeline.hpp"

namespace vtc {

struct ComponentTemplate {
  const sfc::Block* block = nullptr;     ///< Null if there is nothing to compile, here or in another file.
  const html::Attribute* src = nullptr;  ///< Set if the template is in another file.
  bool is_functional = false;
  bool is_typescript = false;  ///< The language of its script.
};

/// The result lives in `splitter`.
ComponentTemplate find_template(Pipeline& splitter, Text file, const Options& options,
                                const Settings& settings, Reporter& reporter);

}  // namespace vtc
