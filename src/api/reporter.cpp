#include "api/reporter.hpp"

#include <algorithm>

#include "api/utf8.hpp"

namespace vtc {

bool Reporter::count(Severity severity) {
  return ++(severity == Severity::Error ? result_.error_count : result_.tip_count) <= limit_ || limit_ == 0;
}

void Reporter::add(const Finding& finding) {
  const Severity severity = finding.is_error() ? Severity::Error : Severity::Tip;
  if (!count(severity)) return;
  words_.clear();
  finding.write_summary(words_);
  const Offset summary_end = words_.size();
  finding.write_advice(words_);
  result_.diagnostics.push_back({severity, std::string(finding.code()),
                                 to_utf8(slice(words_.view(), 0, summary_end)),
                                 to_utf8(slice(words_.view(), summary_end)), source_.locate(finding.range)});
}

void Reporter::sort() {
  const auto is_before = [](const Diagnostic& a, const Diagnostic& b) {
    return a.span.start.offset < b.span.start.offset;
  };
  if (result_.diagnostics.size() > 1)
    std::stable_sort(result_.diagnostics.begin(), result_.diagnostics.end(), is_before);
}

}  // namespace vtc
