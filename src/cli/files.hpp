// Reads files with few system calls, and replaces them whole or not at all.
#pragma once

#include "cli/system.hpp"

namespace vtc::cli {

/// Keeps its memory from file to file.
class FileReader {
 public:
  FileReader() = default;
  FileReader(const FileReader&) = delete;
  FileReader& operator=(const FileReader&) = delete;
  ~FileReader();

  /// `-` is standard input. Past kMaxSourceSize, it stops with `file_too_large`.
  std::error_code read(const std::string& path);
  /// What the last call read.
  [[nodiscard]] std::string_view content() const { return {bytes_, size_}; }

 private:
  std::error_code read_all(int descriptor);
  void reserve(size_t capacity);

  char* bytes_ = nullptr;
  size_t size_ = 0;
  size_t capacity_ = 0;
};

std::error_code write_all(int descriptor, std::string_view bytes);

/// New content for a path. It waits under a hidden name in the same folder, and is removed unless committed.
class Replacement {
 public:
  explicit Replacement(std::string path) : path_(std::move(path)) {}
  Replacement(const Replacement&) = delete;
  Replacement& operator=(const Replacement&) = delete;
  ~Replacement();

  /// Makes the folders that are missing.
  std::error_code write(std::string_view bytes);
  std::error_code commit();

 private:
  std::string path_;
  std::string temporary_;
};

}  // namespace vtc::cli
