// Names for files: one for messages, one for outputs, and one that tells files apart.
#pragma once

#include <string>
#include <unordered_map>

namespace vtc::cli {

/// Without the steps that lead nowhere, so that messages have one name for a file.
std::string tidy_path(const std::string& path);

/// A file keeps its path from the working folder; one outside that keeps only its name.
std::string path_below_here(const std::string& path);

/// Follows the links among the folders of a path, looking each folder up once.
class PathResolver {
 public:
  /// The same for all paths to one entry of a folder, which need not exist yet.
  std::string resolve(const std::string& path);

 private:
  std::unordered_map<std::string, std::string> folders_;
};

}  // namespace vtc::cli
