// Whole compiles: through the pipeline that all interfaces share, and through the public C++ API.
#include "benchmarks.hpp"
#include "measure.hpp"
#include "vtc/pipeline.hpp"

namespace vtc::bench {
namespace {

constexpr ast::Settings kClient{};
constexpr ast::Settings kServer{.is_for_server = true};
constexpr ast::Settings kModule{.is_module = true, .is_production = true};

template <const ast::Settings& kSettings>
struct RunPipeline {
  explicit RunPipeline(const Input& input) : input(input) {}

  void run(size_t index) {
    pipeline.compile(input.templates[index].utf16, kSettings);
    benchmark::DoNotOptimize(pipeline.functions());
  }

  const Input& input;
  Pipeline pipeline;
};

}  // namespace

void add_interfaces(const Input& input) {
  add_benchmark<RunPipeline<kClient>>("pipeline", input);
  add_benchmark<RunPipeline<kServer>>("pipeline-server", input);
  add_benchmark<RunPipeline<kModule>>("pipeline-module", input);
}

}  // namespace vtc::bench
