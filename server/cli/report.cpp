#include "server/cli/report.h"

#include "server/cli/json_reports.h"
#include "server/cli/paths.h"
#include "server/cli/printable.h"
#include "server/platform/paths.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Format.h>
#include <llvm/Support/Process.h>

namespace spelld::cli {
namespace {

using Colors = llvm::raw_ostream::Colors;

/// One line a finding, in the shape that editors read from compilers.
class BriefReport : public Report {
public:
  explicit BriefReport(llvm::raw_ostream &out) : out_(out) {}

  void print(const ReportEntry &entry) override {
    out_.changeColor(Colors::SAVEDCOLOR, /*Bold=*/true)
        << describePlace(entry.shownPath, entry.position) << ':';
    out_.resetColor() << ' ' << printable(entry.message()) << " ["
                      << spell::nameOf(entry.finding.rule) << "]\n";
  }

private:
  llvm::raw_ostream &out_;
};

/// The brief line, then the source line with a caret under the word.
class RichReport : public Report {
public:
  explicit RichReport(llvm::raw_ostream &out) : out_(out), heading_(out) {}

  void print(const ReportEntry &entry) override {
    heading_.print(entry);
    const Excerpt excerpt(entry.file.file.text, entry.finding.begin, entry.finding.end);
    const std::string line = std::to_string(entry.position.line);
    const size_t gutter = std::max(line.size(), kGutterCells);
    out_ << llvm::right_justify(line, gutter) << " | " << excerpt << '\n';

    std::string caret = "^";
    caret.resize(std::max<size_t>(displayWidth(excerpt.marked), 1), '~');
    out_.indent(gutter) << " | ";
    out_.indent(displayWidth(excerpt.before)).changeColor(Colors::GREEN, /*Bold=*/true) << caret;
    if (const auto &fixes = entry.finding.suggestions; !fixes.empty() && !fixes.front().empty())
      out_ << ' ' << printable(fixes.front());
    out_.resetColor() << '\n';
  }

private:
  static constexpr size_t kGutterCells = 5;
  llvm::raw_ostream &out_;
  BriefReport heading_;
};

/// Workflow commands that GitHub Actions shows as annotations.
class GitHubReport : public Report {
public:
  explicit GitHubReport(llvm::raw_ostream &out) : out_(out) {
    if (const auto checkout = llvm::sys::Process::GetEnv("GITHUB_WORKSPACE"))
      checkout_ = absolutePath(*checkout);
  }

  void print(const ReportEntry &entry) override {
    // GitHub looks for the file from the top of the checkout, wherever the step runs.
    const bool inCheckout = !checkout_.empty() && platform::isWithin(entry.file.path, checkout_);
    const std::string path =
        inCheckout ? relativePath(entry.file.path, checkout_) : entry.shownPath;
    out_ << "::" << commandFor(entry.file.settings->severity) << " file=" << escape(path, "%\r\n:,")
         << ",line=" << entry.position.line << ",col=" << entry.position.column
         << ",endColumn=" << entry.endColumn() << ",title=spelld ("
         << spell::nameOf(entry.finding.rule) << ")::" << escape(entry.message(), "%\r\n") << '\n';
  }

private:
  static const char *commandFor(config::Severity severity) {
    if (severity == config::Severity::Error)
      return "error";
    return severity == config::Severity::Hint ? "notice" : "warning";
  }

  static std::string escape(std::string_view text, llvm::StringRef reserved) {
    std::string escaped;
    for (const char byte : text)
      escaped += reserved.contains(byte) ? "%" + llvm::toHex(llvm::StringRef(&byte, 1))
                                         : std::string(1, byte);
    return printable(escaped);
  }

  llvm::raw_ostream &out_;
  std::string checkout_;
};

} // namespace

std::unique_ptr<Report> Report::create(Format format, llvm::raw_ostream &out) {
  switch (format) {
  case Format::Rich:
    return std::make_unique<RichReport>(out);
  case Format::Brief:
    return std::make_unique<BriefReport>(out);
  case Format::Json:
    return createJsonReport(out);
  case Format::Sarif:
    return createSarifReport(out);
  case Format::GitHub:
    return std::make_unique<GitHubReport>(out);
  }
  llvm_unreachable("unknown format");
}

void Report::add(const project::CheckedFile &file) {
  const std::string path = shownPath(file.path);
  PositionFinder positions(file.file.text);
  for (const spell::Finding &finding : file.findings)
    print({file, finding, path, positions.at(finding.begin)});
}

size_t ReportEntry::endColumn() const { return position.column + countCodePoints(word()); }

} // namespace spelld::cli
