// Compiles a template to the `with` form, and writes its tree.
#include "harness.hpp"

using namespace vtc;
using namespace vtc::fuzz;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* bytes, size_t size) {
  Input input(bytes, size);
  const Settings settings = choose_settings(input);
  Pipeline pipeline;
  pipeline.compile(input.text(), settings);
  check_findings(pipeline, input.text());

  const emit::Functions& functions = pipeline.functions();
  for (size_t i = 0; i < functions.ends.size() && !pipeline.has_errors(); ++i)
    require_javascript(functions.body(i));

  if (input.flag() && pipeline.root() != nullptr) {
    Buffer tree;
    emit::write_ast(pipeline.context(), *pipeline.root(), {.has_ranges = input.flag()}, tree << u"return ");
    // JSON may repeat this one key, and JavaScript may not.
    if (tree.view().find(u"__proto__") == Text::npos) require_javascript(tree.view());
  }

  if (input.flag()) {
    Pipeline used;
    used.compile(input.text().substr(0, input.text().size() / 2), {.is_module = true});
    used.compile(input.text(), settings);
    require(used.functions().code.text.view() == functions.code.text.view() &&
                used.findings().size() == pipeline.findings().size(),
            "a compile leaves no trace in the next");
  }
  return 0;
}
