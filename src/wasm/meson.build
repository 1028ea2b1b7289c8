# Meson has one compiler for each machine, so the module is built by custom targets, beside the native build.
wanted = get_option('wasm').disable_auto_if(meson.is_subproject())
clang = find_program('clang++', required: wanted)
wasm_opt = find_program('wasm-opt', required: wanted)
if not clang.found() or not wasm_opt.found()
  subdir_done()
endif

wasm_arguments = ['--target=wasm32-wasi', '-std=c++20', '-msign-ext', '-fno-exceptions', '-fno-rtti']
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
own_sources = bridge_sources + parser_sources + files('stack_segments.cpp')
core_as_prefix = []
foreach source : core_sources + lexer_sources
  core_as_prefix += ['-include', source]
endforeach

# Node 12 and 14 have no SIMD. Their module matters less, so it is small, and built with the core as one unit,
# which takes a fraction of the time.
variants = {
  'vtc': {'flags': ['-O2', '-msimd128'], 'sources': core_sources + lexer_sources + own_sources, 'prefix': []},
  'vtc-portable': {'flags': ['-Os'], 'sources': own_sources, 'prefix': core_as_prefix},
}

wasm = []
foreach variant, recipe : variants
  objects = []
  foreach source : files('exports.cpp') + recipe['sources']
    # Sources in different folders have the same names.
    name = variant + '-' + objects.length().to_string() + '-@PLAINNAME@'
    objects += custom_target(
      input: source,
      output: name + '.o',
      depfile: name + '.d',
      depends: wasm_headers,
      command: [
        wasm_compile, recipe['flags'], objects.length() == 0 ? recipe['prefix'] : [],
        '-MD', '-MF', '@DEPFILE@', '-c', '@INPUT@', '-o', '@OUTPUT@',
      ],
    )
  endforeach

  linked = custom_target(
    input: objects,
    output: variant + '-linked.wasm',
    command: [
      clang, '--target=wasm32-wasi', '-mexec-model=reactor', '@INPUT@', '-o', '@OUTPUT@',
      # With the stack first, an overflow traps and overwrites nothing.
      '-Wl,--stack-first,-z,stack-size=4194304,--strip-debug',
      '-Wl,--wrap=sbrk',
    ],
  )

  wasm += custom_target(
    input: linked,
    output: variant + '.wasm',
    command: [
      wasm_opt, '@INPUT@', '-o', '@OUTPUT@',
      # For stack_segments.cpp.
      '--asyncify', '--pass-arg=asyncify-ignore-imports', '--pass-arg=asyncify-ignore-indirect',
      '-O2', '--strip-debug', '--strip-producers',
    ],
    build_by_default: true,
  )
endforeach
