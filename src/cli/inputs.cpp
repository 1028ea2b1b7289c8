#include "cli/inputs.hpp"

#include <algorithm>
#include <cctype>
#include <deque>
#include <set>
#include <unordered_set>

#include "cli/glob.hpp"
#include "cli/paths.hpp"
#include "cli/problems.hpp"
#include "cli/system.hpp"

namespace vtc::cli {
namespace {

namespace fs = std::filesystem;
using Kind = Stamp::Kind;

bool has_extension(std::string_view name, std::string_view extension) {
  const auto is_same = [](char lower, unsigned char c) { return lower == std::tolower(c); };
  return name.size() > extension.size() &&
         std::equal(extension.rbegin(), extension.rend(), name.rbegin(), is_same);
}

bool is_template_name(std::string_view name) {
  return has_extension(name, ".vue") || has_extension(name, ".html");
}

std::string as_folder(const std::string& path) { return path.ends_with('/') ? path : path + '/'; }

class Finder {
 public:
  explicit Finder(const Arguments& arguments) : arguments_(arguments) {}

  std::vector<Input> run() {
    for (const std::string& path : arguments_.paths) {
      if (path == "-") {
        add_file(path, arguments_.stdin_name.empty() ? "<stdin>" : arguments_.stdin_name);
      } else if (stamp_of(path).kind == Kind::Folder) {
        add_folder(path);
      } else {
        add_file(path, tidy_path(path));
      }
    }
    if (arguments_.paths.size() > 1) drop_repeats();
    return std::move(inputs_);
  }

 private:
  struct Entry {
    std::string name;
    bool is_folder;
  };

  [[nodiscard]] std::string output_for(std::string_view relative) const {
    return as_folder(arguments_.output_folder)
        .append(relative)
        .append(arguments_.options.format == Format::Json ? ".json" : ".js");
  }

  void add_file(const std::string& path, const std::string& name) {
    inputs_.push_back(
        {path, name, arguments_.output_folder.empty() ? "" : output_for(path_below_here(name))});
  }

  void add_folder(const std::string& path) {
    const size_t count = inputs_.size();
    root_ = as_folder(tidy_path(path));
    if (root_ == "./") root_.clear();
    visited_.clear();
    // Links wait, so that a folder goes by its own name where it has one.
    for (waiting_ = {root_}; !waiting_.empty(); waiting_.pop_front()) walk(waiting_.front());
    // Checking nothing must not pass for success.
    if (inputs_.size() == count && !arguments_.watches) {
      inputs_.push_back({path, path, "", describe(Problem::NoInput), true});
    }
  }

  /// `folder` is empty or ends in a slash.
  void walk(const std::string& folder) {
    const std::string opened = folder.empty() ? "." : folder;
    if (const Stamp stamp = stamp_of(opened); stamp.kind == Kind::Folder && !visited_.insert(stamp.id).second)
      return;
    for (const Entry& entry : list(opened)) {
      const std::string path = folder + entry.name;
      if (is_excluded(entry.name, path)) continue;
      if (entry.is_folder && is_link(path)) {
        waiting_.push_back(path + '/');
      } else if (entry.is_folder) {
        walk(path + '/');
      } else {
        const bool has_output = !arguments_.output_folder.empty();
        inputs_.push_back({path, path, has_output ? output_for(path.substr(root_.size())) : "", {}, true});
      }
    }
  }

  /// Its folders and templates.
  std::vector<Entry> list(const std::string& folder) {
    std::vector<Entry> entries;
    std::error_code error;
    for (fs::directory_iterator at(to_system_path(folder), error); !error && at != fs::directory_iterator();
         at.increment(error)) {
      std::string name = to_text(at->path().filename());
      if (name.starts_with('.') || name == "node_modules") continue;
      std::error_code ignored;
      const bool is_plain_file = !at->is_symlink(ignored) && at->is_regular_file(ignored);
      const Kind kind = is_plain_file ? Kind::File : stamp_of(as_folder(folder) + name).kind;
      // A broken link counts as a file, so that reading it reports the fault.
      if (kind == Kind::Folder || (kind != Kind::Other && is_template_name(name)))
        entries.push_back({std::move(name), kind == Kind::Folder});
    }
    if (error) inputs_.push_back({folder, folder, "", describe(Problem::CannotRead, error.message()), true});
    std::sort(entries.begin(), entries.end(), [](const Entry& a, const Entry& b) { return a.name < b.name; });
    return entries;
  }

  [[nodiscard]] bool is_excluded(std::string_view name, std::string_view path) const {
    return std::any_of(arguments_.excluded.begin(), arguments_.excluded.end(),
                       [&](const std::string& pattern) {
                         return matches_glob(pattern, name) || matches_glob(pattern, path) ||
                                matches_glob(pattern, path.substr(root_.size()));
                       });
  }

  void drop_repeats() {
    PathResolver resolver;
    std::unordered_set<std::string> seen;
    std::erase_if(inputs_, [&](const Input& input) {
      return !seen.insert((input.path == "-" ? "" : resolver.resolve(input.path)) + '\0' + input.output)
                  .second;
    });
  }

  const Arguments& arguments_;
  std::string root_;
  std::set<FileId> visited_;
  std::deque<std::string> waiting_;
  std::vector<Input> inputs_;
};

}  // namespace

std::vector<Input> find_inputs(const Arguments& arguments) { return Finder(arguments).run(); }

bool is_component(std::string_view name, std::string_view source) {
  if (is_template_name(name)) return has_extension(name, ".vue");
  // No block of a component can be the root of a template, so the first tag tells them apart.
  size_t at = source.find('<');
  while (at != std::string_view::npos && source.substr(at).starts_with("<!--"))
    at = source.find('<', source.find("-->", at));
  const std::string_view rest = source.substr(std::min(at, source.size()));
  const std::string_view opener = rest.substr(0, rest.find_first_of(" \t\r\n/>"));
  return opener == "<template" || opener == "<script" || opener == "<style";
}

}  // namespace vtc::cli
