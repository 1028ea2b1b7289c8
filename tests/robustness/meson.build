if is_variable('wasm')
  test(
    'robustness',
    run_node,
    args: [build_folder, 'tests/robustness'],
    depends: [addon, wasm],
    suite: 'robustness',
    timeout: 600,
  )
endif
