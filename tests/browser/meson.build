if not is_variable('wasm')
  subdir_done()
endif

foreach name : ['wasm', 'mount', 'runtime', 'explorer'] + (is_variable('cli') ? ['csp'] : [])
  test(
    name,
    run_node,
    args: [build_folder, 'tests/browser' / name + '.test.js'],
    depends: [wasm, addon, get_variable('cli', [])],
    suite: 'browser',
    timeout: 300,
  )
endforeach
