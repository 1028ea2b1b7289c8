test(
  'embedding',
  run_node,
  args: [build_folder, 'tests/embedding'],
  depends: [cli, libraries.get_shared_lib(), libraries.get_static_lib()],
  suite: 'embedding',
  timeout: 600,
)

if boost_test.found()
  api_tests = executable(
    'api-tests',
    'api_test.cpp',
    link_with: libraries.get_shared_lib(),
    include_directories: core_includes,
    dependencies: [boost_test, dependency('threads')],
    override_options: ['optimization=0'],
  )
  test('api', api_tests, suite: 'embedding', timeout: 120)
endif
