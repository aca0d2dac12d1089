#include "server/cli/report.h"

#include "server/cli/json_reports.h"
#include "server/cli/printable.h"
#include "server/platform/environment.h"
#include "support/assert.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Format.h>

#include <algorithm>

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
    out_.resetColor() << ' ';
    if (const auto severity = entry.file.settings->ownSeverityOf(entry.finding))
      out_ << spell::nameOf(*severity) << ": ";
    out_ << printable(entry.message()) << " [" << spell::nameOf(entry.finding.rule) << "]\n";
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
    const spell::Finding &finding = entry.finding;
    const bool isPath = finding.context == spell::Context::Path;
    const Excerpt excerpt = isPath ? Excerpt(finding.path, finding.pathWordBegin,
                                             finding.pathWordBegin + finding.pathWordLength)
                                   : Excerpt(entry.file.file.text, finding.begin, finding.end);
    const std::string line = isPath ? "path" : std::to_string(entry.position.line);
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
    if (const std::string checkout = platform::environmentVariable("GITHUB_WORKSPACE");
        !checkout.empty())
      checkout_ = platform::resolveTypedPath(checkout);
  }

  void print(const ReportEntry &entry) override {
    // GitHub looks for the file from the top of the checkout, wherever the step runs.
    const std::string path =
        entry.file.path.isWithin(checkout_) ? entry.file.path.seenFrom(checkout_) : entry.shownPath;
    out_ << "::" << commandFor(entry.severity()) << " file=" << escape(path, "%\r\n:,")
         << ",line=" << entry.position.line << ",col=" << entry.position.column
         << ",endColumn=" << entry.endColumn() << ",title=spelld ("
         << spell::nameOf(entry.finding.rule) << ")::";
    // GitHub shows ten annotations a step. Of the rest it logs only the message.
    out_ << escape(describePlace(path, entry.position) + ": " + entry.message(), "%\r\n") << '\n';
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
  platform::AbsolutePath checkout_;
};

template <typename Class> std::unique_ptr<Report> construct(llvm::raw_ostream &out) {
  return std::make_unique<Class>(out);
}

struct Format {
  /// The value of `--format`.
  std::string_view name;
  std::unique_ptr<Report> (*create)(llvm::raw_ostream &out);
};

constexpr Format kFormats[] = {
    {"rich", construct<RichReport>},     {"brief", construct<BriefReport>},
    {"json", createJsonReport},          {"sarif", createSarifReport},
    {"github", construct<GitHubReport>}, {"gitlab", createGitLabReport},
};

} // namespace

std::vector<std::string_view> Report::formatNames() {
  std::vector<std::string_view> names;
  for (const Format &format : kFormats)
    names.push_back(format.name);
  return names;
}

std::unique_ptr<Report> Report::create(std::string_view format, llvm::raw_ostream &out) {
  const Format *row = std::ranges::find(kFormats, format, &Format::name);
  SPELLD_ASSERT(row != std::end(kFormats));
  return row->create(out);
}

void Report::add(const project::CheckedFile &file) {
  const std::string path = platform::shownPath(file.path);
  PositionFinder positions(file.file.text);
  for (const spell::Finding &finding : file.findings)
    print({file, finding, path, positions.at(finding.begin)});
}

size_t ReportEntry::endColumn() const {
  return position.column + (finding.context == spell::Context::Path ? 0 : countCodePoints(word()));
}

} // namespace spelld::cli
