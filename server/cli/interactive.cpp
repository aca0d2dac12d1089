#include "server/cli/interactive.h"

#include "server/cli/paths.h"
#include "server/cli/printable.h"
#include "server/cli/rename.h"
#include "server/cli/report.h"
#include "server/cli/selection.h"
#include "server/config/dictionaries.h"
#include "server/config/word_file.h"
#include "spell/checker.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Process.h>

#include <cstdio>

namespace spelld::cli {
namespace {

/// Each is chosen with one digit.
constexpr size_t kMaxChoices = 9;

std::optional<std::string> readLine() {
  std::string line;
  int byte = 0;
  while ((byte = std::getchar()) != EOF && byte != '\n')
    line += static_cast<char>(byte);
  if (byte == EOF && line.empty())
    return std::nullopt;
  return llvm::StringRef(line).trim().str();
}

/// One finding, as it is put to the user.
struct Question {
  project::CheckedFile &file;
  spell::Finding finding;
  std::string word;
  /// Set for an identifier.
  std::optional<Rename> rename;

  bool mayAddWord() const { return finding.rule == spell::Rule::Spelling && !finding.forbidden; }
};

class Interview {
public:
  Interview(const Selection &selection, Console &console)
      : selection_(selection), console_(console), out_(console.out()) {}

  size_t run() {
    checkSelection(selection_, console_,
                   [&](project::CheckedFile file) { files_.push_back(std::move(file)); });
    // A file's findings are those not yet asked about. They follow each edit to its text.
    for (project::CheckedFile &file : files_) {
      while (!quit_ && !file.findings.empty()) {
        Question question{file, file.findings.front()};
        file.findings.erase(file.findings.begin());
        question.word = question.finding.textIn(file.file.text);
        if (!isSettled(question))
          ask(question);
      }
    }
    return corrected_;
  }

private:
  static std::string nameOf(const Question &question) {
    return std::string(question.finding.nameIn(question.file.file.text));
  }

  bool isSettled(const Question &question) const {
    const std::string name = nameOf(question);
    return ignored_.contains(question.word) ||
           (question.mayAddWord() && added_.accepts(question.word, name)) ||
           (question.finding.context == spell::Context::Identifier &&
            askedNames_.contains({name, question.word}));
  }

  void ask(Question &question) {
    addSlowSuggestions(question);
    if (question.finding.context == spell::Context::Identifier) {
      askedNames_.emplace(nameOf(question), question.word);
      question.rename.emplace(renameScope(question.file.path), nameOf(question));
    }
    show(question);
    for (bool answered = false; !answered;) {
      out_ << "> ";
      out_.flush();
      const std::string answer = readLine().value_or("q");
      if (!llvm::sys::Process::StandardInIsUserInput() || std::feof(stdin))
        out_ << printable(answer) << '\n';
      llvm::Error refusal = obey(question, answer);
      answered = !refusal;
      if (refusal)
        out_ << "Not done: " << printable(llvm::toString(std::move(refusal))) << ".\n";
    }
    out_ << '\n';
  }

  static void addSlowSuggestions(Question &question) {
    std::vector<std::string> &suggestions = question.finding.suggestions;
    const spell::Options &options = question.file.settings->options;
    const bool inDoubt = suggestions.empty() || !options.textDictionaries.empty() ||
                         question.finding.confidence == spell::Confidence::Possible;
    if (question.mayAddWord() && inDoubt)
      llvm::append_range(suggestions,
                         spell::moreSuggestions(question.finding, question.file.file.text, options,
                                                config::bundledEnglish()));
    suggestions.resize(std::min(suggestions.size(), kMaxChoices));
  }

  /// The file is named too, because git may ignore it.
  std::vector<std::string> renameScope(const std::string &path) const {
    if (const std::optional<std::string> root = config::findProjectRoot(path))
      return {*root, path};
    std::vector<std::string> scope = {path};
    llvm::append_range(scope, llvm::map_range(selection_.paths, absolutePath));
    return scope;
  }

  void show(const Question &question) {
    const Position position = PositionFinder(question.file.file.text).at(question.finding.begin);
    Report::create(Format::Rich, out_)
        ->print({question.file, question.finding, shownPath(question.file.path), position});
    if (question.rename)
      showUses(*question.rename, nameOf(question));
    for (const auto [index, suggestion] : llvm::enumerate(question.finding.suggestions))
      out_ << "  [" << index + 1 << "] "
           << (suggestion.empty() ? "(delete)" : printable(suggestion));
    out_ << (question.finding.suggestions.empty() ? "" : "\n") << "  [r TEXT] replace"
         << (question.mayAddWord() ? "  [a] add word" : "")
         << "  [s] skip  [i] skip everywhere  [q] quit\n";
  }

  void showUses(const Rename &rename, const std::string &name) {
    out_ << "A correction renames every use of '" << printable(name) << "':\n";
    for (const change::FileUses &found : rename.files()) {
      const std::string path = shownPath(found.path);
      PositionFinder positions(found.file.text);
      for (const change::NameUse &use : found.uses)
        out_ << "  " << describePlace(path, positions.at(use.offset)) << ": "
             << Excerpt(found.file.text, use.offset, use.offset + name.size()) << '\n';
    }
  }

  /// After an error, the question is asked again.
  llvm::Error obey(Question &question, llvm::StringRef answer) {
    const std::vector<std::string> &suggestions = question.finding.suggestions;
    if (size_t choice = 0; !answer.getAsInteger(10, choice) && choice - 1 < suggestions.size())
      return correct(question, suggestions[choice - 1]);
    if (answer.consume_front("r "))
      return correct(question, answer.trim().str());
    if (answer == "a" && question.mayAddWord())
      return addWord(question);
    if (answer == "i")
      ignored_.insert(question.word);
    else if (answer == "q")
      quit_ = true;
    else if (!answer.empty() && answer != "s")
      return llvm::createStringError("answer with one of the keys in brackets");
    return llvm::Error::success();
  }

  llvm::Error correct(Question &question, const std::string &replacement) {
    const spell::Finding &finding = question.finding;
    if (question.rename)
      return rename(*question.rename, {finding.begin - finding.nameBegin,
                                       finding.end - finding.nameBegin, replacement});
    project::CheckedFile &file = question.file;
    const std::vector<Edit> edits = {{finding.begin, finding.end, replacement}};
    if (llvm::Error error =
            platform::rewriteTextFile(file.path, file.file, applyEdits(file.file.text, edits)))
      return error;
    follow(file, edits);
    ++corrected_;
    return llvm::Error::success();
  }

  llvm::Error rename(const Rename &rename, const Edit &change) {
    if (llvm::Error error = rename.apply(change))
      return error;
    for (const change::FileUses &found : rename.files())
      for (project::CheckedFile &file : files_)
        if (file.file.text == found.file.text && llvm::sys::fs::equivalent(file.path, found.path))
          follow(file, Rename::editsFor(found, change));
    out_ << "Renamed in " << counted(rename.files().size(), "file") << ".\n";
    ++corrected_;
    return llvm::Error::success();
  }

  void follow(project::CheckedFile &file, const std::vector<Edit> &edits) {
    file.file.text = applyEdits(file.file.text, edits);
    corrected_ += file.findings.size();
    followEdits(file.findings, edits);
    corrected_ -= file.findings.size();
  }

  llvm::Error addWord(const Question &question) {
    const std::string root =
        config::findProjectRoot(question.file.path).value_or(absolutePath("."));
    auto added = config::addWords(config::projectWordFile(root), {question.word});
    if (!added)
      return added.takeError();
    added_.accept(question.word);
    return llvm::Error::success();
  }

  const Selection &selection_;
  Console &console_;
  llvm::raw_ostream &out_;
  std::vector<project::CheckedFile> files_;
  spell::UserWords added_;
  std::set<std::string> ignored_;
  /// Each identifier and misspelled word in it is asked about once.
  std::set<std::pair<std::string, std::string>> askedNames_;
  size_t corrected_ = 0;
  bool quit_ = false;
};

} // namespace

size_t askAboutFindings(const Selection &selection, Console &console) {
  return Interview(selection, console).run();
}

} // namespace spelld::cli
