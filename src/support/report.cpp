#include "support/report.hpp"

#include <algorithm>
#include <tuple>

#include "support/limits.hpp"

namespace vtc {
namespace {

enum class Weight : uint8_t { Error, Tip };

struct Wording {
  std::string_view code;
  Weight weight;
  std::string_view summary;
  std::string_view advice;
};

constexpr Wording kWordings[] = {
#define PROBLEM(name, code, weight, summary, advice) {code, Weight::weight, summary, advice},
#include "support/problems.inc"
#undef PROBLEM
};

const Wording& wording_of(const Finding& finding) { return kWordings[static_cast<size_t>(finding.problem)]; }

/// One short line with nothing that a terminal would act on.
void write_detail(Buffer& out, Text detail) {
  constexpr Offset kLongestDetail = 100;
  const Offset limit = out.size() + kLongestDetail;
  bool follows_space = false;
  for (const char16_t c : trim(detail)) {
    if (out.size() >= limit && (c & 0xFC00) != 0xDC00) {
      out << u"...";
      return;
    }
    const bool is_space = is_js_space(c);
    const bool is_control =
        c < ' ' || (c >= 0x7F && c < 0xA0) || (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    if (!is_space || !follows_space) out << (is_space ? u' ' : is_control ? u'\uFFFD' : c);
    follows_space = is_space;
  }
}

void fill_in(Buffer& out, std::string_view pattern, const Finding& finding) {
  for (size_t at = pattern.find('{'); at != std::string_view::npos; at = pattern.find('{')) {
    out.append_ascii(pattern.substr(0, at));
    write_detail(out, pattern[at + 1] == '1' ? finding.first_detail : finding.second_detail);
    pattern.remove_prefix(at + 3);
  }
  out.append_ascii(pattern);
}

}  // namespace

bool Finding::is_error() const { return wording_of(*this).weight == Weight::Error; }
std::string_view Finding::code() const { return wording_of(*this).code; }
void Finding::write_summary(Buffer& out) const { fill_in(out, wording_of(*this).summary, *this); }
void Finding::write_advice(Buffer& out) const { fill_in(out, wording_of(*this).advice, *this); }

void Report::add(Problem problem, Range range, Text first_detail, Text second_detail) {
  if (is_refused_) return;
  const Finding finding{problem, range, first_detail, second_detail};
  const size_t earlier = (finding.is_error() ? error_count_ : tip_count_)++;
  if (earlier < kMaxMessages) append(finding);
  if (earlier == kMaxMessages)
    append({finding.is_error() ? Problem::TooManyErrors : Problem::TooManyTips, range});
}

void Report::refuse(Problem problem, Range range, Text detail) {
  if (std::exchange(is_refused_, true)) return;
  ++error_count_;
  append({problem, range, detail});
}

void Report::refuse_for_memory(Range range) {
  refuse(Problem::TemplateTooLarge, range, u"it needs more than 480 MiB of memory");
}

void Report::append(Finding finding) {
  // Code that a hook wrote has no place in the source.
  if (finding.range.start == kNowhere || finding.range.end == kNowhere) finding.range = {0, 0};
  findings_.push_back(finding);
}

void Report::sort() {
  if (findings_.size() < 2) return;
  const auto identity = [](const Finding& finding) {
    return std::tuple(finding.range.start, finding.range.end, finding.problem, finding.first_detail);
  };
  std::sort(findings_.begin(), findings_.end(),
            [&](const Finding& a, const Finding& b) { return identity(a) < identity(b); });
  const auto is_repeat = [&](const Finding& a, const Finding& b) { return identity(a) == identity(b); };
  findings_.erase(std::unique(findings_.begin(), findings_.end(), is_repeat), findings_.end());
}

void Report::move(std::span<const Shift> shifts) {
  for (Finding& finding : findings_) {
    const Offset start = unshift(shifts, finding.range.start);
    finding.range = {start, finding.range.empty() ? start : unshift(shifts, finding.range.end - 1) + 1};
  }
}

void Report::reset() {
  reset_scratch(findings_);
  error_count_ = tip_count_ = 0;
  is_refused_ = false;
}

}  // namespace vtc
