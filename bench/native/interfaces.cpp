// Whole compiles: through the pipeline that all interfaces share, and through the public C++ API.
#include "benchmarks.hpp"
#include "driver/pipeline.hpp"
#include "measure.hpp"
#include "vtc/vtc.hpp"

namespace vtc::bench {
namespace {

constexpr Settings kClient{};
constexpr Settings kServer{.is_for_server = true};
constexpr Settings kModule{.is_module = true, .is_production = true};

template <const Settings& kSettings>
struct RunPipeline {
  explicit RunPipeline(const Input& input) : input(input) {}

  void run(size_t index) {
    pipeline.compile(input.templates[index].utf16, kSettings);
    benchmark::DoNotOptimize(pipeline.functions());
  }

  const Input& input;
  Pipeline pipeline;
};

/// Unlike the pipeline, the API converts from and to UTF-8, and returns a module that the caller owns.
template <bool kKeepsCompiler>
struct CallApi {
  explicit CallApi(const Input& input) : input(input) { options.production = true; }

  void run(size_t index) {
    const std::string& source = input.templates[index].utf8;
    const Result result = kKeepsCompiler ? compiler.compile(source, options) : vtc::compile(source, options);
    if (!result.ok()) throw std::runtime_error("the API refuses a template of " + input.name);
  }

  const Input& input;
  Options options;
  Compiler compiler;
};

}  // namespace

void add_interfaces(const Input& input) {
  add_benchmark<RunPipeline<kClient>>("pipeline", input);
  add_benchmark<RunPipeline<kServer>>("pipeline-server", input);
  add_benchmark<RunPipeline<kModule>>("pipeline-module", input);
  add_benchmark<CallApi<true>>("api", input);
  add_benchmark<CallApi<false>>("api-once", input);
}

}  // namespace vtc::bench
