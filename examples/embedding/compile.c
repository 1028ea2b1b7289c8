/* Prints the render functions of a template as JSON.
 *
 *   cc compile.c $(pkg-config --cflags --libs vtc) -o compile
 *   ./compile '<p>{{ greeting }}</p>'
 */
#include <stdio.h>
#include <string.h>
#include <vtc/vtc.h>

int main(int count, char** arguments) {
  if (count != 2) {
    fputs("usage: compile TEMPLATE\n", stderr);
    return 2;
  }
  const vtc_options options = {.format = VTC_JSON, .whitespace = VTC_CONDENSE};
  vtc_result* result = vtc_compile(arguments[1], strlen(arguments[1]), &options);
  if (result == NULL) return 2;

  for (size_t i = 0; i < result->diagnostic_count; ++i) {
    const vtc_diagnostic* diagnostic = &result->diagnostics[i];
    fprintf(stderr, "%zu:%zu: %s: %s\n", diagnostic->line, diagnostic->column, diagnostic->code,
            diagnostic->summary);
  }
  fwrite(result->output, 1, result->output_size, stdout);
  const int status = result->error_count == 0 ? 0 : 1;
  vtc_result_free(result);
  return status;
}
