#pragma once

#include "server/cli/commands.h"
#include "server/cli/excerpt.h"
#include "server/project/check_paths.h"
#include "spell/rules/table.h"

#include <memory>

namespace spelld::cli {

/// A finding with all that a report needs to print it.
struct ReportEntry {
  const project::CheckedFile &file;
  const spell::Finding &finding;
  const std::string &shownPath;
  Position position;

  std::string_view word() const { return finding.textIn(file.file.text); }
  std::string message() const { return spell::describe(finding, file.file.text); }
  config::Severity severity() const { return file.settings->severityOf(finding); }
  /// The column just after the word.
  size_t endColumn() const;
};

/// Prints findings in one of the formats, as they come.
class Report {
public:
  static std::vector<std::string_view> formatNames();
  /// `format` is one of those names. `out` must outlive the report.
  static std::unique_ptr<Report> create(std::string_view format, llvm::raw_ostream &out);
  virtual ~Report() = default;

  void add(const project::CheckedFile &file);
  virtual void print(const ReportEntry &entry) = 0;
  /// Call once, last, with what kept the check from being complete.
  virtual void finish(const std::vector<std::string> & /*errors*/) {}
};

} // namespace spelld::cli
