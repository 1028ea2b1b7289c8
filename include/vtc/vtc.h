/* The C interface of vtc, a Vue 2 template compiler. All text is UTF-8, and all offsets count bytes.
 * Calls share nothing, so any number of threads may make them at once. */
#ifndef VTC_H
#define VTC_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

#pragma GCC visibility push(default)

enum vtc_format {
  VTC_ESM,  /* An ES module that exports `render` and `staticRenderFns`. */
  VTC_CJS,  /* The same as a CommonJS module. */
  VTC_JSON, /* {"render": ..., "staticRenderFns": [...]} */
  VTC_AST,  /* The tree as JSON. */
  VTC_NONE  /* Only the diagnostics. */
};

enum vtc_whitespace { VTC_PRESERVE, VTC_CONDENSE, VTC_REMOVE };

enum vtc_flag {
  VTC_COMPONENT = 1 << 0, /* The source is a whole .vue file. */
  VTC_COMMENTS = 1 << 1,
  VTC_NO_OPTIMIZE = 1 << 2,
  VTC_DECODE_NEWLINES = 1 << 3,
  VTC_SIDE_EFFECT_TAGS = 1 << 4,
  VTC_SSR = 1 << 5,
  VTC_FUNCTIONAL = 1 << 6,
  VTC_ASSETS = 1 << 7,
  VTC_PRODUCTION = 1 << 8,
  VTC_PRETTY = 1 << 9,
  VTC_SOURCE_MAP = 1 << 10,
  VTC_AST_RANGES = 1 << 11,
  VTC_MEMOIZE = 1 << 12,
  VTC_TYPESCRIPT = 1 << 13
};

/* Zero and NULL give the defaults. It never grows, since other languages declare it for themselves. */
typedef struct vtc_options {
  int format;     /* A vtc_format. */
  int whitespace; /* A vtc_whitespace. */
  unsigned flags; /* Any vtc_flag values, joined with |. */
  const char* open_delimiter;
  const char* close_delimiter;
  const char* scope_id;
  const char* source_url; /* What the source map calls the source. */
} vtc_options;

typedef struct vtc_diagnostic {
  int is_error; /* Otherwise it is a tip. */
  const char* code;
  const char* summary;
  const char* advice;
  size_t start;
  size_t end;
  size_t line;   /* From 1. */
  size_t column; /* From 1, in UTF-16 units. */
} vtc_diagnostic;

/* Owns all that it points to. Every string ends in NUL, and none is NULL. */
typedef struct vtc_result {
  const char* output; /* Empty if there are errors, except for VTC_AST. */
  size_t output_size; /* The output may hold a NUL, if the source did. */
  const char* source_map;
  const char* template_src; /* The `src` of a <template> that is in another file. */
  size_t error_count;
  size_t diagnostic_count;
  const vtc_diagnostic* diagnostics;
  unsigned template_flags; /* With a template_src: the flags to compile that file with. */
} vtc_result;

/* As "2.8.0". Do not free it. */
const char* vtc_version(void);

/* Keeps no pointer to its arguments; `options` may be NULL. Pass the result to vtc_result_free.
 * Returns NULL only if there is no memory for the result. */
vtc_result* vtc_compile(const char* source, size_t size, const vtc_options* options);

/* As vtc_compile, for the Vue that will run the code, such as "2.6.10". NULL stands for "2.7". */
vtc_result* vtc_compile_for_vue(const char* source, size_t size, const vtc_options* options,
                                const char* vue_version);

/* Accepts NULL. */
void vtc_result_free(vtc_result* result);

#pragma GCC visibility pop

#ifdef __cplusplus
}
#endif

#endif
