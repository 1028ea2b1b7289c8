// Writes JavaScript into one buffer and, when asked, records marks on it. Modules, layout and source maps are
// made from the marks, so nothing has to parse the output.
#pragma once

#include "driver/context.hpp"
#include "support/quote.hpp"

namespace vtc::emit {

using ast::Enclosed;
using ast::Helper;

struct Mark {
  enum class Kind : uint8_t {
    FreeName,   ///< A module has to prefix it, unless it is a global.
    Shorthand,  ///< A free name that is also an object's key.
    Helper,     ///< A module reads it from the instance, whatever else has its name.
    Origin,     ///< What starts here came from `origin`, or from nothing in the template.
    WithHead,   ///< `with(this){`, `length` long.
    WithEnd,    ///< Its `}`.
    Indent,     ///< Starts a deeper line.
    Dedent,     ///< Starts a shallower line.
    Break,      ///< Starts a line.
    SoftBreak,  ///< Starts a line if this one would grow too long.
  };

  Offset at;
  Offset origin;
  Offset length;
  Kind kind;
};

class CodeWriter {
 public:
  enum Tracking : uint8_t {
    kNames = 1,    ///< Mark free names and `with`.
    kOrigins = 2,  ///< Mark where elements and expressions came from.
    kLayout = 4,   ///< Mark where lines may break.
    kHiding = 8,   ///< Reach a helper through the instance where a variable hides it.
  };

  /// The functions around what is being written, up to the render function.
  struct Nesting {
    uint32_t functions = 0;
    uint32_t variables = 0;
  };

  explicit CodeWriter(Context& context) : context_(context) {}

  void start(unsigned tracking);
  void reset();

  [[nodiscard]] Offset size() const { return text.size(); }
  /// Its size for the limit on output. A mark, with its mapping and the room for both to grow, takes as much
  /// memory as eight units do in all their copies.
  [[nodiscard]] size_t weight() const { return size() + marks.size() * 8; }
  [[nodiscard]] bool tracks(unsigned any) const { return (tracking_ & any) != 0; }

  template <size_t N>
  CodeWriter& operator<<(const char16_t (&literal)[N]) {
    text << literal;
    return *this;
  }
  CodeWriter& operator<<(char16_t unit) { return text << unit, *this; }
  CodeWriter& operator<<(Text code) { return text << code, *this; }
  CodeWriter& operator<<(uint32_t number) { return text << number, *this; }
  CodeWriter& operator<<(Quoted quoted) { return write_quoted(text, quoted.text, quoted.quoting), *this; }

  template <size_t N>
  CodeWriter& operator<<(Helper<N> helper) {
    if (tracks(kNames | kHiding)) reach_helper({helper.name, N - 1});
    return *this << helper.name;
  }

  CodeWriter& operator<<(Enclosed enclosed) {
    const ast::Code& code = enclosed.code;
    if (code.is_string()) return *this << Quoted{code.text};
    if (tracking_ != 0 || code.has_this) {
      write_with_names(code);
    } else {
      text << code.text;
    }
    if (code.ends_in_line_comment) text << u'\n';
    return *this;
  }

  CodeWriter& operator<<(const ast::Code& code) {
    return code.is(js::Syntax::Sequence) ? *this << u'(' << Enclosed{code} << u')' : *this << Enclosed{code};
  }

  /// `_c(`. A module has it as a variable.
  CodeWriter& open_vnode() {
    if (tracks(kHiding) && is_hidden(u"_c")) reach_helper(u"_c");
    return *this << u"_c(";
  }

  /// What follows came from this offset in the template, or from this piece of it.
  CodeWriter& from(Offset origin) {
    if (tracks(kOrigins)) marks.push_back({size(), origin, 0, Mark::Kind::Origin});
    return *this;
  }
  CodeWriter& from(Text source) { return tracks(kOrigins) ? from(context_.locator.origin(source)) : *this; }

  void mark_layout(Mark::Kind kind) {
    if (tracks(kLayout)) marks.push_back({size(), kNowhere, 0, kind});
  }

  /// `with(this){return ` and `}`.
  void open_function();
  void close_function();

  /// For a function that we write, until `leave` is given the result.
  Nesting enter(std::span<const Text> parameters = {}) {
    const Nesting outer{functions_++, variables_.size()};
    if (tracks(kHiding)) {
      for (const Text parameter : parameters) variables_.declare(parameter);
    }
    return outer;
  }
  /// For a render function, where `this` is the instance again.
  Nesting enter_render() { return {std::exchange(functions_, 0), variables_.size()}; }
  void leave(Nesting outer) {
    functions_ = outer.functions;
    if (tracks(kHiding)) variables_.truncate(outer.variables);
  }

  /// Appends a part of another writer's text, with its marks `[first_mark, last_mark)`.
  void append(const CodeWriter& other, Range part, size_t first_mark, size_t last_mark);

  Buffer text;
  std::vector<Mark> marks;
  /// Set inside a function that has `$event` as its parameter.
  bool has_event = false;

 private:
  [[nodiscard]] bool is_hidden(Text helper) const { return variables_.find(helper) != kNowhere; }
  /// Prepares for a helper's name.
  void reach_helper(Text name, Offset origin = kNowhere) {
    if (tracks(kHiding) && is_hidden(name) && !context_.settings.is_functional) [[unlikely]] {
      write_instance(origin);
      text << u'.';
    } else if (tracks(kNames) || origin != kNowhere) {
      marks.push_back({size(), origin, length(name), Mark::Kind::Helper});
    }
  }
  void write_instance(Offset origin);
  void write_with_names(const ast::Code& code);

  Context& context_;
  NameStack variables_;
  uint32_t functions_ = 0;
  unsigned tracking_ = 0;
};

}  // namespace vtc::emit
