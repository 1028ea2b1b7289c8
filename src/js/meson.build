js_sources = files(
  'builder.cpp',
  'builder_expressions.cpp',
  'builder_functions.cpp',
  'builder_statements.cpp',
  'driver.cpp',
  'driver_filters.cpp',
  'driver_typescript.cpp',
  'loop_keyword.cpp',
  'parser.cpp',
  'problems.cpp',
  'regex.cpp',
  'scopes.cpp',
  'shortcuts.cpp',
  'stack.cpp',
  'unicode_properties.cpp',
)

js_lexers = files(
  '../../lexer/js.re',
  '../../lexer/js_characters.re',
  '../../lexer/js_regex.re',
)
