executable(
  'vtc-bench',
  files(
    'native/allocations.cpp',
    'native/generated_tokenizer.cpp',
    'native/inputs.cpp',
    'native/interfaces.cpp',
    'native/main.cpp',
    'native/regex_tokenizer.cpp',
    'native/stages.cpp',
    'native/tokenizers.cpp',
  ),
  dependencies: [
    # The library holds the core too.
    vtc_dependency,
    core_dependency.partial_dependency(compile_args: true, includes: true, sources: true),
    dependency('benchmark'),
    dependency('libpcre2-16'),
    dependency('nlohmann_json'),
  ],
)

# For the table of versions.
toolchain = '@0@ @1@, @2@, LTO: @3@, PGO: @4@'.format(
  cpp.get_id(),
  cpp.version(),
  get_option('buildtype'),
  get_option('b_lto'),
  get_option('b_pgo'),
)
configure_file(output: 'toolchain.txt', command: ['echo', toolchain], capture: true)
