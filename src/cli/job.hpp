// All the work for one input: reading, compiling, writing, and wording its messages.
#pragma once

#include "cli/files.hpp"
#include "cli/inputs.hpp"

namespace vtc::cli {

/// What there is to say about one file.
struct Messages {
  std::string file_name;
  std::string text;  ///< Code frames, or JSON values that each follow a comma.
  size_t errors = 0;
  size_t tips = 0;

  friend bool operator==(const Messages&, const Messages&) = default;
};

struct Outcome {
  std::vector<Messages> messages;
  std::string printed;  ///< For standard output.
  bool is_written = false;
  bool has_failure = false;
  /// The file that a `<template src>` names, as it was before it was read.
  std::string external_path;
  Stamp external_stamp;
};

/// Keeps its memory from input to input, and serves one thread.
class JobRunner {
 public:
  JobRunner(const Arguments& arguments, bool has_colour)
      : arguments_(arguments), options_(arguments.options), has_colour_(has_colour) {}

  Outcome run(const Input& input);

 private:
  std::optional<Result> compile_input(const Input& input);
  std::optional<Result> compile_external(const Input& input, ExternalTemplate& external);
  Result compile(const std::string& name, const Input& input, Options& options);
  void deliver(const Input& input, Result& result);

  /// Whether the file was read; otherwise this reports why not.
  bool read(const std::string& path, const std::string& name);

  void report(const std::string& name, const Result& result);
  void report(const std::string& name, const Diagnostic& diagnostic, bool has_place);
  void fail(const std::string& name, Diagnostic failure, const Span* span = nullptr);
  Messages& messages_of(const std::string& name);

  const Arguments& arguments_;
  Options options_;
  bool has_colour_;
  FileReader reader_;
  Compiler compiler_;
  Outcome outcome_;
};

}  // namespace vtc::cli
