cpp.has_header('utf8.h', required: true)

exports = meson.current_source_dir() / 'exports.map'
libraries = both_libraries(
  'vtc',
  'attribute_pass.cpp',
  'c_api.cpp',
  'compiler.cpp',
  'component.cpp',
  'core_settings.cpp',
  'formats.cpp',
  'imports.cpp',
  'json_layout.cpp',
  'option_faults.cpp',
  'reporter.cpp',
  'source_text.cpp',
  'tree.cpp',
  'tree_builder.cpp',
  'utf8.cpp',
  dependencies: core_dependency.partial_dependency(compile_args: true, includes: true, sources: true),
  link_whole: core,
  cpp_args: '-DVTC_VERSION="@0@"'.format(meson.project_version()),
  link_args: host_machine.system() == 'darwin' ? [] : '-Wl,--version-script=' + exports,
  link_depends: exports,
  gnu_symbol_visibility: 'inlineshidden',
  version: meson.project_version(),
  install: not meson.is_subproject(),
)

vtc_dependency = declare_dependency(link_with: libraries.get_static_lib(), include_directories: '../../include')
meson.override_dependency('vtc', vtc_dependency)

if not meson.is_subproject()
  install_headers('../../include/vtc/vtc.h', '../../include/vtc/vtc.hpp', subdir: 'vtc')
  import('pkgconfig').generate(
    name: 'vtc',
    description: 'A Vue 2 template compiler',
    libraries: ['-L${libdir}', '-lvtc'],
    libraries_private: ['-lstdc++', '-lm', '-pthread'],
  )
endif
