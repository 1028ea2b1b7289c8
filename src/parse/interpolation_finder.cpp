#include "parse/interpolation_finder.hpp"

#include "parse/expressions.hpp"
#include "support/scan.hpp"

namespace vtc::parse {

InterpolationFinder::InterpolationFinder(Context& context, std::vector<Interpolation>* found)
    : context_(context), found_(found), budget_(context.source.size() * 16 + (size_t{1} << 20)) {}

InterpolationFinder::Found InterpolationFinder::find(Range opener, Offset limit, bool is_final) {
  const Offset closer_size = length(context_.settings.close_delimiter);
  const Offset first = first_closer(opener.end + 1);
  if (first == kNowhere || first + closer_size > limit) return {false, kNowhere};

  // Nearly always the first closer is close by and is the one.
  constexpr Offset kNear = 512;
  if (first - opener.end <= kNear && accept(opener, first, is_final)) return {true, first + closer_size};
  if (budget_ == 0) {
    if (!std::exchange(has_reported_budget_, true))
      context_.report.add(Problem::TooManyOpenInterpolations, opener);
    return {false, first + closer_size};
  }
  const Offset closer = search(opener.end, std::min(limit, opener.end + kMaxCodeLength));
  if (closer != kNowhere && closer >= first && accept(opener, closer, is_final))
    return {true, closer + closer_size};
  if (closer != kNowhere) spend(closer - opener.end);
  return {false, first + closer_size};
}

Offset InterpolationFinder::first_closer(Offset from) {
  if (from < known_gap_.start || from > known_gap_.end) {
    known_gap_ = {from, vtc::find(context_.source, from, context_.settings.close_delimiter)};
  }
  return known_gap_.end;
}

bool InterpolationFinder::accept(Range opener, Offset closer, bool is_final) {
  Text written = slice(context_.source, opener.end, closer);
  // With no markup in it and nothing that could hide the closer, it ends here whether or not it is valid.
  const bool is_skimming = !is_final || found_ == nullptr;
  if (is_skimming && !contains(written, '<', '&', '\'', '"', '`', '/', '{', '[', '(')) return true;
  if (contains(written, '&')) {
    const Text decoded = context_.decoder.preview(written, html::Decoding::Terminated);
    if (decoded.data() != written.data()) {
      // Nothing is copied for an attempt that fails.
      if (!parse_code(context_, decoded, js::Role::FilteredValue).ok()) return false;
      written = context_.decoder.decode_traceably(written, html::Decoding::Terminated);
    }
  }
  const Text text = trim(written);
  const js::Facts& facts = parse_code(context_, text, js::Role::FilteredValue);
  if (!facts.ok()) return false;
  if (!is_skimming) {
    const Range range{opener.start, closer + length(context_.settings.close_delimiter)};
    found_->push_back({range, {finish_interpolation(context_, text, facts), written}});
  }
  return true;
}

// References have to be decoded before parsing, so the search looks through a window that doubles.
Offset InterpolationFinder::search(Offset from, Offset limit) {
  constexpr Offset kLongestReference = 40;
  const Text closer = context_.settings.close_delimiter;
  for (Offset size = 128;; size *= 2) {
    const Offset end = std::min(limit, from + size);
    const Text window =
        context_.decoder.preview(slice(context_.source, from, end), html::Decoding::Terminated);
    const js::ExpressionEnd result = context_.js.find_end(window, closer, context_.arena);
    if (result.closer != kNowhere) {
      const Offset found = from + context_.decoder.original_offset(result.closer);
      return starts_at(context_.source, found, closer) ? found : kNowhere;
    }
    if (end == limit || result.examined + kLongestReference < window.size()) {
      spend(result.examined);
      return kNowhere;
    }
  }
}

void InterpolationFinder::spend(size_t units) { budget_ -= std::min(budget_, units); }

}  // namespace vtc::parse
