#include "cli/job.hpp"

#include <filesystem>
#include <utility>

#include "cli/code_frame.hpp"
#include "cli/json.hpp"
#include "cli/outputs.hpp"
#include "cli/paths.hpp"
#include "cli/problems.hpp"
#include "cli/urls.hpp"

namespace vtc::cli {
namespace {

namespace fs = std::filesystem;

/// How the source map of `output` refers to `source`.
std::string source_url(const std::string& source, const std::string& output) {
  if (output.empty()) return path_to_url(source);
  std::error_code error;
  const fs::path relative = fs::relative(fs::absolute(to_path(source), error),
                                         fs::absolute(to_path(output), error).parent_path(), error);
  // No relative path leads to another drive.
  return path_to_url(to_text(error || relative.empty() ? fs::absolute(to_path(source), error) : relative));
}

/// Why `<template src>` cannot be followed, if it cannot.
std::optional<Diagnostic> find_src_fault(const std::string& src, const std::string& path) {
  std::error_code error;
  const fs::file_status status = fs::status(to_system_path(path), error);
  if (error && (src.starts_with('@') || src.starts_with('~'))) return describe(Problem::AliasInSrc, src);
  if (error) return describe(Problem::UnreadableSrc, path, error.message());
  // A name that an output can have is never an input here, since nothing could protect it in advance.
  if (!fs::is_regular_file(status) || is_output_name(path)) return describe(Problem::SrcIsNoTemplate, path);
  return std::nullopt;
}

}  // namespace

Outcome JobRunner::run(const Input& input) {
  std::optional<Result> result = compile_input(input);
  if (result && result->external) result = compile_external(input, *result->external);
  if (result && arguments_.command != Command::Check) deliver(input, *result);
  return std::exchange(outcome_, {});
}

std::optional<Result> JobRunner::compile_input(const Input& input) {
  if (input.failure) fail(input.name, *input.failure);
  if (input.failure || !read(input.path, input.name)) return std::nullopt;
  options_.component = is_component(input.name, reader_.content());
  return compile(input.name, input, options_);
}

std::optional<Result> JobRunner::compile_external(const Input& input, ExternalTemplate& external) {
  const std::string path =
      tidy_path(to_text(fs::path(".") / to_path(input.name).parent_path() / to_path(external.src)));
  outcome_.external_path = path;
  outcome_.external_stamp = stamp_of(path);
  if (const std::optional<Diagnostic> fault = find_src_fault(external.src, path)) {
    fail(input.name, *fault, &external.span);
    return std::nullopt;
  }
  if (!read(path, path)) return std::nullopt;
  return compile(path, input, external.options);
}

bool JobRunner::read(const std::string& path, const std::string& name) {
  const std::error_code error = reader_.read(path);
  if (error == std::errc::file_too_large) {
    report(name, describe(Problem::InputTooLarge), false);
    ++messages_of(name).errors;
  } else if (error) {
    fail(name, describe(Problem::CannotRead, error.message()));
  }
  return !error;
}

Result JobRunner::compile(const std::string& name, const Input& input, Options& options) {
  if (options.source_map) options.source_url = source_url(name, input.output);
  Result result = compiler_.compile(reader_.content(), options);
  if (result.external) {
    std::erase_if(result.diagnostics,
                  [](const Diagnostic& item) { return item.severity == Severity::Error; });
    result.error_count = 0;
  }
  const bool is_printed = arguments_.command != Command::Check && input.output.empty();
  for (Diagnostic& item : result.diagnostics) {
    // Among many files, one without a template is skipped; alone, it would give an empty module.
    if (!is_printed || item.code != "no-template") continue;
    item.severity = Severity::Error;
    --result.tip_count;
    ++result.error_count;
  }
  report(name, result);
  return result;
}

void JobRunner::deliver(const Input& input, Result& result) {
  if (result.output.empty()) return;
  const bool has_map = !result.source_map.empty();
  const std::string map_path = has_map ? input.output + ".map" : "";
  if (has_map) {
    const std::string url = input.output.empty() ? json_data_url(result.source_map)
                                                 : path_to_url(to_text(to_path(map_path).filename()));
    result.output += "//# sourceMappingURL=" + url + '\n';
  }
  if (input.output.empty()) {
    outcome_.printed = std::move(result.output);
    return;
  }
  // Both files are complete before either replaces the old one.
  Replacement code(input.output);
  Replacement map(map_path);
  std::error_code error = code.write(result.output);
  if (!error && has_map) error = map.write(result.source_map);
  if (!error && has_map) error = map.commit();
  if (!error) error = code.commit();
  outcome_.is_written = !error;
  if (error) fail(input.name, describe(Problem::CannotWrite, input.output, error.message()));
}

void JobRunner::report(const std::string& name, const Result& result) {
  if (result.diagnostics.empty()) return;
  for (const Diagnostic& diagnostic : result.diagnostics) report(name, diagnostic, true);
  Messages& messages = messages_of(name);
  messages.errors += result.error_count;
  messages.tips += result.tip_count;
  const size_t hidden = result.error_count + result.tip_count - result.diagnostics.size();
  if (hidden != 0 && arguments_.report_format == ReportFormat::Text)
    messages.text +=
        printable(name) + " has " + std::to_string(hidden) + " more; --max-messages 0 shows all\n\n";
}

void JobRunner::report(const std::string& name, const Diagnostic& diagnostic, bool has_place) {
  std::string& out = messages_of(name).text;
  if (arguments_.report_format == ReportFormat::Text) {
    write_frame(out, diagnostic, name, has_place ? std::optional(reader_.content()) : std::nullopt,
                has_colour_);
  } else {
    out.append(",\n").append(report_entry(arguments_.report_format, diagnostic, name, has_place));
  }
}

void JobRunner::fail(const std::string& name, Diagnostic failure, const Span* span) {
  if (span != nullptr) failure.span = *span;
  report(name, failure, span != nullptr);
  ++messages_of(name).errors;
  outcome_.has_failure = true;
}

Messages& JobRunner::messages_of(const std::string& name) {
  if (outcome_.messages.empty() || outcome_.messages.back().file_name != name)
    outcome_.messages.push_back({name});
  return outcome_.messages.back();
}

}  // namespace vtc::cli
