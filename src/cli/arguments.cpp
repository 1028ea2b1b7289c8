#include "cli/arguments.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <charconv>

#include "cli/json.hpp"
#include "cli/problems.hpp"
#include "cli/system.hpp"
#include "driver/vue_version.hpp"

namespace vtc::cli {
namespace {

constexpr const char* kFooter = R"(Examples:
  vtc check src                      Report the problems of every template in src
  vtc build src -o dist --watch      Keep dist up to date
  vtc build Cart.vue --pretty        Print one module

Run vtc COMMAND --help for the options of a command.
Exit status: 0 for success, 1 for errors in templates, 2 for bad usage or I/O.)";

/// Adds options to one group of a command's help.
struct Group {
  CLI::App& command;
  const char* name;

  CLI::Option* flag(const char* names, bool& value, const char* help) const {
    return command.add_flag(names, value, help)->group(name);
  }

  template <class Value>
  CLI::Option* option(const char* names, const char* placeholder, Value& value, const char* help) const {
    return command.add_option(names, value, help)->type_name(placeholder)->group(name);
  }

  void count(const char* names, size_t& value, const char* help) const {
    const auto assign = [=, &value](const std::string& word) {
      const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
      if (error != std::errc() || end != word.data() + word.size())
        throw UsageError(std::string(names) + " takes a whole number, not " + word);
    };
    command.add_option_function<std::string>(names, assign, help)->type_name("N")->group(name);
  }

  /// Takes one value each time that it is given.
  void list(const char* names, const char* placeholder, std::vector<std::string>& values,
            const char* help) const {
    option(names, placeholder, values, help)->allow_extra_args(false);
  }

  /// `words` are in the order of the enumeration.
  template <class Enum>
  void choice(const char* names, const std::vector<std::string>& words, Enum& value, const char* help) const {
    std::string all;
    for (const std::string& word : words) all.append(all.empty() ? "" : "|").append(word);
    const auto assign = [=, &value](const std::string& word) {
      const auto found = std::find(words.begin(), words.end(), word);
      if (found == words.end()) throw UsageError(std::string(names) + " takes " + all + ", not " + word);
      value = static_cast<Enum>(found - words.begin());
    };
    command.add_option_function<std::string>(names, assign, help)->type_name(all)->group(name);
  }
};

class ArgumentReader {
 public:
  std::optional<Arguments> read(std::vector<std::string> words) {
    CLI::App app("vtc compiles Vue 2 templates, in .vue and .html files, to render functions.", "vtc");
    app.set_version_flag("-V,--version", std::string("vtc ") + version(), "Print the version and exit");
    app.set_help_flag("-h,--help", "Print this help and exit");
    app.get_formatter()->column_width(36);
    app.get_formatter()->label("SUBCOMMAND", "COMMAND");
    app.require_subcommand(0, 1);
    // On Windows, CLI11 would take /src for an option.
    app.allow_windows_style_options(false);
    add_command(app, Command::Build, "build", "Compile templates to JavaScript modules");
    add_command(app, Command::Check, "check", "Report the errors and tips of templates");
    add_command(app, Command::Ast, "ast", "Print the tree of one template as JSON");
    app.footer(kFooter);
    try {
      // CLI11 takes them from the back.
      std::reverse(words.begin(), words.end());
      app.parse(words);
    } catch (const CLI::Success& request) {
      app.exit(request);
      return std::nullopt;
    } catch (const CLI::ParseError& error) {
      throw UsageError(error.what());
    }
    if (app.get_subcommands().empty()) throw UsageError("name a command: build, check or ast");
    use_forward_slashes();
    finish_options();
    check_paths();
    return std::move(arguments_);
  }

 private:
  void add_command(CLI::App& app, Command kind, const char* name, const char* help) {
    CLI::App* command = app.add_subcommand(name, help)->group("Commands");
    // Only the command that runs pays for setting up its options.
    command->preparse_callback([this, command, kind](size_t) {
      arguments_.command = kind;
      add_input_options(*command);
      if (kind == Command::Build) add_build_options(*command);
      if (kind == Command::Check) add_check_options(*command);
      if (kind == Command::Ast) add_ast_options(*command);
      add_message_options(*command);
      add_compiler_options(*command);
    });
  }

  void add_input_options(CLI::App& command) {
    const bool takes_many = arguments_.command != Command::Ast;
    command
        .add_option(
            "PATH", arguments_.paths,
            takes_many ? "Files, folders, or - for standard input" : "A file, or - for standard input")
        ->type_name("")
        ->required();
    const Group group{command, "Input"};
    group.option("--stdin-name", "NAME", arguments_.stdin_name,
                 "Treat standard input as a file of this name");
    if (!takes_many) return;
    group.list("--exclude", "GLOB", arguments_.excluded, "In folders, skip the names and paths that match");
    group.count("-j,--jobs", arguments_.jobs, "Threads to use (default: one for each core)");
    group.flag("-w,--watch", arguments_.watches, "Keep running, and redo what changes");
  }

  void add_build_options(CLI::App& command) {
    const Group group{command, "Output"};
    output_folder_ = group.option("-o,--output", "DIR", arguments_.output_folder,
                                  "Write a/b.vue as DIR/a/b.vue.js (default: standard output)");
    group.choice("--format", {"esm", "cjs", "json"}, options_.format, "The kind of module (default: esm)");
    group.flag("--pretty", options_.pretty, "Write one element to a line");
    group.flag("--source-map", options_.source_map, "Write a .map file, or an inline map to standard output");
    group.flag("--production", options_.production, "Leave out what only Vue's development checks read");
    group.flag("--assets", imports_assets_, "Import the files that <img src=\"./a.png\"> and the like name");
    group.option("--asset-base", "URL", assets_.base,
                 "Join relative asset URLs to this, and do not import them");
    group.list("--asset-attribute", "TAG:NAME", asset_attributes_, "An attribute that names an asset");
    group.flag("--absolute-assets", assets_.include_absolute, "Import assets with absolute paths too");
  }

  void add_check_options(CLI::App& command) {
    options_.format = Format::None;
    Group{command, "Messages"}.choice("--format", {"text", "json", "sarif"}, arguments_.report_format,
                                      "The form of the report (default: text)");
  }

  void add_ast_options(CLI::App& command) {
    options_.format = Format::Ast;
    const Group group{command, "Output"};
    group.flag("--pretty", options_.pretty, "Indent the JSON");
    group.flag("--ranges", options_.ast_ranges, "Add start and end, as Vue's outputSourceRange does");
  }

  void add_message_options(CLI::App& command) {
    const Group group{command, "Messages"};
    group.flag("--strict", arguments_.is_strict, "Fail on tips too");
    group.flag("-q,--quiet", arguments_.is_quiet, "Print no summary and no progress");
    group.choice("--color", {"auto", "always", "never"}, arguments_.colour,
                 "auto: on a terminal, unless NO_COLOR is set");
    group.count("--max-messages", options_.max_diagnostics,
                "Errors, and tips, to show of a file (default: 1000; 0 for all)");
  }

  void add_compiler_options(CLI::App& command) {
    const Group group{command, "Compiler"};
    group
        .option("--vue-version", "VERSION", options_.vue_version,
                "The Vue that will run the code, from 2.6.10 on (default: 2.7)")
        ->envname("VTC_VUE_VERSION");
    group.flag("--memoize", options_.memoize,
               "Make updates skip what did not change; needs the runtime plugin");
    group.flag("--typescript", options_.typescript, "Read f<T>(x) as a call, as <script lang=\"ts\"> does");
    group.option("--delimiters", "'OPEN CLOSE'", delimiters_, "Of interpolations (default: '{{ }}')");
    group.choice("--whitespace", {"preserve", "condense", "remove"}, options_.whitespace,
                 "Between tags (default: preserve)");
    group.flag("--comments", options_.comments, "Keep HTML comments");
    group.flag("--no-optimize", skips_optimizer_, "Do not hoist static trees");
    group.flag("--decode-newlines", options_.decode_newlines, "Vue's shouldDecodeNewlines");
    group.flag("--side-effect-tags", options_.side_effect_tags, "Permit <script> and <style> in a template");
    group.flag("--functional", options_.functional, "Treat every template as <template functional>");
    group.flag("--ssr", options_.ssr, "Compile for vue-server-renderer");
    group.option("--scope-id", "ID", options_.scope_id, "With --ssr, the attribute of scoped styles");
    group.option("--bindings", "FILE", arguments_.bindings_path,
                 "For <script setup>: compileScript's bindings as JSON");
  }

  void use_forward_slashes() {
    const auto convert = [](std::string& path) { path = to_text(to_path(path)); };
    std::for_each(arguments_.paths.begin(), arguments_.paths.end(), convert);
    std::for_each(arguments_.excluded.begin(), arguments_.excluded.end(), convert);
    convert(arguments_.stdin_name);
    convert(arguments_.output_folder);
  }

  void finish_options() {
    options_.optimize = !skips_optimizer_;
    // One word, since CLI11 would read the common `[[` `]]` as a list.
    std::istringstream pair(delimiters_);
    if (std::string more; !(pair >> options_.open_delimiter >> options_.close_delimiter) || pair >> more)
      throw UsageError("--delimiters takes two delimiters with a space between them, as in '[[ ]]'");
    for (const std::string& attribute : asset_attributes_) {
      const size_t colon = attribute.find(':');
      if (colon == std::string::npos || colon == 0)
        throw UsageError("--asset-attribute takes a tag and an attribute, as in v-img:src, not " + attribute);
      assets_.attributes.push_back({attribute.substr(0, colon), attribute.substr(colon + 1)});
    }
    if (imports_assets_ || assets_.include_absolute || !assets_.base.empty() || !assets_.attributes.empty())
      options_.assets = assets_;
    if (!arguments_.bindings_path.empty()) options_.bindings = read_bindings(arguments_.bindings_path);
    if (const std::string fault = find_fault(options_); !fault.empty()) throw UsageError(fault);
    // One message, and not one for each file.
    if (const auto vue = parse_vue_version<char>(options_.vue_version); vue && !vue->is_supported())
      throw UsageError("--vue-version " + options_.vue_version + ": " +
                       describe(Problem::UnsupportedVue).summary);
  }

  void check_paths() const {
    const auto stdin_count = std::count(arguments_.paths.begin(), arguments_.paths.end(), "-");
    const bool has_folder = !arguments_.output_folder.empty();
    if (output_folder_ != nullptr && output_folder_->count() != 0 && !has_folder)
      throw UsageError("-o needs the name of a folder");
    if (stdin_count > 1) throw UsageError("standard input can be read only once");
    if (stdin_count == 1 && has_folder && arguments_.stdin_name.empty())
      throw UsageError("with -o, standard input needs --stdin-name to name its output");
    if (!arguments_.watches) return;
    if (stdin_count == 1) throw UsageError("--watch cannot watch standard input");
    if (arguments_.command == Command::Build && !has_folder) throw UsageError("--watch needs -o DIR");
    if (arguments_.report_format != ReportFormat::Text) throw UsageError("--watch reports only as text");
  }

  Arguments arguments_;
  Options& options_ = arguments_.options;
  CLI::Option* output_folder_ = nullptr;
  std::string delimiters_ = "{{ }}";
  Assets assets_;
  std::vector<std::string> asset_attributes_;
  bool imports_assets_ = false;
  bool skips_optimizer_ = false;
};

}  // namespace

std::optional<Arguments> read_arguments(std::vector<std::string> words) {
  return ArgumentReader().read(std::move(words));
}

}  // namespace vtc::cli
