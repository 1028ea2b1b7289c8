// Registers a piece of work with Google Benchmark. One iteration does it to each template of an input.
#pragma once

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>

#include "allocations.hpp"
#include "inputs.hpp"

namespace vtc::bench {

/// Adds up time and allocations over stretches of code.
class Meter {
 public:
  template <class Action>
  void add(Action action) {
    const size_t allocations_before = allocation_count();
    const Clock::time_point start = Clock::now();
    action();
    const Clock::time_point end = Clock::now();
    // Reading the clock takes as long as some stages do on a short template, so one reading is taken off.
    elapsed_ += (end - start) - (Clock::now() - end);
    allocations_ += allocation_count() - allocations_before;
  }

  double take_seconds() { return std::chrono::duration<double>(std::exchange(elapsed_, {})).count(); }
  [[nodiscard]] size_t allocations() const { return allocations_; }

 private:
  using Clock = std::chrono::steady_clock;

  Clock::duration elapsed_{};
  size_t allocations_ = 0;
};

/// `Work` is made from the input and has `run(index)`. It may have `prepare(index)`, which is not measured.
template <class Work>
void run_once(Work& work, size_t count, Meter& meter) {
  if constexpr (requires { work.prepare(count); }) {
    for (size_t index = 0; index < count; ++index) {
      work.prepare(index);
      meter.add([&] { work.run(index); });
    }
  } else {
    meter.add([&] {
      for (size_t index = 0; index < count; ++index) work.run(index);
    });
  }
}

template <class Work>
void measure(benchmark::State& state, const Input* input) {
  const size_t count = input->templates.size();
  Work work(*input);
  Meter warm_up;
  run_once(work, count, warm_up);

  Meter meter;
  for ([[maybe_unused]] const auto iteration : state) {
    run_once(work, count, meter);
    state.SetIterationTime(meter.take_seconds());
  }
  state.SetBytesProcessed(state.iterations() * static_cast<int64_t>(input->bytes));
  state.counters["allocations"] = {static_cast<double>(meter.allocations()) / static_cast<double>(count),
                                   benchmark::Counter::kAvgIterations};
}

/// The number of iterations is fixed, because a quick stage with a slow `prepare` would take minutes to reach
/// a minimum time.
template <class Work>
void add_benchmark(const std::string& name, const Input& input) {
  constexpr size_t kBytesToRead = 10'000'000;
  benchmark::RegisterBenchmark((name + "/" + input.name).c_str(), measure<Work>, &input)
      ->UseManualTime()
      ->Iterations(static_cast<int64_t>(std::max<size_t>(kBytesToRead / input.bytes, 1)))
      ->Unit(benchmark::kMicrosecond);
}

}  // namespace vtc::bench
