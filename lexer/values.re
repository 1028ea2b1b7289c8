// The small languages in attribute values: style declarations, srcset, and simple calls.
#include "html/values.hpp"
#include "support/scan.hpp"
#include "support/spelling.hpp"

/*!include:re2c "units.re" */

namespace vtc::html {
namespace {

Text between(const char16_t* start, const char16_t* end) {
  return trim<is_html_space>({start, static_cast<size_t>(end - start)});
}

}  // namespace

// A quote, parenthesis or comment that is never closed counts as an ordinary character, so that one slip does
// not swallow the declarations after it.
Style parse_style(Text style, Arena& arena) {
  Style result;
  const char16_t* at = style.data();
  const char16_t* const end = at + style.size();
  const char16_t* marker = at;
  const char16_t* const last_parenthesis = at + (style.rfind(')') + 1);
  const char16_t* start = at;
  const char16_t* colon = nullptr;
  bool has_comment_end = true;
  size_t depth = 0;

  const auto trimmed_part = [&](const char16_t* first, const char16_t* stop) {
    const Text part = between(first, stop);
    result.has_other_space |= trim(part).size() != part.size();
    return trim(part);
  };
  const auto finish = [&](const char16_t* stop) {
    Text value = trimmed_part(colon == nullptr ? start : colon + 1, stop);
    // The server renderer would print a line end as the two characters `\n`.
    if (contains(value, '\n', '\r')) value = squeeze_space(value, arena);
    if (colon != nullptr && !value.empty()) result.declarations.push(arena, {trimmed_part(start, colon), value});
    start = at;
    colon = nullptr;
  };

  for (;;) {
    const char16_t* const token = at;
    /*!re2c
      [^;:()"'/\\\r\n]+                 { continue; }
      [\r\n] js_space*                  { continue; }
      [\r\n] js_space* [-a-zA-Z_] [-a-zA-Z0-9_]* [ \t]* ":" {
        const Text property = trim({token, static_cast<size_t>(at - 1 - token)});
        // A filter for old Internet Explorer has a colon of its own.
        if (depth == 0 && colon != nullptr && !between(colon + 1, token).empty() && property != u"progid") {
          result.unseparated.push(arena, property);
          finish(token);
          start = token;
        }
        if (colon == nullptr) colon = at - 1;
        continue;
      }
      "\\" [^]                          { continue; }
      ["] ([^"\\\n] | "\\" [^])* ["]    { continue; }
      ['] ([^'\\\n] | "\\" [^])* [']    { continue; }
      "("  { if (at < last_parenthesis) ++depth; continue; }
      ")"  { depth = depth == 0 || at == last_parenthesis ? 0 : depth - 1; continue; }
      ":"  { if (colon == nullptr) colon = token; continue; }
      ";"  { if (depth == 0) finish(token); continue; }
      "/*" {
        if (depth > 0 || !has_comment_end) continue;
        const Offset close = find(style, static_cast<Offset>(at - style.data()), u"*/");
        has_comment_end = close != kNowhere;
        if (!has_comment_end) continue;
        at = style.data() + close + 2;
        if (colon == nullptr && trimmed_part(start, token).empty()) start = at;
        continue;
      }
      *    { continue; }
      $    { finish(end); return result; }
    */
  }
}

List<ImageCandidate> parse_srcset(Text srcset, Arena& arena) {
  List<ImageCandidate> candidates;
  const char16_t* at = srcset.data();
  const char16_t* const end = at + srcset.size();
  const char16_t* marker = at;
  for (;;) {
    const char16_t* const url = at;
    /*!re2c
      url_edge = [^,] \ html_space;
      url_edge (([^] \ html_space)* url_edge)?  { goto descriptor; }
      *                                         { continue; }
      $                                         { return candidates; }
    */
  descriptor:
    const char16_t* const url_end = at;
    at = scan(at, end, any_of(','));
    candidates.push(arena, {between(url, url_end), squeeze_space(between(url_end, at), arena)});
  }
}

bool is_simple_call(Text handler) {
  const char16_t* at = handler.data();
  const char16_t* const end = at + handler.size();
  const char16_t* marker = at;
  /*!re2c
    word = [a-zA-Z_$] [a-zA-Z0-9_$]*;
    member = "." word | "[" (['] [^']* ['] | ["] [^"]* ["] | [0-9]+ | word) "]";
    word member* "(" [^)]* ")" ";"*  { return at == end; }
    *                                { return false; }
    $                                { return false; }
  */
}

}  // namespace vtc::html
