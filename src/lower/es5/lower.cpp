#include "lower/es5/lower.hpp"

#include "lower/es5/rewriter.hpp"
#include "support/scan.hpp"

namespace vtc::lower {
namespace {

using emit::Mark;

/// Besides expressions, text and the names of attributes can make code too new.
bool may_need_lowering(const Context& context, const emit::Functions& functions) {
  const Text code = functions.code.text.view();
  return context.has_newer_syntax || functions.has_foreign_code || contains(code, 0x2028, 0x2029) ||
         (context.settings.is_module && find(code, 0, u"[\"__proto__\"]") != kNowhere);
}

bool may_be_in_word(char16_t unit) { return js::is_ascii_name_part(unit) || unit == '\\' || unit >= 0x80; }

/// `start` is where the body of the pieces starts in `old`.
void write_pieces(emit::CodeWriter& out, std::span<const es5::Piece> pieces, const emit::CodeWriter& old,
                  Offset start) {
  const Offset body_start = out.size();
  for (const es5::Piece& piece : pieces) {
    // As where `return[...a]` now starts with a name.
    if (!piece.text.empty() && out.size() > body_start && may_be_in_word(out.text.back()) &&
        may_be_in_word(piece.text[0]))
      out << u' ';
    if (piece.from != kNowhere) {
      const Offset from = start + piece.from;
      auto mark = std::partition_point(old.marks.begin(), old.marks.end(),
                                       [=](const Mark& earlier) { return earlier.at < from; });
      for (; mark != old.marks.end() && mark->at < from + std::max<Offset>(length(piece.text), 1); ++mark) {
        const Offset at = out.size() + mark->at - from;
        if (!piece.text.empty()) {
          out.marks.emplace_back(*mark).at = at;
          // Modules have no shorthand left: each has its key now.
          if (mark->kind == Mark::Kind::Shorthand) out.marks.back().kind = Mark::Kind::FreeName;
        } else if (mark->origin != kNowhere) {
          out.marks.push_back({at, mark->origin, 0, Mark::Kind::Origin});
        }
      }
    }
    out << piece.text;
  }
}

}  // namespace

void lower_newer_syntax(Context& context, emit::Functions& functions) {
  // A dry run has no marks and writes no module.
  if (context.settings.is_dry_run || !may_need_lowering(context, functions)) return;
  // By now the static functions have left it.
  emit::CodeWriter& lowered = functions.hoisted;
  lowered.start(0);
  lowered.text.room(functions.code.size());
  lowered.marks.reserve(functions.code.marks.size());
  Offset start = 0;
  for (Offset& end : functions.ends) {
    const Text body = slice(functions.code.text.view(), start, end);
    const js::Facts& facts = context.js.parse(body, js::Role::FunctionBody, context.arena);
    if (!facts.ok()) {
      context.report.add(Problem::InvalidGeneratedCode, kNoRange, {}, facts.error.reason);
      write_pieces(lowered, {{{body, 0}}}, functions.code, start);
    } else {
      if (functions.has_foreign_code && !context.has_unlowered_syntax)
        note_newer_syntax(context, body, *facts.tree);
      write_pieces(lowered, es5::Rewriter(context, body, facts).run(), functions.code, start);
    }
    start = std::exchange(end, lowered.size());
  }
  functions.code.text.clear();
  functions.code.text << lowered.text.view();
  functions.code.marks.swap(lowered.marks);
}

}  // namespace vtc::lower
