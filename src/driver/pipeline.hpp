// Joins the stages. Every interface of vtc calls this class, and nothing below it.
#pragma once

#include "emit/ast_json.hpp"
#include "emit/module.hpp"
#include "sfc/blocks.hpp"

namespace vtc {

/// Where a template lies in a larger file, so that findings and the source map can point into that.
struct Placement {
  Text file;
  std::span<const Shift> shifts;
  size_t held_bytes = 0;  ///< What splitting the file took, which counts towards the limits on memory.
};

/// Keeps its memory between calls, and serves one thread at a time. The inputs of a call must stay alive
/// while its results are read, and the results hold until the next call.
class Pipeline {
 public:
  void compile(Text source, const Settings& settings, Hooks* hooks = nullptr,
               const Placement* placement = nullptr);
  /// Makes a module from the `with` form that another compiler wrote; the render function comes first.
  void compile_functions(std::span<const Text> bodies, const Settings& settings);
  /// For another compiler: the code for a static attribute that names an asset, or nothing if it names none.
  Text require_asset(Text tag, Text attribute, Text value, const Settings& settings);
  List<sfc::Block> split(Text file, sfc::Options options);
  /// The names that a template may take from `<script setup>`; of one with errors, those that can be told.
  List<Text> used_names(Text source, bool is_typescript);

  /// In source order.
  [[nodiscard]] const std::vector<Finding>& findings() const { return context_.report.findings(); }
  [[nodiscard]] bool has_errors() const { return context_.report.has_errors(); }
  /// The `with` form. Its first body is `render`.
  [[nodiscard]] emit::Functions& functions() { return functions_; }
  /// If the settings asked for a module.
  [[nodiscard]] Buffer& module() { return module_; }
  /// The `mappings` of a source map, if the settings asked for one. For the `with` form, each body starts a
  /// line.
  [[nodiscard]] Text mappings() const { return encoded_mappings_.view(); }
  /// Null if the template has no element.
  [[nodiscard]] ast::Element* root() const { return context_.root; }
  [[nodiscard]] Context& context() { return context_; }

  /// Drops the results, and frees what a large input needed.
  void release();

 private:
  /// Whether the source is within the limit.
  bool start(Text source, const Settings& settings, Hooks* hooks);
  void parse(Text source);
  /// The passes over the tree, which recurse.
  void translate();
  void transform(ast::Element& root);
  void emit();
  void call_last_hook();
  void map_origins(Text source, const Placement* placement);
  void finish(Text source, const Placement* placement);
  /// Frees what parsing a large input needed for a moment.
  void release_scratch();

  Context context_;
  parse::Scratch scratch_;
  emit::Functions functions_{context_};
  Buffer module_;
  std::vector<emit::Mapping> mappings_;
  Buffer encoded_mappings_;
  bool is_used_ = false;
};

}  // namespace vtc
