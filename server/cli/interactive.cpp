// Answers may be piped, and a script that pipes them cannot see the questions. So a plan's doubts
// are asked on a terminal only. With piped answers they refuse the change, and the answers that
// follow go to the same findings as if it had been made.
#include "server/cli/interactive.h"

#include "server/change/apply.h"
#include "server/cli/correction.h"
#include "server/cli/fix_run.h"
#include "server/cli/printable.h"
#include "server/cli/report.h"
#include "server/cli/selection.h"
#include "server/config/dictionaries.h"
#include "server/config/word_file.h"
#include "server/platform/environment.h"
#include "server/platform/file_system.h"
#include "server/platform/standard_streams.h"
#include "spell/checker.h"
#include "spell/syntax/escaping.h"

#include <llvm/ADT/STLExtras.h>

#include <cstdio>

namespace spelld::cli {
namespace {

using platform::AbsolutePath;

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
  /// The identifier or other name that the word is part of.
  std::string name;
  std::optional<Correction> correction;

  bool mayAddWord() const { return finding.rule == spell::Rule::Spelling && !finding.forbidden; }
};

/// Whether the same finding needs another answer.
enum class Next { NextFinding, AskAgain };

void addSlowSuggestions(Question &question) {
  std::vector<std::string> &suggestions = question.finding.suggestions;
  const spell::Options &options = question.file.settings->options;
  const bool mayLackTheRightOne = suggestions.empty() || !options.textDictionaries.empty() ||
                                  question.finding.confidence == spell::Confidence::Possible;
  if (question.mayAddWord() && mayLackTheRightOne)
    llvm::append_range(suggestions,
                       spell::moreSuggestions(question.finding, question.file.file.text, options,
                                              config::bundledEnglish()));
  suggestions.resize(std::min(suggestions.size(), kMaxChoices));
}

class Interview {
public:
  Interview(Selection &selection, Console &console)
      : selection_(selection), console_(console), out_(console.out()),
        isOnTerminal_(platform::isTerminal(platform::StandardStream::Input)) {}

  size_t run() {
    checkSelection(selection_, console_, [&](project::CheckedFile file) {
      if (file.settings->allowsFixes)
        files_.push_back(std::move(file));
    });
    // Paths are asked about last, since an answer about the text may rename a file too.
    askAbout(/*paths=*/false);
    askAbout(/*paths=*/true);
    return corrected_;
  }

private:
  void askAbout(bool paths) {
    const auto isWanted = [&](const spell::Finding &finding) {
      return (finding.context == spell::Context::Path) == paths;
    };
    // A file's findings are those not yet asked about. They follow each edit to its text.
    for (project::CheckedFile &file : files_) {
      while (!quit_) {
        const auto next = std::ranges::find_if(file.findings, isWanted);
        if (next == file.findings.end())
          break;
        const spell::Finding finding = *next;
        file.findings.erase(next);
        Question question{file, finding, std::string(finding.textIn(file.file.text)),
                          std::string(finding.nameIn(file.file.text))};
        if (!isSettled(question) && !wasRenamed(question))
          ask(question);
      }
    }
  }

  bool isSettled(const Question &question) const {
    const std::pair key(question.name, question.word);
    return skippedWords_.contains(question.word) || refusedRenames_.contains(key) ||
           (question.mayAddWord() && addedWords_.accepts(question.word, question.name)) ||
           (question.finding.context == spell::Context::Identifier && askedNames_.contains(key));
  }

  /// The answer about an import or an identifier may have renamed the file already.
  static bool wasRenamed(const Question &question) {
    return question.finding.context == spell::Context::Path &&
           (question.file.path.string() + "/").find("/" + question.name + "/") == std::string::npos;
  }

  void ask(Question &question) {
    addSlowSuggestions(question);
    if (question.finding.context == spell::Context::Identifier && !question.finding.meansOtherName)
      askedNames_.emplace(question.name, question.word);
    question.correction.emplace(question.file, question.finding, selection_);
    show(question);
    while (obey(question, prompt("> ").value_or("q")) == Next::AskAgain) {
    }
    out_ << '\n';
  }

  /// Gives nothing at the end of the input.
  std::optional<std::string> prompt(const char *text) {
    out_ << text;
    out_.flush();
    std::optional<std::string> answer = readLine();
    if (!isOnTerminal_ || std::feof(stdin))
      out_ << printable(answer.value_or("q")) << '\n';
    return answer;
  }

  void show(const Question &question) {
    const Position position = PositionFinder(question.file.file.text).at(question.finding.begin);
    Report::create("rich", out_)
        ->print(
            {question.file, question.finding, platform::shownPath(question.file.path), position});
    question.correction->showReach(out_);
    for (const auto [index, suggestion] : llvm::enumerate(question.finding.suggestions))
      out_ << "  [" << index + 1 << "] "
           << (suggestion.empty() ? "(delete)" : printable(suggestion));
    out_ << (question.finding.suggestions.empty() ? "" : "\n") << "  [r TEXT] replace"
         << (question.mayAddWord() ? "  [a] add word" : "")
         << "  [s] skip  [i] skip everywhere  [q] quit\n";
  }

  Next notDone(const std::string &reason, Next next = Next::AskAgain) {
    out_ << "Not done: " << printable(reason) << ".\n";
    return next;
  }

  Next obey(Question &question, llvm::StringRef answer) {
    const std::vector<std::string> &suggestions = question.finding.suggestions;
    if (size_t choice = 0; !answer.getAsInteger(10, choice) && choice - 1 < suggestions.size())
      return correct(question, suggestions[choice - 1]);
    if (answer.consume_front("r "))
      return correctAsTyped(question, answer.trim().str());
    if (answer == "a" && question.mayAddWord())
      return addWord(question);
    if (answer == "i")
      skippedWords_.insert(question.word);
    else if (answer == "q")
      quit_ = true;
    else if (!answer.empty() && answer != "s")
      return notDone("answer with one of the keys in brackets");
    return Next::NextFinding;
  }

  /// A finding's own suggestions are escaped already.
  Next correctAsTyped(Question &question, const std::string &typed) {
    const std::string &text = question.file.file.text;
    const std::optional<std::string> escaped = spell::escapeForString(
        typed, text, question.finding.begin, spell::languageOf(question.file.path.string(), text));
    return escaped ? correct(question, *escaped) : notDone("this string cannot hold that text");
  }

  Next correct(Question &question, const std::string &replacement) {
    const Correction &correction = *question.correction;
    const change::Plan plan = correction.plan(replacement);
    if (plan.refusal)
      return plan.refusal->concernsNewName ? notDone(plan.refusal->reason)
                                           : giveUp(question, plan.refusal->reason);
    if (const std::optional<AbsolutePath> path = correction.findUnseenChange(plan)) {
      notDone(platform::shownPath(*path) + ": the file has changed since it was read");
      question.correction.emplace(question.file, question.finding, selection_);
      question.correction->showReach(out_);
      return Next::AskAgain;
    }
    for (const std::string &line : plan.describeDoubts())
      out_ << printableLine(line) << '\n';
    if (!plan.doubts.empty() && !isOnTerminal_)
      return refuseDoubts(question, plan);
    if (!plan.doubts.empty() && !userAgrees())
      return notDone("nothing was changed");
    return apply(question, plan);
  }

  bool userAgrees() {
    const std::string answer =
        llvm::StringRef(prompt("Change it anyway? [y/N] ").value_or("")).lower();
    return answer == "y" || answer == "yes";
  }

  Next refuseDoubts(const Question &question, const change::Plan &plan) {
    // Another new name may do, so the next answer is for the same finding.
    for (const change::Doubt &doubt : plan.doubts)
      if (doubt.kind == change::Doubt::Kind::NewNameInUse)
        return notDone("the new name is already in use in " + doubt.examples.front().file);
    return giveUp(question, "to change it anyway, answer on a terminal");
  }

  /// No other answer would fare better, here or, for a rename, at the name's other findings.
  Next giveUp(const Question &question, const std::string &reason) {
    if (question.correction->isRename())
      refusedRenames_.emplace(question.name, question.word);
    return notDone(reason, Next::NextFinding);
  }

  Next apply(const Question &question, const change::Plan &plan) {
    const Correction &correction = *question.correction;
    // Paths are compared and resolved first, while they all exist.
    std::vector<std::pair<project::CheckedFile *, std::vector<change::Edit>>> edited;
    for (const change::FileChange &change : plan.files)
      for (project::CheckedFile &file : files_)
        if (file.file.text == change.original.text && platform::isSameFile(file.path, change.path))
          edited.emplace_back(&file, correction.editsToWord(change));
    std::vector<std::string> selected = selection_.paths;
    for (std::string &typed : selected)
      if (const AbsolutePath path = platform::resolveTypedPath(typed);
          change::pathAfter(plan.moves, path) != path)
        typed = change::pathAfter(plan.moves, path).string();

    if (llvm::Error error = change::applyPlan(plan, journalFolderOf(question.file.path)))
      return notDone(llvm::toString(std::move(error)));
    ++corrected_;
    for (const auto &[file, edits] : edited)
      follow(*file, edits);
    for (project::CheckedFile &file : files_)
      file.path = change::pathAfter(plan.moves, file.path);
    selection_.paths = std::move(selected);
    if (correction.isRename())
      out_ << "Renamed in " << counted(plan.files.size(), "file") << ".\n";
    for (const change::Move &move : plan.moves)
      out_ << "Renamed " << printable(platform::shownPath(move.from)) << " to "
           << printable(move.to.fileName()) << ".\n";
    return Next::NextFinding;
  }

  void follow(project::CheckedFile &file, const std::vector<change::Edit> &edits) {
    file.file.text = change::applyEdits(file.file.text, edits);
    const size_t before = file.findings.size();
    change::followEdits(file.findings, edits);
    corrected_ += before - file.findings.size();
  }

  Next addWord(const Question &question) {
    const AbsolutePath root =
        config::findProjectRoot(question.file.path).value_or(platform::workingFolder());
    auto added = config::addWords(config::projectWordFile(root), {question.word});
    if (!added)
      return notDone(llvm::toString(added.takeError()));
    addedWords_.accept(question.word);
    return Next::NextFinding;
  }

  Selection &selection_;
  Console &console_;
  llvm::raw_ostream &out_;
  const bool isOnTerminal_;
  std::vector<project::CheckedFile> files_;
  spell::UserWords addedWords_;
  std::set<std::string> skippedWords_;
  /// Each is a name and a misspelled word in it. An identifier is asked about once.
  std::set<std::pair<std::string, std::string>> askedNames_;
  std::set<std::pair<std::string, std::string>> refusedRenames_;
  size_t corrected_ = 0;
  bool quit_ = false;
};

} // namespace

size_t askAboutFindings(Selection &selection, Console &console) {
  return Interview(selection, console).run();
}

} // namespace spelld::cli
