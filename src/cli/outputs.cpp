#include "cli/outputs.hpp"

#include <map>
#include <unordered_map>

#include "cli/paths.hpp"
#include "cli/problems.hpp"
#include "cli/system.hpp"

namespace vtc::cli {
namespace {

void refuse_shared_outputs(std::vector<Input>& inputs) {
  PathResolver resolver;
  std::unordered_map<std::string, Input*> writers;
  const auto refuse = [](Input& input, const Input& other) {
    input.failure = describe(Problem::SharedOutput, input.output, other.name);
  };
  for (Input& input : inputs) {
    if (input.failure) continue;
    const auto [entry, is_new] = writers.try_emplace(resolver.resolve(input.output), &input);
    if (is_new) continue;
    refuse(input, *entry->second);
    refuse(*entry->second, input);
  }
}

void refuse_overwrites(std::vector<Input>& inputs, const Arguments& arguments) {
  std::map<FileId, std::string_view> sources;
  for (const Input& input : inputs) sources.emplace(stamp_of(input.path).id, input.name);
  sources.emplace(stamp_of(arguments.bindings_path).id, arguments.bindings_path);
  sources.erase(FileId());
  const auto protect = [&](Input& input, const std::string& output) {
    const auto source = sources.find(stamp_of(output).id);
    if (source == sources.end()) return;
    input.failure = describe(Problem::OutputOverInput, output, source->second);
  };
  for (Input& input : inputs) {
    if (input.failure) continue;
    protect(input, input.output);
    if (arguments.options.source_map) protect(input, input.output + ".map");
  }
}

}  // namespace

void refuse_conflicts(std::vector<Input>& inputs, const Arguments& arguments) {
  if (arguments.output_folder.empty()) return;
  refuse_shared_outputs(inputs);
  refuse_overwrites(inputs, arguments);
}

bool is_output_name(std::string_view name) {
  return name.ends_with(".js") || name.ends_with(".json") || name.ends_with(".js.map");
}

}  // namespace vtc::cli
