# `test('name', run_node, args: [build_folder, 'tests/folder'], depends: …)` runs the Node tests in a folder.
run_node = find_program('run-node')
build_folder = meson.project_build_root()

subdir('unit')
if is_variable('addon')
  js_verdicts = executable(
    'js-verdicts',
    'js-verdicts/main.cpp',
    dependencies: [core_dependency, dependency('nlohmann_json')],
    override_options: ['optimization=0'],
  )
  subdir('node')
  subdir('memoize')
  subdir('robustness')
  subdir('package')
  subdir('stacks')
  subdir('browser')
endif
if is_variable('cli')
  subdir('cli')
  subdir('embedding')
endif
