# Meson has one compiler for each machine, so the module is built by custom targets, beside the native build.
wanted = get_option('wasm').disable_auto_if(meson.is_subproject())
clang = find_program('clang++', required: wanted)
wasm_opt = find_program('wasm-opt', required: wanted)
if not clang.found() or not wasm_opt.found()
  subdir_done()
endif

wasm_features = ['-msimd128', '-msign-ext']
wasm_arguments = ['--target=wasm32-wasi', '-std=c++20', '-O2', '-fno-exceptions', '-fno-rtti'] + wasm_features
wasm_probe = run_command(
  clang, wasm_arguments, '-mexec-model=reactor', '-include', 'vector', '-xc++', '/dev/null',
  '-o', meson.current_build_dir() / 'probe.wasm',
  check: false,
)
if not wanted.require(wasm_probe.returncode() == 0, error_message: wasm_probe.stderr()).allowed()
  message('Skipping WebAssembly: clang has no C++ library or linker for wasm32-wasi')
  subdir_done()
endif

ccache = find_program('ccache', required: false)
wasm_compile = (ccache.found() ? [ccache] : []) + [clang, wasm_arguments, '-DNDEBUG', '-fno-threadsafe-statics']
foreach folder : [meson.project_build_root(), meson.project_source_root(), meson.project_source_root() / 'src']
  wasm_compile += '-I' + folder
endforeach

wasm_headers = custom_target(input: generated_headers, output: 'headers.stamp', command: ['touch', '@OUTPUT@'])
wasm_objects = []
foreach source : core_sources + bridge_sources + lexer_sources + parser_sources + files('exports.cpp', 'stack_segments.cpp')
  # Sources in different folders have the same names.
  name = wasm_objects.length().to_string() + '-@PLAINNAME@'
  wasm_objects += custom_target(
    input: source,
    output: name + '.o',
    depfile: name + '.d',
    depends: wasm_headers,
    command: [wasm_compile, '-MD', '-MF', '@DEPFILE@', '-c', '@INPUT@', '-o', '@OUTPUT@'],
  )
endforeach

wasm_linked = custom_target(
  input: wasm_objects,
  output: 'linked.wasm',
  command: [
    clang, '--target=wasm32-wasi', '-mexec-model=reactor', '@INPUT@', '-o', '@OUTPUT@',
    # With the stack first, an overflow traps and overwrites nothing.
    '-Wl,--stack-first,-z,stack-size=4194304,--strip-debug',
    '-Wl,--wrap=sbrk',
  ],
)

wasm = custom_target(
  input: wasm_linked,
  output: 'vtc.wasm',
  command: [
    wasm_opt, '@INPUT@', '-o', '@OUTPUT@',
    # For stack_segments.cpp.
    '--asyncify', '--pass-arg=asyncify-ignore-imports', '--pass-arg=asyncify-ignore-indirect',
    '-O2', '--strip-debug', '--strip-producers',
  ],
  build_by_default: true,
)
