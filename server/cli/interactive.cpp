// A script that pipes its answers cannot see the questions. So the findings come in the order of
// the report, and nothing is asked about a plan's doubts. They refuse the change, and the answers
// that follow go to the same findings as if it had been made.
//
// word_by_word.cpp has the dialogue on a terminal.
#include "server/cli/interactive.h"

#include "server/cli/mistakes.h"
#include "server/cli/open_findings.h"
#include "server/cli/printable.h"
#include "server/cli/report.h"
#include "server/cli/word_by_word.h"
#include "server/config/word_file.h"
#include "server/platform/environment.h"
#include "server/platform/standard_streams.h"
#include "spell/syntax/escaping.h"

#include <llvm/ADT/STLExtras.h>

#include <cstdio>

namespace spelld::cli {
namespace {

using platform::AbsolutePath;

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

  bool mayAddWord() const { return mayBeAccepted(finding); }
};

/// Whether the same finding needs another answer.
enum class Next { NextFinding, AskAgain };

class PipedInterview {
public:
  PipedInterview(OpenFindings &open, const Selection &selection, llvm::raw_ostream &out)
      : open_(open), selection_(selection), out_(out) {}

  size_t run() {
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
    for (project::CheckedFile &file : open_.files()) {
      while (!quit_) {
        const auto next = std::ranges::find_if(file.findings, isWanted);
        if (next == file.findings.end())
          break;
        const spell::Finding finding = std::move(*next);
        file.findings.erase(next);
        Question question{file, finding, std::string(finding.textIn(file.file.text)),
                          std::string(finding.nameIn(file.file.text))};
        // The answer about an import or an identifier may have renamed the file already.
        if (!isSettled(question) && !wasRenamed(file, finding))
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

  void ask(Question &question) {
    addSlowSuggestions(question.file, question.finding);
    if (question.finding.context == spell::Context::Identifier && !question.finding.meansOtherName)
      askedNames_.emplace(question.name, question.word);
    question.correction.emplace(question.file, question.finding, selection_);
    show(question);
    while (obey(question, readAnswer()) == Next::AskAgain) {
    }
    out_ << '\n';
  }

  std::string readAnswer() {
    (out_ << "> ").flush();
    std::string answer = readLine().value_or("q");
    out_ << printable(answer) << '\n';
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
    return plan.doubts.empty() ? apply(question, plan) : refuseDoubts(question, plan);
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
    const size_t before = open_.count();
    if (llvm::Error error = open_.apply(plan, question.file.path, &*question.correction))
      return notDone(llvm::toString(std::move(error)));
    corrected_ += 1 + before - open_.count();
    showRenamed(plan, question.correction->isRename(), out_);
    return Next::NextFinding;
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

  OpenFindings &open_;
  const Selection &selection_;
  llvm::raw_ostream &out_;
  spell::UserWords addedWords_;
  std::set<std::string> skippedWords_;
  /// Each is a name and a misspelled word in it. An identifier is asked about once.
  std::set<std::pair<std::string, std::string>> askedNames_;
  std::set<std::pair<std::string, std::string>> refusedRenames_;
  size_t corrected_ = 0;
  bool quit_ = false;
};

} // namespace

size_t askAboutFindings(Selection &selection, ChangedTexts &changed, Console &console) {
  OpenFindings open(selection, changed, console);
  if (platform::isTerminal(platform::StandardStream::Input))
    return askWordByWord(open, selection, console.out());
  return PipedInterview(open, selection, console.out()).run();
}

} // namespace spelld::cli
