// Shared by the lexers that read UTF-16 one unit at a time from `at` up to `end`.
// Their input is a slice with no terminator, in which NUL is ordinary.
/*!re2c
  re2c:encoding:ucs2 = 1;
  re2c:api = custom;
  re2c:api:style = free-form;
  re2c:define:YYCTYPE = char16_t;
  re2c:define:YYPEEK = "(at < end ? *at : char16_t{0})";
  re2c:define:YYSKIP = "++at;";
  re2c:define:YYBACKUP = "marker = at;";
  re2c:define:YYRESTORE = "at = marker;";
  re2c:define:YYLESSTHAN = "at >= end";
  re2c:yyfill:enable = 0;
  re2c:eof = 0;

  html_space = [ \t\n\r\f];
  js_space = [ \t\n\v\f\r\u00A0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000\uFEFF];
*/
