#define NOMINMAX
#include <fcntl.h>
#include <io.h>
#include <windows.h>
// It needs windows.h first.
#include <shellapi.h>

#include <algorithm>
#include <atomic>
#include <thread>

#include "cli/system.hpp"

namespace vtc::cli {
namespace {

/// Marks a path that may be longer than 260 characters.
constexpr std::wstring_view kLongPath = LR"(\\?\)";
constexpr std::wstring_view kLongSharePath = LR"(\\?\UNC\)";

std::atomic<ULONGLONG> interrupted_at;

BOOL WINAPI defer(DWORD event) {
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) return FALSE;
  ULONGLONG first = 0;
  return interrupted_at.compare_exchange_strong(first, GetTickCount64()) || GetTickCount64() - first < 1000;
}

std::wstring widen(std::string_view text) {
  std::wstring wide(text.size(), L'\0');
  const int size = static_cast<int>(text.size());
  wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
  return wide;
}

std::string narrow(std::wstring_view wide) {
  std::string text(wide.size() * 3, '\0');
  const int size = static_cast<int>(wide.size());
  text.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), size, text.data(), size * 3, nullptr, nullptr));
  return text;
}

std::error_code last_error() {
  // The C library's words are those of the other systems, and are in no code page.
  const std::error_condition known =
      std::system_category().default_error_condition(static_cast<int>(GetLastError()));
  return {known.value(), known.category()};
}

HANDLE handle_of(int descriptor) { return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor)); }

/// Others may still save, rename and delete the file.
HANDLE open_handle(const std::string& path, DWORD access, DWORD disposition, DWORD flags) {
  return CreateFileW(to_system_path(path).c_str(), access,
                     FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, disposition, flags,
                     nullptr);
}

int open_file(const std::string& path, DWORD access, DWORD disposition, std::error_code& error) {
  const HANDLE handle = open_handle(path, access, disposition, FILE_ATTRIBUTE_NORMAL);
  error = handle == INVALID_HANDLE_VALUE ? last_error() : std::error_code();
  return error ? -1 : _open_osfhandle(reinterpret_cast<intptr_t>(handle), _O_BINARY);
}

Stamp to_stamp(HANDLE handle) {
  BY_HANDLE_FILE_INFORMATION file;
  if (GetFileType(handle) != FILE_TYPE_DISK || !GetFileInformationByHandle(handle, &file))
    return {Stamp::Kind::Other};
  const auto join = [](DWORD high, DWORD low) { return uint64_t{high} << 32 | low; };
  uint64_t index = join(file.nFileIndexHigh, file.nFileIndexLow);
  // Some network drives number no files.
  if (index == 0 || index == UINT64_MAX) {
    std::wstring name(GetFinalPathNameByHandleW(handle, nullptr, 0, VOLUME_NAME_NT), L'\0');
    GetFinalPathNameByHandleW(handle, name.data(), static_cast<DWORD>(name.size()), VOLUME_NAME_NT);
    index = std::hash<std::wstring>()(name);
  }
  FILE_BASIC_INFO times{};
  GetFileInformationByHandleEx(handle, FileBasicInfo, &times, sizeof times);
  return {(file.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? Stamp::Kind::Folder : Stamp::Kind::File,
          {file.dwVolumeSerialNumber, index},
          join(file.nFileSizeHigh, file.nFileSizeLow),
          std::max(times.ChangeTime.QuadPart, times.LastWriteTime.QuadPart)};
}

}  // namespace

// `words` are in the user's code page, which cannot spell every name.
std::vector<std::string> start_process(int count, char** /*words*/) {
  for (const int descriptor : {kStandardInput, kStandardOutput, kStandardError})
    _setmode(descriptor, _O_BINARY);
  wchar_t** const wide_words = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (int i = 1; i < count; ++i) arguments.push_back(narrow(wide_words[i]));
  LocalFree(wide_words);
  return arguments;
}

void survive_closed_pipes() {}

InterruptDelay::InterruptDelay() { SetConsoleCtrlHandler(defer, TRUE); }

InterruptDelay::~InterruptDelay() {
  SetConsoleCtrlHandler(defer, FALSE);
  if (is_interrupted()) ExitProcess(STATUS_CONTROL_C_EXIT);
}

bool InterruptDelay::is_interrupted() { return interrupted_at != 0; }

size_t core_count() { return std::max(1U, std::thread::hardware_concurrency()); }

std::filesystem::path to_path(std::string_view text) { return widen(text); }

std::filesystem::path to_system_path(std::string_view text) {
  std::error_code error;
  std::wstring full = std::filesystem::absolute(to_path(text), error).lexically_normal().make_preferred();
  // A new folder's path must leave room for a file's name.
  if (full.size() < MAX_PATH - 12 || text.starts_with("//?/")) return to_path(text).make_preferred();
  return full.starts_with(LR"(\\)") ? full.replace(0, 2, kLongSharePath) : full.insert(0, kLongPath);
}

std::string to_text(const std::filesystem::path& path) { return narrow(path.generic_wstring()); }

std::string fold_case(std::string path) {
  std::wstring wide = widen(path);
  CharUpperBuffW(wide.data(), static_cast<DWORD>(wide.size()));
  return narrow(wide);
}

Stamp stamp_of(const std::string& path) {
  if (path == "-") return stamp_of(kStandardInput);
  // Only with this flag can a folder be opened.
  const HANDLE handle = open_handle(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
  if (handle == INVALID_HANDLE_VALUE) return {};
  const Stamp stamp = to_stamp(handle);
  CloseHandle(handle);
  return stamp;
}

Stamp stamp_of(int descriptor) { return to_stamp(handle_of(descriptor)); }

bool is_link(const std::string& path) {
  const DWORD attributes = GetFileAttributesW(to_system_path(path).c_str());
  return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0;
}

int open_to_read(const std::string& path, std::error_code& error) {
  return open_file(path, GENERIC_READ, OPEN_EXISTING, error);
}

int create_new_file(const std::string& path, std::error_code& error) {
  return open_file(path, GENERIC_WRITE, CREATE_NEW, error);
}

std::error_code replace_file(const std::string& from, const std::string& to) {
  // A file cannot be replaced while it is open, and virus scanners and bundlers open new files for a moment.
  for (DWORD milliseconds = 1;; milliseconds *= 2) {
    if (MoveFileExW(to_system_path(from).c_str(), to_system_path(to).c_str(), MOVEFILE_REPLACE_EXISTING))
      return {};
    const bool may_be_open =
        GetLastError() == ERROR_ACCESS_DENIED || GetLastError() == ERROR_SHARING_VIOLATION;
    const std::error_code error = last_error();
    if (!may_be_open || milliseconds > 512 || stamp_of(to).kind == Stamp::Kind::Folder) return error;
    Sleep(milliseconds);
  }
}

ptrdiff_t write_some(int descriptor, std::string_view bytes) {
  const HANDLE handle = handle_of(descriptor);
  DWORD ignored = 0;
  if (descriptor > kStandardError || !GetConsoleMode(handle, &ignored))
    return _write(descriptor, bytes.data(), static_cast<unsigned>(std::min<size_t>(bytes.size(), INT_MAX)));
  // A console would read bytes in its own code page.
  const std::wstring wide = widen(bytes);
  if (WriteConsoleW(handle, wide.data(), static_cast<DWORD>(wide.size()), &ignored, nullptr))
    return std::ssize(bytes);
  errno = EIO;
  return -1;
}

bool is_terminal(int descriptor) {
  const HANDLE handle = handle_of(descriptor);
  DWORD mode = 0;
  return GetConsoleMode(handle, &mode) && SetConsoleMode(handle, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

}  // namespace vtc::cli
