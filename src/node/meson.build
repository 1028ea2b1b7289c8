wanted = get_option('addon').disable_auto_if(meson.is_subproject())
node = find_program('node', required: wanted)
if not node.found()
  subdir_done()
endif

node_prefix = run_command(node, '-p', 'path.resolve(process.execPath, "../..")', check: true).stdout().strip()
node_arguments = ['-isystem', node_prefix / 'include/node', '-DNAPI_VERSION=5']
if not cpp.has_header('node_api.h', args: node_arguments, required: get_option('addon'))
  subdir_done()
endif

# With its own C++ library, the addon loads sooner and on more systems.
addon = shared_module(
  'vtc',
  'addon.cpp',
  bridge_sources,
  name_prefix: '',
  name_suffix: 'node',
  dependencies: core_dependency,
  cpp_args: core_arguments + core_tuning + node_arguments,
  link_args: cpp.get_supported_link_arguments(
    '-static-libstdc++',
    '-static-libgcc',
    '-Wl,--exclude-libs,ALL',
    '-Wl,--gc-sections',
  ),
  gnu_symbol_visibility: 'inlineshidden',
)
