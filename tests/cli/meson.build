test('cli', run_node, args: [build_folder, 'tests/cli'], depends: cli, suite: 'cli', timeout: 300)
