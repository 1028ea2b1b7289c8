// Each stage alone. A stage runs straight after those before it, on caches as warm as in a real compile.
#include "benchmarks.hpp"
#include "driver/pipeline.hpp"
#include "lower/directives.hpp"
#include "measure.hpp"
#include "optimize/scopes.hpp"
#include "optimize/static_trees.hpp"
#include "support/scan.hpp"

namespace vtc::bench {
namespace {

struct Expression {
  Text text;
  js::Role role;
};

/// Runs the lexer and the balancer with no JavaScript parser: an interpolation ends at the first `}}`.
class Balance : html::InterpolationBounds {
 public:
  explicit Balance(const Input& input) : input_(input) {}

  void run(size_t index) {
    html::DiscardingSink sink;
    read(index, sink);
  }

  void read(size_t index, html::TokenSink& sink) {
    source_ = input_.templates[index].utf16;
    arena_.reset();
    report_.reset();
    interpolations_.clear();
    const html::Balancer::Setup setup{.source = source_,
                                      .open_delimiter = u"{{",
                                      .interpolations = *this,
                                      .classifier = nullptr,
                                      .arena = arena_};
    html::Balancer(setup, report_, scratch_, sink).read_all(0);
  }

  [[nodiscard]] const std::vector<Text>& interpolations() const { return interpolations_; }

 private:
  Found find(Range opener, Offset limit, bool is_final) override {
    const Offset closer = vtc::find(slice(source_, 0, limit), opener.end, u"}}");
    if (closer == kNowhere) return {false, kNowhere};
    if (is_final) interpolations_.push_back(slice(source_, opener.end, closer));
    return {true, closer + 2};
  }

  const Input& input_;
  Text source_;
  Arena arena_;
  Report report_;
  html::BalancerScratch scratch_;
  std::vector<Text> interpolations_;
};

/// Collects the JavaScript in attributes.
struct ExpressionSink final : html::TokenSink {
  void open(const html::StartTag& tag) override {
    for (const html::Attribute& attribute : tag.attributes) add(attribute);
  }
  void leaf(const html::StartTag& tag) override { open(tag); }
  void close(Range /*end_tag*/) override {}
  void text(Range /*range*/, html::TextKind /*kind*/) override {}
  void comment(Range /*range*/) override {}

  void add(const html::Attribute& attribute) {
    using enum js::Role;
    const Text name = attribute.name;
    const Text value = trim(attribute.value);
    if (value.empty()) return;
    if (attribute.id == html::AttributeId::SlotScope || attribute.id == html::AttributeId::SlotDirective) {
      expressions.push_back({value, Parameters});
    } else if (name.starts_with(u'@') || name.starts_with(u"v-on:")) {
      expressions.push_back({value, Handler});
    } else if (name.starts_with(u':') || name.starts_with(u"v-bind:")) {
      expressions.push_back({value, FilteredValue});
    } else if (attribute.id == html::AttributeId::For) {
      expressions.push_back({value, Loop});
    } else if (attribute.is_directive) {
      expressions.push_back({value, Value});
    }
  }

  std::vector<Expression> expressions;
};

class ParseJavaScript {
 public:
  explicit ParseJavaScript(const Input& input) {
    Balance balance(input);
    for (size_t index = 0; index < input.templates.size(); ++index) {
      ExpressionSink sink;
      balance.read(index, sink);
      for (const Text text : balance.interpolations())
        sink.expressions.push_back({trim(text), js::Role::FilteredValue});
      expressions_.push_back(std::move(sink.expressions));
    }
  }

  void run(size_t index) {
    arena_.reset();
    for (const auto& [text, role] : expressions_[index])
      benchmark::DoNotOptimize(parser_.parse(text, role, arena_).ok());
  }

 private:
  std::vector<std::vector<Expression>> expressions_;
  js::Parser parser_;
  Arena arena_;
};

enum class Step : uint8_t { Parse, Optimize, Emit, WriteModule };

/// Does what Pipeline::compile does, one step at a time, and measures the step `kMeasured`.
template <Step kMeasured>
class Steps {
 public:
  static constexpr Settings kSettings{.is_module = kMeasured == Step::WriteModule, .is_production = true};

  explicit Steps(const Input& input) : input_(input) {}

  void prepare(size_t index) {
    // An empty compile resets all that the pipeline holds, and takes the settings.
    pipeline_.compile({}, kSettings);
    pipeline_.module().clear();
    scratch_.reset();
    const Text source = input_.templates[index].utf16;
    const Range content = trimmed(source, {0, length(source)});
    context_.source = slice(source, 0, content.end);
    context_.start = content.start;
    context_.locator.reset(source);
    for (const Step earlier : {Step::Parse, Step::Optimize, Step::Emit}) {
      if (earlier < kMeasured) take(earlier);
    }
  }

  void run(size_t /*index*/) { take(kMeasured); }

  Pipeline& pipeline() { return pipeline_; }

 private:
  void take(Step step) {
    emit::Functions& functions = pipeline_.functions();
    switch (step) {
      case Step::Parse: return parse::parse_template(context_, scratch_);
      case Step::Optimize:
        optimize::mark_static_trees(context_, *context_.root);
        lower::lower_directives(context_);
        if (context_.has_variables || context_.has_once) optimize::resolve_scopes(context_, *context_.root);
        return;
      case Step::Emit:
        functions.start(kSettings.is_module ? emit::CodeWriter::kNames : 0);
        return emit::emit_client(context_, functions);
      case Step::WriteModule: return emit::write_module(context_, functions, pipeline_.module(), mappings_);
    }
  }

  const Input& input_;
  Pipeline pipeline_;
  Context& context_ = pipeline_.context();
  parse::Scratch scratch_;
  std::vector<emit::Mapping> mappings_;
};

void expect_steps_to_match_pipeline(const Input& input) {
  using AllSteps = Steps<Step::WriteModule>;
  AllSteps steps(input);
  Pipeline whole;
  for (size_t index = 0; index < input.templates.size(); ++index) {
    const std::string which = "template " + std::to_string(index) + " of " + input.name;
    whole.compile(input.templates[index].utf16, AllSteps::kSettings);
    if (whole.has_errors() || whole.root() == nullptr) throw std::runtime_error(which + " does not compile");
    steps.prepare(index);
    steps.run(index);
    if (steps.pipeline().module().view() != whole.module().view())
      throw std::runtime_error("the stages and the pipeline differ on " + which);
  }
}

}  // namespace

void add_stages(const Input& input) {
  expect_steps_to_match_pipeline(input);
  add_benchmark<Balance>("balancer", input);
  add_benchmark<ParseJavaScript>("javascript", input);
  add_benchmark<Steps<Step::Parse>>("parse", input);
  add_benchmark<Steps<Step::Optimize>>("optimize", input);
  add_benchmark<Steps<Step::Emit>>("emit", input);
  add_benchmark<Steps<Step::WriteModule>>("module-pass", input);
}

}  // namespace vtc::bench
