// Fills in the diagnostics of a result.
#pragma once

#include "api/source_text.hpp"
#include "support/report.hpp"

namespace vtc {

class Reporter {
 public:
  Reporter(SourceText& source, size_t limit, Result& result)
      : source_(source), limit_(limit), result_(result) {}

  void add(const Finding& finding);
  void add(Problem problem, Range range, Text detail = {}) { add(Finding{problem, range, detail, {}}); }
  /// Puts the diagnostics in source order.
  void sort();

 private:
  /// Counts one more, and says whether it is within the limit.
  bool count(Severity severity);

  SourceText& source_;
  size_t limit_;
  Result& result_;
  Buffer words_;
};

}  // namespace vtc
