#pragma once

#include "server/config/configuration.h"
#include "tests/support/catch.h"
#include "tests/support/environment.h"
#include "tests/support/marked_findings.h"

#include <llvm/ADT/SmallString.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/raw_ostream.h>

namespace spelld::config {

using Strings = std::vector<std::string>;

/// A repository in a temporary folder, beside a folder for the user's own settings.
class Project {
public:
  Project(std::initializer_list<std::pair<std::string_view, std::string_view>> files = {}) {
    REQUIRE_FALSE(llvm::sys::fs::createUniqueDirectory("spelld-test", scratch_));
    setVariable("XDG_CONFIG_HOME", scratch_.str().str());
    root = *AbsolutePath::parse((scratch_ + "/project").str());
    write(".git", "");
    for (auto [name, text] : files)
      write(name, text);
  }
  Project(const Project &) = delete;
  ~Project() { CHECK_FALSE(llvm::sys::fs::remove_directories(scratch_)); }

  AbsolutePath path(std::string_view name) const { return root.resolve(name); }
  void write(std::string_view name, std::string_view bytes) const {
    REQUIRE_FALSE(
        llvm::sys::fs::create_directories(llvm::sys::path::parent_path(path(name).string())));
    std::error_code error;
    llvm::raw_fd_ostream(path(name).string(), error) << bytes;
    REQUIRE_FALSE(error);
  }
  std::string read(std::string_view name) const {
    auto buffer = llvm::MemoryBuffer::getFile(path(name).string());
    return buffer ? (*buffer)->getBuffer().str() : "(missing)";
  }
  void remove(std::string_view name) const {
    REQUIRE_FALSE(llvm::sys::fs::remove(path(name).string()));
  }

  Configuration &configuration() {
    if (!configuration_)
      configuration_.emplace(root);
    return *configuration_;
  }
  const spell::Options &options(std::string_view name = "a.c") {
    return configuration().settingsFor(path(name))->options;
  }
  bool accepts(std::string_view word, std::string_view name = "a.c") {
    return options(name).words.accepts(word, word);
  }
  /// The replacements of a forbidden word.
  Strings corrects(std::string_view word, std::string_view name = "a.c") {
    const auto ban = options(name).words.forbidden(word);
    return ban != nullptr ? ban->replacements : Strings{"(allowed)"};
  }
  bool excludes(std::string_view name) { return configuration().excludes(path(name), false); }
  bool ignoresAsMarked(std::string_view marked, std::string_view name = "a.c") {
    test::MarkedFindings file(marked);
    options(name).patterns.apply(file.text, file.findings);
    return file.remaining() == file.expected;
  }
  /// Each starts with `error` or `note`, and its paths are relative.
  Strings problems() {
    Strings described;
    for (const ConfigProblem &problem : configuration().takeProblems()) {
      std::string text = problem.describe();
      for (size_t at = 0; (at = text.find(root.string() + '/')) != std::string::npos;)
        text.erase(at, root.string().size() + 1);
      described.push_back((problem.fatal ? "error " : "note ") + text);
    }
    return described;
  }

  AbsolutePath root;

private:
  llvm::SmallString<128> scratch_;
  std::optional<Configuration> configuration_;
};

/// ASCII text with LF, in each of the ways that people and Windows save it.
inline Strings waysToSave(std::string_view text) {
  std::string crlf;
  for (char c : text)
    crlf += c == '\n' ? "\r\n" : std::string(1, c);
  std::string little = "\xFF\xFE";
  std::string big = "\xFE\xFF";
  for (char c : crlf) {
    little += {c, '\0'};
    big += {'\0', c};
  }
  return {std::string(text),
          llvm::StringRef(text).rtrim().str(),
          crlf,
          "\xEF\xBB\xBF" + crlf,
          little,
          big};
}

} // namespace spelld::config
