# tools/fuzz configures a build in which all code has the sanitizers and libFuzzer's coverage counters.
harness = static_library('harness', 'harness.cpp', dependencies: core_dependency)

fuzzers = []
foreach target : ['template', 'javascript', 'emitters', 'sfc']
  fuzzers += executable(
    target,
    target + '.cpp',
    dependencies: core_dependency,
    link_with: harness,
    link_args: '-fsanitize=fuzzer',
  )
endforeach
alias_target('fuzzers', fuzzers)

executable('parallel', 'parallel.cpp', dependencies: [core_dependency, dependency('threads')], link_with: harness)
