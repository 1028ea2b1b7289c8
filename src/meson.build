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
  'ast/code_writer.cpp',
  'parse/assets.cpp',
  'parse/attributes.cpp',
  'parse/bindings.cpp',
  'parse/builder.cpp',
  'parse/directives.cpp',
  'parse/expressions.cpp',
  'parse/flow.cpp',
  'parse/interpolation_finder.cpp',
  'parse/listeners.cpp',
  'parse/model.cpp',
  'parse/slots.cpp',
  'parse/text.cpp',
  'optimize/server_strings.cpp',
  'optimize/static_trees.cpp',
  'emit/ast_json.cpp',
  'emit/client_emitter.cpp',
  'emit/foreign_code.cpp',
  'emit/listeners.cpp',
  'emit/module.cpp',
  'emit/scoped_slots.cpp',
  'emit/server_emitter.cpp',
  'emit/source_map.cpp',
  'emit/vnode_data.cpp',
  'sfc/blocks.cpp',
  'sfc/content.cpp',
  'vtc/pipeline.cpp',
)
bridge_sources = files('bridge/bridge.cpp', 'bridge/host_hooks.cpp', 'bridge/node_fields.cpp')
generated_sources = lexer_sources + parser_sources + generated_headers

core_includes = include_directories('.', '..')
# WebAssembly has no exceptions, so the core uses none anywhere.
core_arguments = ['-fno-exceptions', '-Wno-missing-field-initializers']

core = static_library(
  'vtc-core',
  core_sources,
  generated_sources,
  include_directories: core_includes,
  cpp_args: core_arguments + ['-Wno-unused-parameter', '-Wno-unused-variable'],
  gnu_symbol_visibility: 'inlineshidden',
  pic: true,
)
core_dependency = declare_dependency(
  link_with: core,
  sources: generated_headers,
  include_directories: core_includes,
  compile_args: '-Wno-missing-field-initializers',
)

subdir('vtc')
subdir('cli')
subdir('node')
subdir('wasm')
