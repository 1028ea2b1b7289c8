packed = [addon]
foreach name : ['wasm', 'browser']
  packed += get_variable(name, [])
endforeach
if is_variable('cli')
  packed += cli
endif

foreach name : [
  'package-managers',
  'vue-cli-4',
  'vue-cli-4.5',
  'nuxt',
  'vue-2.6',
  'vue-2.7',
  'tarball',
  'parity',
  'compare',
  'causes',
  'write',
]
  test(
    name,
    run_node,
    args: [build_folder, 'tests/package' / name + '.test.js'],
    depends: packed,
    suite: 'package',
    timeout: 900,
  )
endforeach

# This builds the product once more, so it starts first.
test('git-install', run_node, args: [build_folder, 'tests/package/git-install.test.js'], suite: 'git-install', timeout: 1800, priority: 1)
