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

void report_with_detail(Problem problem, Offset place, std::string_view detail, Reporter& reporter) {
  Buffer text;
  decode_utf8(detail, text);
  reporter.add(problem, {place, place}, text.view());
}

std::string describe_byte(std::string_view source, size_t offset) {
  char words[48];
  std::snprintf(words, sizeof words, "byte 0x%02X at offset %zu", static_cast<unsigned char>(source[offset]),
                offset);
  return words;
}

}  // namespace

class Compiler::Session {
 public:
  Result compile(std::string_view source, const Options& options) {
    Result result;
    if (!run(source, options, result, nullptr)) return result;
    if (const std::optional<Problem> problem = write_output(pipeline_, source_.text(), options, result)) {
      result.output = result.source_map = {};
      Reporter reporter(source_, options.max_diagnostics, result);
      const Offset start = unshift(source_.shifts, pipeline_.context().start);
      reporter.add(*problem, {start, start});
      reporter.sort();
    }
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
    bool is_typescript;
  };

  /// Whether the pipeline compiled a template.
  bool run(std::string_view source, const Options& options, Result& result, WrittenElements* written) {
    Reporter reporter(source_, options.max_diagnostics, result);
    if (!read(source, options, reporter)) return false;
    const Settings settings = settings_.convert(options);
    const std::optional<Template> found =
        options.component ? open_component(options, settings, reporter, result)
                          : Template{source_.text(), options.functional, options.typescript};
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
      report_with_detail(Problem::InvalidOption, 0, fault, reporter);
    } else if (!fits) {
      reporter.add(Problem::InputTooLarge, {0, 0});
    } else if (invalid) {
      report_with_detail(Problem::NotUtf8, length(source_.text()), describe_byte(source, *invalid), reporter);
    } else {
      return true;
    }
    return false;
  }

  std::optional<Template> open_component(const Options& options, const Settings& settings, Reporter& reporter,
                                         Result& result) {
    const ComponentTemplate found = find_template(splitter_, source_.text(), options, settings, reporter);
    if (found.block == nullptr) return std::nullopt;
    const bool is_functional = options.functional || found.is_functional;
    const bool is_typescript = options.typescript || found.is_typescript;
    if (found.src == nullptr) {
      source_.shifts = found.block->shifts.span();
      return Template{found.block->content, is_functional, is_typescript};
    }
    if (!result.ok()) return std::nullopt;
    reporter.add(Problem::ExternalTemplate, found.src->range);
    result.external = {to_utf8(found.src->value), source_.locate(found.src->range), options};
    result.external->options.component = false;
    result.external->options.functional = is_functional;
    result.external->options.typescript = is_typescript;
    return std::nullopt;
  }

  void run_template(const Template& found, Settings settings, AttributePass& pass, Reporter& reporter) {
    settings.is_functional = found.is_functional;
    settings.is_typescript = found.is_typescript;
    const bool is_block = !source_.shifts.empty();
    const Placement placement{source_.text(), source_.shifts,
                              is_block ? splitter_.context().arena.bytes() : 0};
    pipeline_.compile(found.content, settings, &pass, &placement);
    for (const Finding& finding : pipeline_.findings()) reporter.add(finding);
    const Offset start = unshift(source_.shifts, 0);
    if (pipeline_.root() == nullptr && !pipeline_.has_errors())
      reporter.add(Problem::EmptyTemplate, {start, start});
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
