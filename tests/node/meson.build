test('node', run_node, args: [build_folder, 'tests/node'], depends: [addon, js_verdicts], suite: 'node', timeout: 600)
