boost_test = dependency('boost', modules: 'unit_test_framework', required: get_option('tests'))
if not boost_test.found()
  subdir_done()
endif

unit_tests = executable(
  'unit-tests',
  'main.cpp',
  'emit_test.cpp',
  'html_test.cpp',
  'optimize_test.cpp',
  'parse_test.cpp',
  'support_test.cpp',
  'js_facts_test.cpp',
  'js_shortcuts_test.cpp',
  'js_syntax_test.cpp',
  dependencies: [core_dependency, boost_test],
  override_options: ['optimization=0'],
)
test('unit', unit_tests, suite: 'unit', timeout: 300)
