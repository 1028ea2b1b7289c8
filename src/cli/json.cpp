#include "cli/json.hpp"

#include <nlohmann/json.hpp>

#include "cli/files.hpp"
#include "cli/problems.hpp"
#include "cli/urls.hpp"

namespace vtc::cli {
namespace {

using Json = nlohmann::ordered_json;

/// A file's name need not be UTF-8.
std::string dump(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); }

Json plain_entry(const Diagnostic& diagnostic, std::string_view file_name, bool has_place) {
  const auto& [start, end] = diagnostic.span;
  Json entry;
  entry["file"] = file_name;
  entry["severity"] = diagnostic.severity == Severity::Error ? "error" : "tip";
  entry["code"] = diagnostic.code;
  entry["message"] = diagnostic.summary;
  entry["advice"] = diagnostic.advice;
  if (!has_place) return entry;
  entry["line"] = start.line;
  entry["column"] = start.column;
  entry["endLine"] = end.line;
  entry["endColumn"] = end.column;
  return entry;
}

/// In a SARIF message, square brackets make links, and braces make placeholders.
std::string sarif_text(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    if (c == '[' || c == ']') escaped += '\\';
    if (c == '{' || c == '}') escaped += c;
    escaped += c;
  }
  return escaped;
}

const char* sarif_level(const Diagnostic& diagnostic) {
  return diagnostic.severity == Severity::Error ? "error" : "warning";
}

/// GitHub requires all three texts of a rule.
Json sarif_tool() {
  Json driver{{"name", "vtc"}, {"version", version()}};
  for (const Diagnostic& diagnostic : describe_all()) {
    Json& rule = driver["rules"].emplace_back();
    rule["id"] = diagnostic.code;
    rule["shortDescription"]["text"] = sarif_text(diagnostic.summary);
    rule["fullDescription"]["text"] = sarif_text(diagnostic.summary);
    rule["help"]["text"] = sarif_text(diagnostic.summary + ": " + diagnostic.advice);
    rule["defaultConfiguration"]["level"] = sarif_level(diagnostic);
  }
  return {{"driver", driver}};
}

Json sarif_entry(const Diagnostic& diagnostic, std::string_view file_name, bool has_place) {
  const auto& [start, end] = diagnostic.span;
  Json entry;
  entry["ruleId"] = diagnostic.code;
  entry["level"] = sarif_level(diagnostic);
  entry["message"]["text"] = sarif_text(diagnostic.summary + ": " + diagnostic.advice);
  Json& location = entry["locations"][0]["physicalLocation"];
  location["artifactLocation"]["uri"] = path_to_url(file_name);
  if (!has_place) return entry;
  Json& region = location["region"];
  region["startLine"] = start.line;
  region["startColumn"] = start.column;
  region["endLine"] = end.line;
  region["endColumn"] = end.column;
  return entry;
}

}  // namespace

std::optional<std::vector<Binding>> read_bindings(const std::string& path) {
  FileReader reader;
  if (const std::error_code error = reader.read(path))
    throw UsageError("cannot read " + path + ": " + error.message());
  const Json object = Json::parse(reader.content(), nullptr, false);
  const std::string fault = path + R"( must be a JSON object such as {"count": "setup-ref"})";
  if (!object.is_object()) throw UsageError(fault);
  std::vector<Binding> bindings;
  for (const auto& [name, kind] : object.items()) {
    if (name == "__isScriptSetup" && kind == false) return std::nullopt;
    if (name == "__isScriptSetup") continue;
    if (!kind.is_string()) throw UsageError(fault);
    bindings.push_back({name, kind.get<std::string>()});
  }
  return bindings;
}

std::string report_opening(ReportFormat format) {
  if (format == ReportFormat::Json) return R"({"diagnostics":[)";
  return R"({"$schema":"https://json.schemastore.org/sarif-2.1.0.json","version":"2.1.0",)"
         R"("runs":[{"tool":)" +
         dump(sarif_tool()) + R"(,"columnKind":"utf16CodeUnits","results":[)";
}

std::string report_entry(ReportFormat format, const Diagnostic& diagnostic, std::string_view file_name,
                         bool has_place) {
  return dump((format == ReportFormat::Json ? plain_entry : sarif_entry)(diagnostic, file_name, has_place));
}

std::string report_closing(ReportFormat format, const Totals& totals) {
  if (format == ReportFormat::Sarif)
    return R"(],"invocations":[{"executionSuccessful":)" + dump(totals.failures == 0) + "}]}]}";
  return R"(],"files":)" + dump(totals.files) + R"(,"errors":)" + dump(totals.errors) + R"(,"tips":)" +
         dump(totals.tips) + "}";
}

}  // namespace vtc::cli
