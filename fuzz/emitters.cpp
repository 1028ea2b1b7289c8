// Compiles a template to a module, for the client or the server.
#include <algorithm>
#include <string>

#include "harness.hpp"

using namespace vtc;
using namespace vtc::fuzz;

namespace {

std::u16string without_space(Text code) {
  std::u16string result(code);
  std::erase_if(result, is_js_space);
  return result;
}

void check_module(Pipeline& pipeline, Text source) {
  check_findings(pipeline, source);
  const js::Facts& facts = require_javascript(pipeline.module().view());
  require(facts.module_error.kind == js::Error::Kind::None, "a module is valid in strict mode");
  for (const emit::Mark& mark : pipeline.functions().code.marks)
    require(mark.origin == kNowhere || mark.origin <= source.size(), "a source map points into the input");
}

/// Marks made while emitting must find the same free names as a parse of the finished code.
void compare_with_reparsed(Pipeline& pipeline, const Settings& settings) {
  // Our own names are told from the template's only while emitting.
  const Text source = pipeline.context().source;
  if (pipeline.context().may_hide_helpers || source.find(u"_vm") != Text::npos ||
      source.find(u"_setup") != Text::npos || source.find(u"parent") != Text::npos)
    return;
  std::vector<Text> bodies;
  for (size_t i = 0; i < pipeline.functions().ends.size(); ++i)
    bodies.push_back(pipeline.functions().body(i));
  Pipeline reparsed;
  reparsed.compile_functions(bodies, settings);
  require(reparsed.module().view() == pipeline.module().view(), "just the free names get a prefix");
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* bytes, size_t size) {
  static constexpr AssetName kAttributes[] = {{u"*", u"a"}, {u"x-y", u"srcset"}};
  static constexpr AssetSettings kAssets[] = {
      {}, {.attributes = kAttributes, .includes_absolute = true}, {.base = u"//host/\"a/"}};

  Input input(bytes, size);
  Settings settings = choose_settings(input);
  settings.is_module = true;
  settings.is_for_server = input.flag();
  settings.is_functional = input.flag();
  if (const unsigned assets = input.choose(2); assets != 0) settings.assets = &kAssets[assets - 1];
  settings.is_production = input.flag();

  Pipeline plain;
  plain.compile(input.text(), settings);
  check_module(plain, input.text());
  if (plain.has_errors()) return 0;
  compare_with_reparsed(plain, settings);

  settings.is_pretty = settings.has_source_map = true;
  Pipeline pretty;
  pretty.compile(input.text(), settings);
  check_module(pretty, input.text());
  require(without_space(pretty.module().view()) == without_space(plain.module().view()),
          "layout adds only white space");

  settings.memoizes = !settings.is_for_server && !settings.is_functional;
  Pipeline memoized;
  memoized.compile(input.text(), settings);
  check_module(memoized, input.text());
  require(!memoized.has_errors(), "what compiles also compiles with memoize");
  settings.is_pretty = settings.has_source_map = false;
  memoized.compile(input.text(), settings);
  compare_with_reparsed(memoized, settings);
  return 0;
}
