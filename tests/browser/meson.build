if not is_variable('wasm')
  subdir_done()
endif

foreach name : ['wasm', 'memoize', 'mount', 'runtime'] + (is_variable('cli') ? ['csp'] : [])
  test(
    name,
    run_node,
    args: [build_folder, 'tests/browser' / name + '.test.js'],
    depends: [wasm, addon, get_variable('cli', [])],
    suite: 'browser',
    timeout: 300,
  )
endforeach

foreach name, run : {
  'explorer': ['chromium', ['tests/browser/explorer']],
  'firefox': ['firefox', ['tests/browser/mount.test.js', 'tests/browser/explorer/main-path.test.js']],
}
  test(
    name,
    run_node,
    args: [build_folder, run[1]],
    env: {'VTC_BROWSER': run[0]},
    depends: [wasm, addon],
    suite: 'browser',
    timeout: 600,
  )
endforeach
