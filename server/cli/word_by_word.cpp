// Each question is about the first open finding of the current word. An answer takes findings off
// the open ones, and the next question is worked out afresh from those that remain. So undoing an
// answer only has to put them back.
#include "server/cli/word_by_word.h"

#include "server/cli/key_prompt.h"
#include "server/cli/mistakes.h"
#include "server/cli/printable.h"
#include "server/cli/report.h"
#include "server/cli/undo_history.h"
#include "server/platform/environment.h"
#include "spell/syntax/escaping.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Format.h>

#include <algorithm>
#include <set>

namespace spelld::cli {
namespace {

using Colors = llvm::raw_ostream::Colors;

constexpr uint32_t kLinesAround = 2;
constexpr size_t kMostUsesShown = 8;

/// Prints the finding's line with a caret under the word, and the lines around it.
void showLines(const FindingInFile &found, llvm::raw_ostream &out) {
  constexpr unsigned kGutterCells = 5;
  const std::string &text = found.file->file.text;
  const LineTable lines(text);
  const uint32_t own = lines.lineAt(found.finding->begin);
  const uint32_t end = std::min(own + kLinesAround + 1, lines.lineCount());
  for (uint32_t line = own - std::min(own, kLinesAround); line < end; ++line) {
    const uint32_t start = lines.lineStart(line);
    if (start == text.size())
      break;
    out << llvm::format_decimal(line + 1, kGutterCells) << " | ";
    if (line != own) {
      out << Excerpt(text, start, start).after << '\n';
      continue;
    }
    const Excerpt excerpt(text, found.finding->begin, found.finding->end);
    std::string caret = "^";
    caret.resize(std::max<size_t>(displayWidth(excerpt.marked), 1), '~');
    (out << excerpt << '\n').indent(kGutterCells) << " | ";
    out.indent(displayWidth(excerpt.before)).changeColor(Colors::GREEN, /*Bold=*/true) << caret;
    out.resetColor() << '\n';
  }
}

std::string inQuotes(std::string_view text) { return "'" + printable(text) + "'"; }

class WordByWord {
public:
  WordByWord(OpenFindings &open, const Selection &selection, llvm::raw_ostream &out)
      : open_(open), selection_(selection), out_(out), prompt_(out), history_(open) {}

  size_t run() {
    for (const Mistake &mistake : groupMistakes(open_.files()))
      keys_.push_back(mistake.key);
    while (!quit_ && (findNextWord() || offerLastUndo()))
      if (!mistake_.findings.empty())
        ask();
    return history_.corrected();
  }

private:
  /// A correction, and the spelling of the word that it was chosen for.
  struct Choice {
    std::string word;
    std::string correction;
  };
  /// Whether the screen still shows what the next key is about.
  enum class Next { NewQuestion, SameQuestion };

  bool findNextWord() {
    const std::vector<Mistake> mistakes = groupMistakes(open_.files());
    wordsLeft_ = mistakes.size();
    for (; word_ < keys_.size(); ++word_) {
      const auto found = std::ranges::find(mistakes, keys_[word_], &Mistake::key);
      if (found != mistakes.end()) {
        mistake_ = *found;
        return true;
      }
    }
    mistake_ = {};
    return false;
  }

  /// The last answer is as easily a slip of the finger as any other.
  bool offerLastUndo() {
    if (!history_.canUndo())
      return false;
    out_ << "\nThat was the last word.\n  [u] undo  [q] quit\n";
    if (prompt_.readKey() != 'u')
      return false;
    undo();
    return true;
  }

  void ask() {
    // An answer moves or removes the open findings, so the question keeps its own copy.
    finding_ = *mistake_.findings.front().finding;
    here_ = {mistake_.findings.front().file, &finding_};
    addSlowSuggestions(*here_.file, finding_);
    correction_.emplace(*here_.file, finding_, selection_);
    show();
    for (Next next = Next::SameQuestion; next == Next::SameQuestion;) {
      const char key = prompt_.readKey().value_or('q');
      if (key == 'u' && history_.canUndo())
        return undo();
      history_.beginAnswer(word_);
      next = obey(key);
      history_.endAnswer();
    }
  }

  /// What `e` applies: the correction that was last made to this word, or else the first
  /// suggestion.
  std::optional<Choice> choiceForAll() const {
    if (const auto last = lastChoices_.find(word_); last != lastChoices_.end())
      return last->second;
    if (finding_.suggestions.empty())
      return std::nullopt;
    return Choice{std::string(here_.word()), here_.suggestion(0)};
  }

  void show() {
    (out_ << '\n').changeColor(Colors::CYAN, /*Bold=*/true)
        << "== " << inQuotes(here_.word()) << ": " << mistake_.describeCounts()
        << " == " << counted(wordsLeft_, "word") << " and " << counted(open_.count(), "finding")
        << " left";
    out_.resetColor() << '\n';
    const bool isPath = finding_.context == spell::Context::Path;
    Report::create(isPath ? "rich" : "brief", out_)
        ->print({*here_.file, finding_, platform::shownPath(here_.file->path),
                 PositionFinder(here_.file->file.text).at(finding_.begin)});
    if (!isPath)
      showLines(here_, out_);
    correction_->showReach(out_, kMostUsesShown);

    out_ << "  Here:";
    for (const auto [index, suggestion] : llvm::enumerate(finding_.suggestions))
      out_ << "  [" << index + 1 << "] "
           << (suggestion.empty() ? "(delete)" : printable(suggestion));
    out_ << "  [r] replace  [s] skip\n  Everywhere:";
    if (const std::optional<Choice> choice = choiceForAll())
      out_ << "  [e] " << (choice->correction.empty() ? "(delete)" : printable(choice->correction));
    out_ << (mayBeAccepted(finding_) ? "  [a] add word" : "") << "  [i] skip\n"
         << (history_.canUndo() ? "  [u] undo" : "") << "  [q] quit\n";
  }

  Next notDone(const std::string &reason) {
    // Keys that were typed ahead were meant for the next question.
    prompt_.discardTypedAhead();
    out_ << "Not done: " << printable(reason) << ".\n";
    return Next::SameQuestion;
  }

  Next obey(char key) {
    if (const size_t index = key - '1'; index < finding_.suggestions.size())
      return fixHere(finding_.suggestions[index], here_.suggestion(index));
    if (key == 'r')
      return fixHereAsTyped();
    if (const std::optional<Choice> choice = choiceForAll(); choice && key == 'e')
      return fixEverywhere(*choice);
    if (key == 'a' && mayBeAccepted(finding_))
      return addWord();
    if (key == 's')
      skipHere();
    else if (key == 'i')
      close([&](const FindingInFile &found) { return found.key() == mistake_.key; });
    else if (key == 'q')
      quit_ = true;
    else
      return notDone("press one of the keys in brackets");
    return Next::NewQuestion;
  }

  void close(llvm::function_ref<bool(const FindingInFile &)> isSettled) {
    for (project::CheckedFile &file : open_.files())
      std::erase_if(file.findings,
                    [&](const spell::Finding &finding) { return isSettled({&file, &finding}); });
  }

  /// A name is renamed at all its uses or at none, so it is asked about once.
  void skipHere() {
    close([&](const FindingInFile &found) {
      if (found.finding->context != finding_.context || found.key() != mistake_.key ||
          found.name() != here_.name())
        return false;
      return (finding_.context == spell::Context::Identifier && correction_->isRename()) ||
             (found.file == here_.file && found.finding->begin == finding_.begin);
    });
  }

  Next addWord() {
    const std::string word(here_.word());
    if (llvm::Error error = history_.accept(word, here_.file->path))
      return notDone(llvm::toString(std::move(error)));
    spell::UserWords added;
    added.accept(word);
    close([&](const FindingInFile &found) {
      return mayBeAccepted(*found.finding) && added.accepts(found.word(), found.name());
    });
    return Next::NewQuestion;
  }

  Next fixHereAsTyped() {
    const std::string typed = prompt_.readLine("Replace with: ");
    if (typed.empty())
      return notDone("nothing was typed");
    const std::string &text = here_.file->file.text;
    const std::optional<std::string> escaped = spell::escapeForString(
        typed, text, finding_.begin, spell::languageOf(here_.file->path.string(), text));
    return escaped ? fixHere(*escaped, typed) : notDone("this string cannot hold that text");
  }

  Next fixHere(const std::string &replacement, const std::string &unescaped) {
    const change::Plan plan = correction_->plan(replacement);
    if (plan.refusal)
      return notDone(plan.refusal->reason);
    if (const auto path = correction_->findUnseenChange(plan)) {
      notDone(platform::shownPath(*path) + ": the file has changed since it was read");
      return Next::NewQuestion;
    }
    if (!plan.doubts.empty() && !agreesTo(plan))
      return notDone("nothing was changed");
    Choice choice{std::string(here_.word()), unescaped};
    if (llvm::Error error = history_.apply(plan, here_.file->path, &*correction_))
      return notDone(llvm::toString(std::move(error)));
    lastChoices_[word_] = std::move(choice);
    showRenamed(plan, correction_->isRename(), out_);
    return Next::NewQuestion;
  }

  bool agreesTo(const change::Plan &plan) {
    for (const std::string &line : plan.describeDoubts())
      out_ << printableLine(line) << '\n';
    return prompt_.confirm("Change it anyway? [y/N] ");
  }

  Next fixEverywhere(const Choice &choice) {
    Corrections corrections;
    corrections.add(mistake_, choice.word, choice.correction);
    const auto settle = [&](const change::ChosenFix &, const change::Plan &plan) {
      return agreesTo(plan) ? std::nullopt : std::optional<std::string>("You kept that name");
    };
    const change::ChosenPlans chosen = corrections.plan(selection_, settle);
    std::set<std::string_view> reasons;
    for (const auto &[fix, reason] : chosen.left)
      if (reasons.insert(reason).second)
        out_ << placeOf({fix.file, fix.finding}) << ": not fixed. " << printable(reason) << ".\n";
    const size_t before = open_.count();
    for (const change::Plan &plan : chosen.plans) {
      if (llvm::Error error = history_.apply(plan, here_.file->path))
        notDone(llvm::toString(std::move(error)));
      else
        showRenamed(plan, /*isRename=*/false, out_);
    }
    out_ << "Fixed " << counted(before - open_.count(), "finding") << ".\n";
    if (!chosen.left.empty())
      prompt_.discardTypedAhead();
    return Next::NewQuestion;
  }

  void undo() {
    llvm::Expected<size_t> word = history_.undo();
    if (!word) {
      notDone(llvm::toString(word.takeError()));
      return;
    }
    word_ = *word;
    lastChoices_.erase(word_);
    out_ << "Undone.\n";
  }

  OpenFindings &open_;
  const Selection &selection_;
  llvm::raw_ostream &out_;
  KeyPrompt prompt_;
  UndoHistory history_;
  /// The words, in the order in which they are asked about, and the number of the current one.
  std::vector<std::string> keys_;
  size_t word_ = 0;
  size_t wordsLeft_ = 0;
  /// By the word's number.
  std::map<size_t, Choice> lastChoices_;
  bool quit_ = false;

  /// The current question.
  Mistake mistake_;
  spell::Finding finding_;
  FindingInFile here_;
  std::optional<Correction> correction_;
};

} // namespace

size_t askWordByWord(OpenFindings &open, const Selection &selection, llvm::raw_ostream &out) {
  return WordByWord(open, selection, out).run();
}

} // namespace spelld::cli
