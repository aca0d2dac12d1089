#pragma once

#include "server/cli/report.h"

namespace spelld::cli {

/// One JSON object a line.
std::unique_ptr<Report> createJsonReport(llvm::raw_ostream &out);
/// One SARIF 2.1.0 log.
std::unique_ptr<Report> createSarifReport(llvm::raw_ostream &out);
/// One Code Quality report for GitLab.
std::unique_ptr<Report> createGitLabReport(llvm::raw_ostream &out);

} // namespace spelld::cli
