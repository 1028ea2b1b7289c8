#include <cstdio>

#include "vtc/component.hpp"
#include "vtc/core_settings.hpp"
#include "vtc/formats.hpp"
#include "vtc/imports.hpp"
#include "vtc/tree_builder.hpp"
#include "vtc/utf8.hpp"
#include "vtc/vtc.hpp"

namespace vtc {
namespace {

constexpr FileProblem kExternal{Severity::Error, "external-template", "the template is in another file",
                                "read that file and compile it"};

void report_encoding(std::string_view source, size_t offset, Offset unit, Reporter& reporter) {
  char summary[64];
  std::snprintf(summary, sizeof summary, "the file is not UTF-8: byte 0x%02X at offset %zu",
                static_cast<unsigned char>(source[offset]), offset);
  reporter.add({Severity::Error, "not-utf8", summary, "save the file as UTF-8"}, {unit, unit});
}

}  // namespace

class Compiler::Session {
 public:
  Result compile(std::string_view source, const Options& options) {
    Result result;
    if (run(source, options, result)) write_output(pipeline_, source_.text(), options, result);
    return result;
  }

  tree::Document parse_tree(std::string_view source, Options options) {
    options.format = Format::Ast;
    tree::Document document;
    if (run(source, options, document.result))
      document.roots = copy_tree(pipeline_.context(), source_, shifts_);
    return document;
  }

 private:
  /// Whether the pipeline compiled a template.
  bool run(std::string_view source, const Options& options, Result& result) {
    Reporter reporter(source_, options.max_diagnostics, result);
    shifts_ = {};
    if (!read(source, options, reporter)) return false;
    const bool has_run = options.component
                             ? run_component(options, reporter, result)
                             : run_template(source_.text(), options.functional, options, reporter);
    reporter.sort();
    return has_run;
  }

  bool read(std::string_view source, const Options& options, Reporter& reporter) {
    const bool fits = source.size() <= kMaxSourceSize;
    const std::optional<size_t> invalid = source_.assign(fits ? source : std::string_view());
    if (const std::string fault = find_fault(options); !fault.empty()) {
      reporter.add({Severity::Error, "invalid-option", fault, "change the options"}, {0, 0});
    } else if (!fits) {
      reporter.add(Finding{Problem::InputTooLarge, {0, 0}});
    } else if (invalid) {
      report_encoding(source, *invalid, length(source_.text()), reporter);
    } else {
      return true;
    }
    return false;
  }

  bool run_component(const Options& options, Reporter& reporter, Result& result) {
    const ComponentTemplate found = find_template(splitter_, source_.text(), options, reporter);
    if (found.block == nullptr) return false;
    const bool is_functional = options.functional || found.is_functional;
    if (found.src == nullptr) {
      shifts_ = found.block->shifts.span();
      return run_template(found.block->content, is_functional, options, reporter);
    }
    if (!result.ok()) return false;
    reporter.add(kExternal, found.src->range);
    result.external = {to_utf8(found.src->value), source_.locate(found.src->range), options};
    result.external->options.component = false;
    result.external->options.functional = is_functional;
    return false;
  }

  bool run_template(Text content, bool is_functional, const Options& options, Reporter& reporter) {
    ast::Settings settings = settings_.convert(options);
    settings.is_functional = is_functional;
    const Placement placement{source_.text(), shifts_};
    pipeline_.compile(content, settings, nullptr, &placement);
    for (const Finding& finding : pipeline_.findings()) reporter.add(finding);
    if (options.format == Format::Esm) report_requires(pipeline_, shifts_, reporter);
    return true;
  }

  SourceText source_;
  CoreSettings settings_;
  /// Holds the blocks while `pipeline_` compiles one of them.
  Pipeline splitter_;
  Pipeline pipeline_;
  std::span<const Shift> shifts_;
};

const char* version() noexcept { return VTC_VERSION; }

Compiler::Compiler() : session_(std::make_unique<Session>()) {}
Compiler::Compiler(Compiler&&) noexcept = default;
Compiler& Compiler::operator=(Compiler&&) noexcept = default;
Compiler::~Compiler() = default;

Result Compiler::compile(std::string_view source, const Options& options) {
  return session_->compile(source, options);
}

tree::Document Compiler::parse_tree(std::string_view source, const Options& options) {
  return session_->parse_tree(source, options);
}

Result compile(std::string_view source, const Options& options) {
  return Compiler().compile(source, options);
}

tree::Document parse_tree(std::string_view source, const Options& options) {
  return Compiler().parse_tree(source, options);
}

}  // namespace vtc
