// vtc-bench INPUTS.json [Google Benchmark's flags]. tools/bench writes .cache/bench/inputs.json.
#include <benchmark/benchmark.h>

#include <iostream>

#include "benchmarks.hpp"

int main(int argc, char** argv) try {
  benchmark::Initialize(&argc, argv);
  if (argc != 2) {
    std::cerr << "usage: vtc-bench INPUTS.json [--benchmark_filter=STAGE/INPUT] [--help]\n";
    return 2;
  }
  const std::vector<vtc::bench::Input> inputs = vtc::bench::read_inputs(argv[1]);
  for (const vtc::bench::Input& input : inputs) {
    vtc::bench::add_tokenizers(input);
    vtc::bench::add_stages(input);
    vtc::bench::add_interfaces(input);
  }
  benchmark::RunSpecifiedBenchmarks();
  benchmark::Shutdown();
} catch (const std::exception& error) {
  std::cerr << "vtc-bench: " << error.what() << '\n';
  return 1;
}
