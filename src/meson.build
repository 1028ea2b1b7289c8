core_sources = js_sources + files(
  'support/arena.cpp',
  'support/buffer.cpp',
  'support/key_order.cpp',
  'support/locator.cpp',
  'support/quote.cpp',
  'support/report.cpp',
  'support/spelling.cpp',
  'html/attributes.cpp',
  'html/balancer.cpp',
  'html/references.cpp',
  'html/tags.cpp',
  'parse/attributes.cpp',
  'parse/bindings.cpp',
  'parse/builder.cpp',
  'parse/directives.cpp',
  'parse/expressions.cpp',
  'parse/flow.cpp',
  'parse/interpolation_finder.cpp',
  'parse/listeners.cpp',
  'parse/respacing.cpp',
  'parse/slots.cpp',
  'parse/targets.cpp',
  'parse/text.cpp',
  'lower/assets.cpp',
  'lower/composer.cpp',
  'lower/directives.cpp',
  'lower/es5/chains.cpp',
  'lower/es5/literals.cpp',
  'lower/es5/lower.cpp',
  'lower/es5/patterns.cpp',
  'lower/es5/rewriter.cpp',
  'lower/es5/statements.cpp',
  'lower/es5/survey.cpp',
  'lower/es5/variables.cpp',
  'lower/events.cpp',
  'lower/filters.cpp',
  'lower/model.cpp',
  'lower/newer_syntax.cpp',
  'lower/style.cpp',
  'lower/types.cpp',
  'optimize/memo_inputs.cpp',
  'optimize/memo_parts.cpp',
  'optimize/memo_repeats.cpp',
  'optimize/memo_shapes.cpp',
  'optimize/memo_weights.cpp',
  'optimize/scopes.cpp',
  'optimize/server_strings.cpp',
  'optimize/slots.cpp',
  'optimize/static_trees.cpp',
  'emit/ast_json.cpp',
  'emit/client_emitter.cpp',
  'emit/code_writer.cpp',
  'emit/foreign_code.cpp',
  'emit/listeners.cpp',
  'emit/memoized.cpp',
  'emit/module.cpp',
  'emit/scoped_slots.cpp',
  'emit/server_emitter.cpp',
  'emit/source_map.cpp',
  'emit/vnode_data.cpp',
  'sfc/blocks.cpp',
  'sfc/content.cpp',
  'sfc/foreign_template.cpp',
  'sfc/line_map.cpp',
  'sfc/style_variables.cpp',
  'sfc/used_names.cpp',
  'driver/pipeline.cpp',
)
bridge_sources = files('bridge/bridge.cpp', 'bridge/host_hooks.cpp', 'bridge/node_fields.cpp', 'bridge/request.cpp')
generated_sources = lexer_sources + parser_sources + generated_headers

core_includes = include_directories('.', '..', '../include')
# WebAssembly has no exceptions, so the core uses none anywhere.
core_arguments = ['-fno-exceptions', '-Wno-missing-field-initializers']
# The predicates of support/scan.hpp use `|` so that they also take vectors.
core_arguments += cpp.get_supported_arguments('-Wno-bitwise-instead-of-logical')

# By default GCC clears small objects with `rep stos`, and copies fields as vectors just after they were stored one
# by one; both stall. It also stops inlining early in a large unit.
# Its warning about array bounds is wrong for the overlapping loads in support/.
core_tuning = []
if cpp.get_id() == 'gcc'
  core_tuning = cpp.get_supported_arguments(
    '-mmemset-strategy=vector_loop:512:noalign,libcall:-1:noalign',
    '-fno-tree-slp-vectorize',
    '--param=inline-unit-growth=100',
    '-Wno-array-bounds',
  )
endif

# Lemon's parsers share their private names, so they cannot be part of the unity build below.
parsers = static_library(
  'vtc-parsers',
  parser_sources,
  generated_headers,
  include_directories: core_includes,
  cpp_args: core_arguments + core_tuning + ['-Wno-unused-parameter', '-Wno-unused-variable'],
  gnu_symbol_visibility: 'inlineshidden',
  pic: true,
)
# Apart as well, since WebAssembly has no threads, and <windows.h> would clash with the rest.
threads = static_library(
  'vtc-threads',
  'support/deep_stack.cpp',
  'support/thread.cpp',
  dependencies: dependency('threads'),
  include_directories: core_includes,
  cpp_args: core_arguments,
  gnu_symbol_visibility: 'inlineshidden',
  pic: true,
)
# One translation unit lets the compiler inline across layers, with no need for link-time optimization.
core = static_library(
  'vtc-core',
  core_sources,
  lexer_sources,
  generated_headers,
  link_whole: [parsers, threads],
  dependencies: dependency('threads'),
  include_directories: core_includes,
  cpp_args: core_arguments + core_tuning,
  gnu_symbol_visibility: 'inlineshidden',
  pic: true,
  override_options: ['unity=on', 'unity_size=1000'],
)
core_dependency = declare_dependency(
  link_with: core,
  sources: generated_headers,
  include_directories: core_includes,
  compile_args: '-Wno-missing-field-initializers',
)

subdir('api')
subdir('cli')
subdir('node')
subdir('wasm')
