// The diagnostics of one compile. Messages are put together only when somebody reads them.
#pragma once

#include <vector>

#include "support/buffer.hpp"
#include "support/locator.hpp"

namespace vtc {

enum class Problem : uint8_t {
#define PROBLEM(name, ...) name,
#include "support/problems.inc"
#undef PROBLEM
};

struct Finding {
  Problem problem;
  Range range;  ///< In the untrimmed source.
  Text first_detail;
  Text second_detail;

  /// Otherwise it is a tip.
  [[nodiscard]] bool is_error() const;
  [[nodiscard]] std::string_view code() const;
  void write_summary(Buffer& out) const;
  void write_advice(Buffer& out) const;
};

class Report {
 public:
  /// The details must outlive the report's use.
  [[gnu::cold]] void add(Problem problem, Range range, Text first_detail = {}, Text second_detail = {});

  [[nodiscard]] bool has_errors() const { return has_errors_; }
  [[nodiscard]] const std::vector<Finding>& findings() const { return findings_; }

  /// Puts the findings in source order and drops repeats.
  void sort();
  /// Moves the ranges from a copy of a text to its original.
  void move(std::span<const Shift> shifts);
  void reset();

 private:
  std::vector<Finding> findings_;
  bool has_errors_ = false;
};

}  // namespace vtc
