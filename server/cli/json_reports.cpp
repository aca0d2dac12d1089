#include "server/cli/json_reports.h"

#include "server/change/name_uses.h"
#include "server/cli/printable.h"
#include "server/config/project_root.h"
#include "server/platform/environment.h"
#include "server/platform/file_system.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/JSON.h>
#include <llvm/Support/xxhash.h>

#include <map>

namespace spelld::cli {
namespace {

namespace json = llvm::json;

/// JSON has no way to write bytes that are not UTF-8, so they become U+FFFD.
json::Value textValue(std::string_view text) {
  return json::isUTF8(text) ? std::string(text) : json::fixUTF8(text);
}

json::Array suggestionsOf(const spell::Finding &finding) {
  return json::Array(llvm::map_range(finding.suggestions, textValue));
}

class JsonReport : public Report {
public:
  explicit JsonReport(llvm::raw_ostream &out) : out_(out) {}

  void print(const ReportEntry &entry) override {
    std::string line;
    llvm::raw_string_ostream stream(line);
    json::OStream writer(stream);
    writer.object([&] {
      writer.attribute("path", textValue(entry.shownPath));
      writer.attribute("line", entry.position.line);
      writer.attribute("column", entry.position.column);
      writer.attribute("word", textValue(entry.word()));
      writer.attribute("suggestions", suggestionsOf(entry.finding));
      writer.attribute("rule", textValue(spell::nameOf(entry.finding.rule)));
      writer.attribute("confidence", textValue(spell::nameOf(entry.finding.confidence)));
      writer.attribute("context", textValue(spell::nameOf(entry.finding.context)));
      writer.attribute("severity", textValue(spell::nameOf(entry.severity())));
      if (entry.finding.ban && !entry.finding.ban->reason.empty())
        writer.attribute("reason", textValue(entry.finding.ban->reason));
    });
    out_ << printableJson(line) << '\n';
  }

private:
  llvm::raw_ostream &out_;
};

json::Object sarifText(std::string_view text) { return json::Object{{"text", textValue(text)}}; }

std::string helpFor(const spell::RuleRow &row) {
  const std::string id(row.id);
  return std::string(row.description) +
         ". If the text is right, put `spelld:disable-line` in a comment on its line" +
         (row.check ? "" : ", or accept the word with `spelld words add WORD`") +
         ". To switch the rule off, write `rules." + id + " = false` in spelld.toml.";
}

json::Object sarifTool() {
  json::Array rules;
  for (const spell::Rule rule : spell::allRules()) {
    const spell::RuleRow &row = spell::rowOf(rule);
    rules.push_back(
        json::Object{{"id", textValue(row.id)},
                     {"shortDescription", sarifText(row.description)},
                     {"fullDescription", sarifText(std::string(row.description) + ".")},
                     {"help", sarifText(helpFor(row))},
                     {"defaultConfiguration", json::Object{{"enabled", row.isOnByDefault}}}});
  }
  return json::Object{
      {"driver",
       json::Object{{"name", "spelld"}, {"version", SPELLD_VERSION}, {"rules", std::move(rules)}}}};
}

json::Object sarifInvocation(const std::vector<std::string> &errors) {
  json::Array notifications;
  for (const std::string &error : errors)
    notifications.push_back(json::Object{{"level", "error"}, {"message", sarifText(error)}});
  return json::Object{{"executionSuccessful", errors.empty()},
                      {"toolExecutionNotifications", std::move(notifications)}};
}

/// A code host looks for a file from the root of the repository, wherever spelld was run.
std::string pathInRepository(const ReportEntry &entry) {
  static const platform::AbsolutePath kRoot =
      config::findProjectRoot(platform::workingFolder()).value_or(platform::AbsolutePath());
  static const bool kIsRepository = !kRoot.empty() && platform::exists(kRoot / ".git");
  return kIsRepository && entry.file.path.isUnder(kRoot)
             ? std::string(entry.file.path.relativeTo(kRoot))
             : entry.shownPath;
}

json::Object sarifArtifact(const ReportEntry &entry) {
  std::string uri;
  for (const char byte : pathInRepository(entry)) {
    const bool unreserved = llvm::isAlnum(byte) || llvm::StringRef("/-._~").contains(byte);
    uri += unreserved ? std::string(1, byte) : "%" + llvm::toHex(llvm::StringRef(&byte, 1));
  }
  return json::Object{{"uri", std::move(uri)}};
}

json::Object sarifRegion(const ReportEntry &entry) {
  return json::Object{{"startLine", entry.position.line},
                      {"startColumn", entry.position.column},
                      {"endLine", entry.position.line},
                      {"endColumn", entry.endColumn()}};
}

json::Value sarifFix(const ReportEntry &entry, const std::string &suggestion) {
  json::Object replacement{{"deletedRegion", sarifRegion(entry)},
                           {"insertedContent", sarifText(suggestion)}};
  json::Object change{{"artifactLocation", sarifArtifact(entry)},
                      {"replacements", json::Array{std::move(replacement)}}};
  return json::Object{
      {"description", sarifText(suggestion.empty() ? "Delete" : "Change to '" + suggestion + "'")},
      {"artifactChanges", json::Array{std::move(change)}}};
}

const char *sarifLevel(config::Severity severity) {
  if (severity == config::Severity::Error)
    return "error";
  return severity == config::Severity::Hint ? "note" : "warning";
}

/// An identifier or the name of a file must not change at one place alone.
bool canChangeAlone(const ReportEntry &entry, change::UseClassifier &classifier) {
  const spell::Finding &finding = entry.finding;
  if (finding.meansOtherName)
    return true;
  return finding.context != spell::Context::Identifier && finding.context != spell::Context::Path &&
         !classifier.mayNameFile(finding.nameBegin, finding.nameEnd);
}

json::Object sarifResult(const ReportEntry &entry, bool hasFixes) {
  const spell::Finding &finding = entry.finding;
  json::Object place{{"artifactLocation", sarifArtifact(entry)}, {"region", sarifRegion(entry)}};
  json::Object result{
      {"ruleId", textValue(spell::nameOf(finding.rule))},
      {"level", sarifLevel(entry.severity())},
      {"message", sarifText(entry.message())},
      {"locations", json::Array{json::Object{{"physicalLocation", std::move(place)}}}},
      {"properties", json::Object{{"confidence", textValue(spell::nameOf(finding.confidence))},
                                  {"context", textValue(spell::nameOf(finding.context))},
                                  {"suggestions", suggestionsOf(finding)}}}};
  if (hasFixes && !finding.suggestions.empty())
    result["fixes"] = json::Array(llvm::map_range(
        finding.suggestions, [&](const std::string &text) { return sarifFix(entry, text); }));
  return result;
}

/// Writes the log around its results by hand, so that they need not be kept in memory.
class SarifReport : public Report {
public:
  explicit SarifReport(llvm::raw_ostream &out) : out_(out) {
    out_ << R"({"version":"2.1.0","$schema":"https://docs.oasis-open.org/sarif/sarif/v2.1.0/)"
         << R"(errata01/os/schemas/sarif-schema-2.1.0.json","runs":[{"tool":)";
    write(sarifTool());
    out_ << R"(,"columnKind":"unicodeCodePoints","newlineSequences":["\r\n","\n","\r"],)"
         << R"("results":[)";
  }

  void print(const ReportEntry &entry) override {
    if (&entry.finding == &entry.file.findings.front()) {
      const std::string &text = entry.file.file.text;
      classifier_.emplace(text, spell::languageOf(entry.file.path.string(), text));
    }
    out_ << separator_ << '\n';
    write(sarifResult(entry, canChangeAlone(entry, *classifier_)));
  }

  void finish(const std::vector<std::string> &errors) override {
    out_ << "\n],\"invocations\":[";
    write(sarifInvocation(errors));
    out_ << "]}]}\n";
  }

private:
  void write(const json::Value &value) {
    std::string text;
    llvm::raw_string_ostream(text) << value;
    out_ << printableJson(text);
  }

  llvm::raw_ostream &out_;
  llvm::ListSeparator separator_{","};
  /// For the file whose findings are being printed.
  std::optional<change::UseClassifier> classifier_;
};

class GitLabReport : public Report {
public:
  explicit GitLabReport(llvm::raw_ostream &out) : out_(out) { out_ << '['; }

  void print(const ReportEntry &entry) override {
    const std::string path = pathInRepository(entry);
    json::Object location{{"path", textValue(path)},
                          {"lines", json::Object{{"begin", entry.position.line}}}};
    const json::Value issue =
        json::Object{{"description", textValue(entry.message())},
                     {"check_name", "spelld/" + std::string(spell::nameOf(entry.finding.rule))},
                     {"fingerprint", fingerprintOf(entry, path)},
                     {"severity", levelOf(entry.severity())},
                     {"location", std::move(location)}};
    std::string text;
    llvm::raw_string_ostream(text) << issue;
    out_ << separator_ << '\n' << printableJson(text);
  }

  void finish(const std::vector<std::string> & /*errors*/) override { out_ << "\n]\n"; }

private:
  static const char *levelOf(config::Severity severity) {
    if (severity == config::Severity::Error)
      return "major";
    return severity == config::Severity::Hint ? "info" : "minor";
  }

  /// GitLab tells new findings from old ones by this, and shows equal ones once. So it leaves out
  /// the line's number, and counts the findings that are otherwise the same.
  std::string fingerprintOf(const ReportEntry &entry, const std::string &path) {
    const std::string kind =
        llvm::join_items('\0', path, llvm::StringRef(spell::nameOf(entry.finding.rule)),
                         llvm::StringRef(entry.word()));
    const uint64_t hash = llvm::xxh3_64bits(kind);
    return llvm::utohexstr(hash, /*LowerCase=*/true) + '-' + std::to_string(++seen_[hash]);
  }

  llvm::raw_ostream &out_;
  llvm::ListSeparator separator_{","};
  std::map<uint64_t, size_t> seen_;
};

} // namespace

std::unique_ptr<Report> createJsonReport(llvm::raw_ostream &out) {
  return std::make_unique<JsonReport>(out);
}

std::unique_ptr<Report> createGitLabReport(llvm::raw_ostream &out) {
  return std::make_unique<GitLabReport>(out);
}

std::unique_ptr<Report> createSarifReport(llvm::raw_ostream &out) {
  return std::make_unique<SarifReport>(out);
}

} // namespace spelld::cli
