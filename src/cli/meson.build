wanted = get_option('cli').disable_auto_if(meson.is_subproject())
cli11 = dependency('CLI11', required: wanted)
json = dependency('nlohmann_json', required: wanted)
if not cli11.found() or not json.found()
  subdir_done()
endif

widths = custom_target(
  output: 'widths.inc',
  command: [python, files('../../tools/generate/tables.py'), 'widths', '@OUTPUT@'],
)

# With its own C++ library, the command starts sooner and runs on more systems.
cli_dependency = declare_dependency(
  sources: files(
    'arguments.cpp',
    'code_frame.cpp',
    'command.cpp',
    'files.cpp',
    'glob.cpp',
    'inputs.cpp',
    'job.cpp',
    'json.cpp',
    'main.cpp',
    'outputs.cpp',
    'paths.cpp',
    'printer.cpp',
    'problems.cpp',
    host_machine.system() == 'windows' ? 'system_windows.cpp' : 'system_posix.cpp',
    'urls.cpp',
    'watch.cpp',
    'workers.cpp',
  ) + [widths],
  include_directories: '..',
  dependencies: [vtc_dependency, cli11, json, dependency('threads')],
  # Its time goes to the library, and its size to CLI11 and nlohmann-json.
  compile_args: ['-Wno-missing-field-initializers'] + (get_option('optimization') == '3' ? ['-Os'] : []),
  link_args: cpp.get_supported_link_arguments('-static-libstdc++', '-static-libgcc', '-Wl,--gc-sections'),
)
