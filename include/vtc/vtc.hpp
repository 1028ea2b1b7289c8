// The C++ interface of vtc, a Vue 2 template compiler. All text is UTF-8, and all offsets count bytes.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#pragma GCC visibility push(default)

namespace vtc {

/// As "2.8.0".
const char* version() noexcept;

/// A longer source gets the error `input-too-large`.
inline constexpr size_t kMaxSourceSize = size_t{64} << 20;

enum class Format {
  Esm,   ///< An ES module that exports `render` and `staticRenderFns`.
  Cjs,   ///< The same as a CommonJS module.
  Json,  ///< `{"render": …, "staticRenderFns": […]}`, with function bodies as Vue's `compile` gives them.
  Ast,   ///< The tree as JSON, in the shape of Vue's AST.
  None,  ///< Only the diagnostics that a module would get.
};

enum class Whitespace { Preserve, Condense, Remove };

/// A name that `<script setup>` declares.
struct Binding {
  std::string name;
  std::string kind;  ///< As in the `bindings` of Vue's `compileScript`, such as "setup-ref".
};

/// An attribute whose static value names a file. The tag `*` stands for all.
struct AssetAttribute {
  std::string tag;
  std::string name;
};

/// Turns the URLs of files into imports, for a bundler.
struct Assets {
  std::vector<AssetAttribute> attributes;  ///< They replace the built-in ones of the same tag.
  std::string base;                        ///< If set, relative URLs are joined to it and not imported.
  bool include_absolute = false;
};

namespace tree {
struct Attribute;
}

/// The tag changes with the layout, so that a program built for another layout fails to link.
struct [[gnu::abi_tag("v2")]] Options {
  bool component = false;  ///< The source is a whole .vue file.
  Format format = Format::Esm;

  std::string open_delimiter = "{{";
  std::string close_delimiter = "}}";
  Whitespace whitespace = Whitespace::Preserve;
  bool comments = false;
  bool optimize = true;
  bool decode_newlines = false;
  bool side_effect_tags = false;  ///< Permits <script> and <style> in the template.
  bool ssr = false;
  std::string scope_id;
  bool functional = false;                       ///< `<template functional>` also turns this on.
  std::optional<std::vector<Binding>> bindings;  ///< Needed to compile a component with `<script setup>`.
  std::optional<Assets> assets;
  /// A pass that sees each start tag before it is compiled, and may change, add and remove its attributes.
  std::function<void(std::string_view tag, std::vector<tree::Attribute> & attributes)> edit_attributes;

  bool production = false;
  bool pretty = false;
  bool source_map = false;
  std::string source_url = "template";  ///< What the source map calls the source.
  bool ast_ranges = false;              ///< For Format::Ast: Vue's `outputSourceRange`.
  size_t max_diagnostics = 1000;        ///< Of errors, and again of tips. 0 means no limit.

  std::string vue_version = "2.7";  ///< The Vue that will run the code, from "2.6.10" on.
  bool memoize = false;     ///< Updates skip what did not change. The code needs vtc's runtime plugin.
  bool typescript = false;  ///< `f<T>(x)` is a call. `<script lang="ts">` also turns this on.
};

/// What is wrong with the options; empty if nothing is.
std::string find_fault(const Options& options);

/// A place in the source as it was passed, with its byte order mark and its line ends.
struct Position {
  size_t offset = 0;
  size_t line = 1;
  size_t column = 1;  ///< In UTF-16 units, as editors and source maps count.
};

struct Span {
  Position start;
  Position end;
};

enum class Severity { Error, Tip };

struct Diagnostic {
  Severity severity = Severity::Error;
  std::string code;  ///< Stable, such as "else-without-if".
  std::string summary;
  std::string advice;
  Span span;
};

/// A `<template src>`. The library reads no files: compile that file with these options.
struct ExternalTemplate {
  std::string src;
  Span span;
  Options options;
};

struct Result {
  /// In the format that was asked for. Empty if a component has no template, and, except for Format::Ast, if
  /// there are errors.
  std::string output;
  std::string source_map;
  std::vector<Diagnostic> diagnostics;  ///< In source order.
  size_t error_count = 0;               ///< Also counts those past `max_diagnostics`.
  size_t tip_count = 0;
  /// Comes with the error `external-template`, and no other.
  std::optional<ExternalTemplate> external;

  [[nodiscard]] bool ok() const { return error_count == 0; }
};

/// The tree of a template. It owns its text, and does not depend on the source or the compiler.
namespace tree {

/// As written, with its character references decoded. Directives are attributes too.
struct Attribute {
  std::string name;
  std::string value;
  Span span;
};

/// What stands between the delimiters, with its filters.
struct Interpolation {
  std::string expression;
  Span span;
};

struct Text {
  std::string text;
  Span span;  ///< Of the whole run of text and interpolations that it is part of.
};

struct Comment {
  std::string text;
  Span span;
};

struct Node;

struct Element {
  std::string tag;
  std::vector<Attribute> attributes;
  /// In source order, with scoped slots and the branches of `v-if` where they were written.
  std::vector<Node> children;
  Span span;
  bool is_component = false;  ///< It is no HTML or SVG element, or it has `is`.
  bool is_static = false;  ///< The optimizer found that it never changes. It does not look inside components.

  /// Null if there is none.
  [[nodiscard]] const Attribute* attribute(std::string_view name) const;
};

struct Node : std::variant<Element, Text, Interpolation, Comment> {
  using variant::variant;
};

/// A pass over the tree. Override what it needs.
class Visitor {
 public:
  virtual ~Visitor();
  /// Return false to skip the element's children; `leave` is called either way.
  virtual bool enter(const Element& element);
  virtual void leave(const Element& element);
  virtual void text(const Text& text);
  virtual void interpolation(const Interpolation& interpolation);
  virtual void comment(const Comment& comment);
};

struct Document {
  std::vector<Node> roots;  ///< More than one if the root has `v-if` and `v-else`.
  Result result;            ///< Has no output. With errors, `roots` holds what could be read.

  /// Visits all nodes in source order.
  void accept(Visitor& visitor) const;
};

}  // namespace tree

/// Keeps its memory from call to call. Give each thread its own.
class Compiler {
 public:
  Compiler();
  Compiler(Compiler&&) noexcept;
  Compiler& operator=(Compiler&&) noexcept;
  ~Compiler();

  Result compile(std::string_view source, const Options& options = {});
  tree::Document parse_tree(std::string_view source, const Options& options = {});

 private:
  class __attribute__((visibility("hidden"))) Session;
  std::unique_ptr<Session> session_;
};

/// These two share nothing between calls, so any number of threads may call them at once.
Result compile(std::string_view source, const Options& options = {});
tree::Document parse_tree(std::string_view source, const Options& options = {});

}  // namespace vtc

#pragma GCC visibility pop
