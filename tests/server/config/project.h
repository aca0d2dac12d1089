#pragma once

#include "server/config/configuration.h"
#include "tests/support/catch.h"
#include "tests/support/environment.h"
#include "tests/support/marked_findings.h"
#include "tests/support/scratch_folder.h"

#include <llvm/ADT/StringRef.h>

namespace spelld::config {

using Strings = std::vector<std::string>;

/// A repository in a temporary folder, beside a folder for the user's own settings.
class Project {
public:
  Project(std::initializer_list<std::pair<std::string_view, std::string_view>> files = {}) {
    setVariable("XDG_CONFIG_HOME", scratch_.path("").string());
    root = scratch_.path("project");
    write(".git", "");
    for (auto [name, text] : files)
      write(name, text);
  }

  AbsolutePath path(std::string_view name) const { return root.resolve(name); }
  void write(std::string_view name, std::string_view bytes) const {
    scratch_.write(path(name).seenFrom(root.parent()), bytes);
  }
  std::string read(std::string_view name) const {
    return platform::exists(path(name)) ? scratch_.read(path(name).seenFrom(root.parent()))
                                        : "(missing)";
  }
  void remove(std::string_view name) const { REQUIRE_FALSE(platform::removeFile(path(name))); }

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
  ScratchFolder scratch_;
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
