// Fills in the diagnostics of a result, from the core's findings and from what only whole files can have.
#pragma once

#include "support/report.hpp"
#include "api/source_text.hpp"

namespace vtc {

/// A problem of a file or a call, which the core never sees. docs/cli.md lists them.
struct FileProblem {
  Severity severity;
  std::string_view code;
  std::string_view summary;
  std::string_view advice;
};

class Reporter {
 public:
  Reporter(SourceText& source, size_t limit, Result& result)
      : source_(source), limit_(limit), result_(result) {}

  void add(const Finding& finding);
  void add(const FileProblem& problem, Range range);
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
