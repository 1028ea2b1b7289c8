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
  /// Adds the error for a limit that ends the compile. It is the last, since the rest would only follow from
  /// it.
  [[gnu::cold]] void refuse(Problem problem, Range range, Text detail = {});
  /// Refuses the input because the arena is full.
  [[gnu::cold]] void refuse_for_memory(Range range);

  [[nodiscard]] bool has_errors() const { return error_count_ != 0; }
  [[nodiscard]] bool is_refused() const { return is_refused_; }
  [[nodiscard]] const std::vector<Finding>& findings() const { return findings_; }

  /// Puts the findings in source order and drops repeats.
  void sort();
  /// Moves the ranges from a copy of a text to its original.
  void move(std::span<const Shift> shifts);
  void reset();

 private:
  void append(Finding finding);

  std::vector<Finding> findings_;
  size_t error_count_ = 0;
  size_t tip_count_ = 0;
  bool is_refused_ = false;
};

}  // namespace vtc
