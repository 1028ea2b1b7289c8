js_sources = files(
  'actions.cpp',
  'actions_expressions.cpp',
  'actions_functions.cpp',
  'actions_statements.cpp',
  'actions_types.cpp',
  'driver.cpp',
  'driver_filters.cpp',
  'driver_loops.cpp',
  'driver_types.cpp',
  'parser.cpp',
  'problems.cpp',
  'queries.cpp',
  'regex.cpp',
  'resolver.cpp',
  'shortcuts.cpp',
  'stack.cpp',
  'type_reader.cpp',
  'unicode_properties.cpp',
)

js_lexers = files(
  '../../lexer/js.re',
  '../../lexer/js_characters.re',
  '../../lexer/js_regex.re',
)
