#include <cstdio>

#include "api/component.hpp"
#include "api/core_settings.hpp"
#include "api/formats.hpp"
#include "api/imports.hpp"
#include "api/tree_builder.hpp"
#include "api/utf8.hpp"
#include "vtc/vtc.hpp"

namespace vtc {
namespace {

constexpr FileProblem kExternal{Severity::Error, "external-template", "the template is in another file",
                                "read that file and compile it"};

constexpr FileProblem kEmpty{Severity::Tip, "empty-template",
                             "the template is empty, so it renders an empty <div>", "give it a root element"};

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
    if (run(source, options, result, nullptr)) write_output(pipeline_, source_.text(), options, result);
    return result;
  }

  tree::Document parse_tree(std::string_view source, Options options) {
    options.format = Format::Ast;
    tree::Document document;
    WrittenElements written;
    if (run(source, options, document.result, &written))
      document.roots = copy_tree(pipeline_.context(), source_, written);
    return document;
  }

 private:
  struct Template {
    Text content;
    bool is_functional;
  };

  /// Whether the pipeline compiled a template.
  bool run(std::string_view source, const Options& options, Result& result, WrittenElements* written) {
    Reporter reporter(source_, options.max_diagnostics, result);
    if (!read(source, options, reporter)) return false;
    const ast::Settings settings = settings_.convert(options);
    const std::optional<Template> found = options.component
                                              ? open_component(options, settings, reporter, result)
                                              : Template{source_.text(), options.functional};
    if (found) {
      AttributePass pass(pipeline_.context(), source_, options, written);
      run_template(*found, settings, pass, reporter);
      if (options.format == Format::Esm) report_requires(pipeline_, source_.shifts, reporter);
      pass.rethrow();
    }
    reporter.sort();
    return found.has_value();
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

  std::optional<Template> open_component(const Options& options, const ast::Settings& settings,
                                         Reporter& reporter, Result& result) {
    const ComponentTemplate found = find_template(splitter_, source_.text(), options, settings, reporter);
    if (found.block == nullptr) return std::nullopt;
    const bool is_functional = options.functional || found.is_functional;
    if (found.src == nullptr) {
      source_.shifts = found.block->shifts.span();
      return Template{found.block->content, is_functional};
    }
    if (!result.ok()) return std::nullopt;
    reporter.add(kExternal, found.src->range);
    result.external = {to_utf8(found.src->value), source_.locate(found.src->range), options};
    result.external->options.component = false;
    result.external->options.functional = is_functional;
    return std::nullopt;
  }

  void run_template(const Template& found, ast::Settings settings, AttributePass& pass, Reporter& reporter) {
    settings.is_functional = found.is_functional;
    const Placement placement{source_.text(), source_.shifts};
    pipeline_.compile(found.content, settings, &pass, &placement);
    for (const Finding& finding : pipeline_.findings()) reporter.add(finding);
    const Offset start = unshift(source_.shifts, 0);
    if (pipeline_.root() == nullptr && !pipeline_.has_errors()) reporter.add(kEmpty, {start, start});
  }

  SourceText source_;
  CoreSettings settings_;
  /// Holds the blocks while `pipeline_` compiles one of them.
  Pipeline splitter_;
  Pipeline pipeline_;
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
