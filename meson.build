project(
  'vtc',
  'cpp',
  version: '2.8.0',
  license: 'MIT',
  meson_version: '>=1.0',
  default_options: ['cpp_std=c++20', 'buildtype=release', 'b_ndebug=if-release', 'warning_level=2'],
)

cpp = meson.get_compiler('cpp')
python = find_program('python3')
re2c = find_program('re2c')
lemon = find_program('lemon')
fs = import('fs')

subdir('src/js')

generated_headers = []
foreach table : ['case_pairs', 'references']
  generated_headers += custom_target(
    output: table + '.inc',
    command: [python, files('tools/generate/tables.py'), table, '@OUTPUT@'],
  )
endforeach

generated_headers += custom_target(
  input: 'lib/transport/protocol.json',
  output: 'protocol.hpp',
  command: [python, files('tools/generate/protocol.py'), '@INPUT@', '@OUTPUT@'],
)

re2c_library = fs.parent(fs.parent(re2c.full_path())) / 'share/re2c/stdlib'
lexer_sources = []
foreach lexer : js_lexers + files('lexer/html.re', 'lexer/values.re')
  lexer_sources += custom_target(
    input: lexer,
    output: '@PLAINNAME@.cpp',
    depfile: '@PLAINNAME@.d',
    command: [
      re2c, '-W', '-Werror', '--no-generation-date', '--no-debug-info',
      '-I', re2c_library, '-I', '/usr/share/re2c/stdlib',
      '--depfile', '@DEPFILE@', '-o', '@OUTPUT@', '@INPUT@',
    ],
  )
endforeach

parser_sources = []
foreach grammar : files('grammar/js.y', 'grammar/template.y', 'grammar/types.y')
  parser = custom_target(
    input: grammar,
    output: ['@PLAINNAME@.cpp', '@PLAINNAME@.h'],
    command: [python, files('tools/generate/parser.py'), lemon, '@INPUT@', '@OUTPUT@'],
  )
  parser_sources += parser[0]
  generated_headers += parser[1]
endforeach

subdir('src')

# Defined here so that the command is build/vtc.
if is_variable('cli_dependency')
  cli = executable('vtc', dependencies: cli_dependency, install: not meson.is_subproject())
endif

if get_option('tests').allowed() and not meson.is_subproject()
  subdir('tests')
endif
if get_option('benchmarks').enabled()
  subdir('bench')
endif
if get_option('fuzzers').enabled()
  subdir('fuzz')
endif

# What users get, without the tests.
product = [core]
foreach name : ['cli', 'addon', 'wasm', 'browser']
  product += get_variable(name, [])
endforeach
alias_target('product', product)
