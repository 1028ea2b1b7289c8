#include "cli/problems.hpp"

#include <set>

namespace vtc::cli {
namespace {

struct Wording {
  std::string_view code;
  Severity severity;
  std::string_view summary;
  std::string_view advice;
};

constexpr Wording kWordings[] = {
#define PROBLEM(name, code, severity, summary, advice) {code, Severity::severity, summary, advice},
#include "support/problems.inc"
#undef PROBLEM
};

Diagnostic fill_in(const Wording& wording, std::string_view first_detail, std::string_view second_detail) {
  const auto fill = [&](std::string_view pattern) {
    std::string text;
    for (size_t at = 0; (at = pattern.find('{')) != std::string_view::npos; pattern.remove_prefix(at + 3))
      text.append(pattern.substr(0, at)).append(pattern[at + 1] == '1' ? first_detail : second_detail);
    return text.append(pattern);
  };
  return {wording.severity, std::string(wording.code), fill(wording.summary), fill(wording.advice)};
}

}  // namespace

Diagnostic describe(Problem problem, std::string_view first_detail, std::string_view second_detail) {
  return fill_in(kWordings[static_cast<size_t>(problem)], first_detail, second_detail);
}

std::vector<Diagnostic> describe_all() {
  std::vector<Diagnostic> all;
  std::set<std::string_view> codes;
  for (const Wording& wording : kWordings) {
    if (codes.insert(wording.code).second) all.push_back(fill_in(wording, "…", "…"));
  }
  return all;
}

}  // namespace vtc::cli
