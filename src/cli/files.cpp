#include "cli/files.hpp"

#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cstdlib>

#include "vtc/vtc.hpp"

namespace vtc::cli {
namespace {

std::error_code last_error() { return {errno, std::generic_category()}; }

}  // namespace

FileReader::~FileReader() { std::free(bytes_); }

void FileReader::reserve(size_t capacity) {
  if (capacity <= capacity_) return;
  auto* grown = static_cast<char*>(std::realloc(bytes_, capacity));
  if (grown == nullptr) throw std::bad_alloc();
  bytes_ = grown;
  capacity_ = capacity;
}

std::error_code FileReader::read(const std::string& path) {
  size_ = 0;
  if (path == "-") return read_all(kStandardInput);
  std::error_code error;
  const int descriptor = open_to_read(path, error);
  if (error) return error;
  error = read_all(descriptor);
  close(descriptor);
  return error;
}

std::error_code FileReader::read_all(int descriptor) {
  const Stamp stamp = stamp_of(descriptor);
  // Of a pipe, the size is not known.
  const size_t expected = stamp.kind == Stamp::Kind::File ? stamp.size : 0;
  constexpr size_t kFirstCapacity = size_t{64} << 10;
  while (std::max(size_, expected) <= kMaxSourceSize) {
    if (capacity_ <= std::max(size_, expected))
      reserve(std::min(std::max({kFirstCapacity, expected + 1, size_ * 2}), kMaxSourceSize + 1));
    const ssize_t count = ::read(descriptor, bytes_ + size_, static_cast<unsigned>(capacity_ - size_));
    if (count < 0 && errno == EINTR) continue;
    if (count < 0) return last_error();
    size_ += static_cast<size_t>(count);
    if (count == 0 || size_ == expected) return {};
  }
  return std::make_error_code(std::errc::file_too_large);
}

std::error_code write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ptrdiff_t count = write_some(descriptor, bytes);
    if (count < 0 && errno != EINTR) return last_error();
    if (count > 0) bytes.remove_prefix(static_cast<size_t>(count));
  }
  return {};
}

Replacement::~Replacement() {
  std::error_code ignored;
  if (!temporary_.empty()) std::filesystem::remove(to_system_path(temporary_), ignored);
}

std::error_code Replacement::write(std::string_view bytes) {
  static const std::string prefix = ".vtc-" + std::to_string(getpid()) + "-";
  static std::atomic<unsigned> serial;
  const std::string folder = path_.substr(0, path_.rfind('/') + 1);
  int descriptor = -1;
  for (bool has_made_folder = false; descriptor < 0;) {
    std::string name = folder + prefix + std::to_string(++serial) + ".tmp";
    std::error_code error;
    descriptor = create_new_file(name, error);
    if (!error) {
      temporary_ = std::move(name);
    } else if (error == std::errc::no_such_file_or_directory && !std::exchange(has_made_folder, true)) {
      std::filesystem::create_directories(to_system_path(folder).parent_path(), error);
      if (error) return error;
    } else if (error != std::errc::file_exists) {
      return error;
    }
  }
  const std::error_code error = write_all(descriptor, bytes);
  // A network file system may report a full disk only now.
  return close(descriptor) != 0 && !error ? last_error() : error;
}

std::error_code Replacement::commit() {
  const std::error_code error = replace_file(temporary_, path_);
  if (!error) temporary_.clear();
  return error;
}

}  // namespace vtc::cli
