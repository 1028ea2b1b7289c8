#include "cli/paths.hpp"

#include "cli/system.hpp"

namespace vtc::cli {

namespace fs = std::filesystem;

std::string tidy_path(const std::string& path) {
  const std::string normal = to_text(to_path(path).lexically_normal());
  // After a linked folder, `..` does not undo the step before it.
  return normal != "-" && (normal == path || stamp_of(normal).id == stamp_of(path).id) ? normal : path;
}

std::string path_below_here(const std::string& path) {
  std::error_code error;
  const std::string prefix = to_text(fs::current_path(error) / "");
  const std::string full = to_text(fs::absolute(to_path(path), error).lexically_normal());
  const bool is_below = !prefix.empty() && fold_case(full.substr(0, prefix.size())) == fold_case(prefix);
  return is_below ? full.substr(prefix.size()) : to_text(to_path(path).filename());
}

std::string PathResolver::resolve(const std::string& path) {
  const size_t name = path.rfind('/') + 1;
  const auto [entry, is_new] = folders_.try_emplace(path.substr(0, name));
  if (is_new) {
    std::error_code error;
    entry->second = to_text(
        fs::weakly_canonical(fs::absolute(to_path(name == 0 ? "." : entry->first), error), error) / "");
    if (error) entry->second = entry->first;
  }
  return fold_case(entry->second + path.substr(name));
}

}  // namespace vtc::cli
