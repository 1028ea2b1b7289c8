test('memoize', run_node, args: [build_folder, 'tests/memoize'], depends: addon, suite: 'memoize', timeout: 600)
