if is_variable('wasm')
  test('stacks', run_node, args: [build_folder, 'tests/stacks'], depends: [addon, wasm], suite: 'stacks', timeout: 900)
endif
