// All that the command needs from the operating system beyond the standard library. system_posix.cpp and
// system_windows.cpp implement it. Everywhere else, a path is UTF-8 with forward slashes.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

namespace vtc::cli {

// The process

/// Sets the process up, and returns its arguments without the name of the program.
std::vector<std::string> start_process(int count, char** words);

/// From now on, writing to a pipe that has no reader fails, and does not end the process.
void survive_closed_pipes();

/// While one lives, a request to end the process waits. A second request, a second later, acts at once.
class InterruptDelay {
 public:
  InterruptDelay();
  InterruptDelay(const InterruptDelay&) = delete;
  InterruptDelay& operator=(const InterruptDelay&) = delete;
  ~InterruptDelay();

  static bool is_interrupted();
};

size_t core_count();

// Paths

/// For working on the path itself.
std::filesystem::path to_path(std::string_view text);
/// For reaching the file, however long its path is.
std::filesystem::path to_system_path(std::string_view text);
std::string to_text(const std::filesystem::path& path);

/// The same for all spellings that the usual file system of the platform takes for one name.
std::string fold_case(std::string path);

// Files

inline constexpr int kStandardInput = 0;
inline constexpr int kStandardOutput = 1;
inline constexpr int kStandardError = 2;

/// The same for all paths to one file.
using FileId = std::pair<uint64_t, uint64_t>;

/// Changes whenever the file does. All zero for a file that is not there.
struct Stamp {
  enum class Kind : uint8_t { Missing, File, Folder, Other };

  Kind kind = Kind::Missing;
  FileId id;
  uint64_t size = 0;
  int64_t changed = 0;

  friend bool operator==(const Stamp&, const Stamp&) = default;
};

/// Follows links. `-` is standard input.
Stamp stamp_of(const std::string& path);
Stamp stamp_of(int descriptor);

/// A symbolic link, or on Windows also a junction.
bool is_link(const std::string& path);

/// These two return a descriptor for `read`, `write` and `close`, or set `error`.
int open_to_read(const std::string& path, std::error_code& error);
int create_new_file(const std::string& path, std::error_code& error);

/// Renames `from` to `to`, in one step even if that exists.
std::error_code replace_file(const std::string& from, const std::string& to);

/// Writes the start of `bytes`, as `write` does.
ptrdiff_t write_some(int descriptor, std::string_view bytes);

/// Whether it is a terminal that takes escape sequences.
bool is_terminal(int descriptor);

}  // namespace vtc::cli
