#include "cli/inputs.hpp"

#include <dirent.h>
#include <fnmatch.h>
#include <strings.h>

#include <algorithm>
#include <filesystem>
#include <set>
#include <unordered_set>

#include "cli/files.hpp"
#include "cli/problems.hpp"

namespace vtc::cli {
namespace {

namespace fs = std::filesystem;

bool has_extension(std::string_view name, std::string_view extension) {
  return name.size() > extension.size() &&
         strncasecmp(name.data() + name.size() - extension.size(), extension.data(), extension.size()) == 0;
}

bool is_template_name(std::string_view name) {
  return has_extension(name, ".vue") || has_extension(name, ".html");
}

std::string as_folder(const std::string& path) { return path.ends_with('/') ? path : path + '/'; }

/// A file keeps its path from the working folder; one outside that keeps only its name.
std::string output_name(const std::string& path) {
  std::error_code error;
  const fs::path relative =
      fs::absolute(path, error).lexically_normal().lexically_relative(fs::current_path(error));
  return relative.empty() || *relative.begin() == ".." ? fs::path(path).filename() : relative;
}

class Finder {
 public:
  explicit Finder(const Arguments& arguments) : arguments_(arguments) {}

  std::vector<Input> run() {
    for (const std::string& path : arguments_.paths) {
      struct stat status {};
      if (path == "-") {
        add_file(path, arguments_.stdin_name.empty() ? "<stdin>" : arguments_.stdin_name);
      } else if (stat(path.c_str(), &status) == 0 && S_ISDIR(status.st_mode)) {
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
    unsigned char type;
  };

  [[nodiscard]] std::string output_for(std::string_view relative) const {
    return as_folder(arguments_.output_folder)
        .append(relative)
        .append(arguments_.options.format == Format::Json ? ".json" : ".js");
  }

  void add_file(const std::string& path, const std::string& name) {
    inputs_.push_back({path, name, arguments_.output_folder.empty() ? "" : output_for(output_name(name))});
  }

  void add_folder(const std::string& path) {
    const size_t count = inputs_.size();
    root_ = as_folder(tidy_path(path));
    if (root_ == "./") root_.clear();
    walk(root_);
    // Checking nothing must not pass for success.
    if (inputs_.size() == count && !arguments_.watches) {
      inputs_.push_back({path, path, "", describe(Problem::NoInput), true});
    }
  }

  /// `folder` is empty or ends in a slash.
  void walk(const std::string& folder) {
    const std::string opened = folder.empty() ? "." : folder;
    const FileId id = stamp_of(opened).id;
    // A link may lead back up.
    if (!ancestors_.insert(id).second) return;
    for (const Entry& entry : list(opened)) {
      const std::string path = folder + entry.name;
      if (is_excluded(entry.name, path)) continue;
      const unsigned char type =
          entry.type == DT_LNK || entry.type == DT_UNKNOWN ? type_of(path) : entry.type;
      if (type == DT_DIR) {
        walk(path + '/');
      } else if (type == DT_REG && is_template_name(entry.name)) {
        const bool has_output = !arguments_.output_folder.empty();
        inputs_.push_back({path, path, has_output ? output_for(path.substr(root_.size())) : "", {}, true});
      }
    }
    ancestors_.erase(id);
  }

  /// A broken link counts as a file, so that reading it reports the fault.
  static unsigned char type_of(const std::string& path) {
    struct stat status {};
    if (stat(path.c_str(), &status) != 0 || S_ISREG(status.st_mode)) return DT_REG;
    return S_ISDIR(status.st_mode) ? DT_DIR : DT_UNKNOWN;
  }

  std::vector<Entry> list(const std::string& folder) {
    std::vector<Entry> entries;
    DIR* const stream = opendir(folder.c_str());
    while (stream != nullptr) {
      errno = 0;
      const dirent* entry = readdir(stream);
      if (entry == nullptr) break;
      const std::string_view name = entry->d_name;
      if (name.starts_with('.') || name == "node_modules") continue;
      if (entry->d_type != DT_REG || is_template_name(name))
        entries.push_back({std::string(name), entry->d_type});
    }
    if (const int error = errno; error != 0)
      inputs_.push_back(
          {folder, folder, "", describe(Problem::CannotRead, std::generic_category().message(error)), true});
    if (stream != nullptr) closedir(stream);
    std::sort(entries.begin(), entries.end(), [](const Entry& a, const Entry& b) { return a.name < b.name; });
    return entries;
  }

  [[nodiscard]] bool is_excluded(const std::string& name, const std::string& path) const {
    return std::any_of(
        arguments_.excluded.begin(), arguments_.excluded.end(), [&](const std::string& pattern) {
          const auto matches = [&](const char* text) { return fnmatch(pattern.c_str(), text, 0) == 0; };
          return matches(name.c_str()) || matches(path.c_str()) || matches(path.c_str() + root_.size());
        });
  }

  void drop_repeats() {
    std::error_code error;
    const fs::path here = fs::current_path(error);
    std::unordered_set<std::string> seen;
    std::erase_if(inputs_, [&](const Input& input) {
      return !seen.insert((here / input.path).lexically_normal().string() + '\0' + input.output).second;
    });
  }

  const Arguments& arguments_;
  std::string root_;
  std::set<FileId> ancestors_;
  std::vector<Input> inputs_;
};

}  // namespace

std::string tidy_path(const std::string& path) {
  const std::string normal = fs::path(path).lexically_normal();
  // After a linked folder, `..` does not undo the step before it.
  return normal != "-" && (normal == path || stamp_of(normal).id == stamp_of(path).id) ? normal : path;
}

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
