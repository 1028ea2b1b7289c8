// Compiles the given inputs on several threads at once, for ThreadSanitizer to watch.
#include <fstream>
#include <iostream>
#include <iterator>
#include <thread>

#include "harness.hpp"

using namespace vtc;
using namespace vtc::fuzz;

namespace {

/// The output of every stage for every input, end to end.
std::u16string compile_all(const std::vector<Input>& inputs) {
  static constexpr AssetSettings kAssets;
  Pipeline pipeline;
  Buffer out;
  for (Input input : inputs) {
    Settings settings = choose_settings(input);
    settings.assets = &kAssets;
    for (unsigned form = 0; form < 4; ++form) {
      settings.is_for_server = (form & 1) != 0;
      settings.is_module = settings.is_pretty = settings.has_source_map = (form & 2) != 0;
      pipeline.compile(input.text(), settings);
      out << pipeline.functions().code.text.view() << pipeline.module().view() << pipeline.mappings();
      for (const Finding& finding : pipeline.findings()) finding.write_summary(out);
      if (pipeline.root() != nullptr) emit::write_ast(pipeline.context(), *pipeline.root(), {}, out);
    }
    for (const sfc::Block& block : pipeline.split(input.text(), {})) out << block.content;
  }
  return std::u16string(out.view());
}

}  // namespace

int main(int count, char** paths) {
  std::vector<Input> inputs;
  for (const char* path : std::span(paths + 1, paths + count)) {
    std::ifstream file(path, std::ios::binary);
    require(file.is_open(), "an input can be read");
    const std::vector<uint8_t> bytes(std::istreambuf_iterator<char>(file), {});
    inputs.emplace_back(bytes.data(), bytes.size());
  }
  require(!inputs.empty(), "there are inputs");

  // No compile comes before the threads, so that they also race for anything that is set up on first use.
  std::vector<std::u16string> outputs(8);
  std::vector<std::thread> threads;
  threads.reserve(outputs.size());
  for (std::u16string& output : outputs)
    threads.emplace_back([&inputs, &output] { output = compile_all(inputs); });
  for (std::thread& thread : threads) thread.join();

  const std::u16string expected = compile_all(inputs);
  for (const std::u16string& output : outputs) require(output == expected, "threads get the same output");
  std::cout << threads.size() << " threads agree on " << inputs.size() << " inputs\n";
}
