#include "server/config/plan_file.h"

#include "spell/lexicon/user_words.h"
#include "support/lines.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringMap.h>
#include <llvm/Support/JSON.h>

#include <algorithm>
#include <optional>

namespace spelld::config {
namespace {

using llvm::StringRef;
using Action = Decision::Action;

constexpr llvm::StringLiteral kHeader = "# Made by: spelld plan";
constexpr llvm::StringLiteral kArrow = "->";
/// In the order of `Decision::Action`.
constexpr llvm::StringLiteral kActions[] = {"fix", "accept", "skip"};

bool isControl(char byte) { return static_cast<unsigned char>(byte) < ' ' || byte == '\x7F'; }

std::string inJsonQuotes(StringRef text) {
  std::string result;
  llvm::raw_string_ostream(result) << llvm::json::Value(llvm::json::fixUTF8(text));
  return result;
}

/// In quotes only if it would not be read back as it is.
std::string formatText(StringRef text) {
  const bool isPlain = !text.empty() && text.trim() == text && !text.contains(kArrow) &&
                       text.find_first_of("\"#") == StringRef::npos &&
                       llvm::none_of(text, isControl);
  return isPlain ? text.str() : inJsonQuotes(text);
}

/// Takes a JSON string off the front of `rest`.
std::optional<std::string> takeQuoted(StringRef &rest) {
  size_t end = 1;
  while (end < rest.size() && rest[end] != '"')
    end += rest[end] == '\\' ? 2 : 1;
  const auto value = llvm::expectedToOptional(llvm::json::parse(rest.take_front(end + 1)));
  rest = rest.substr(end + 1).ltrim();
  return value ? std::optional(value->getAsString()->str()) : std::nullopt;
}

/// Takes a word or a correction off the front of `rest`. Gives nothing if none is there.
std::optional<std::string> takeText(StringRef &rest) {
  rest = rest.ltrim();
  if (rest.starts_with("\""))
    return takeQuoted(rest);
  const size_t end =
      rest.starts_with("#") ? 0 : std::min({rest.find(kArrow), rest.find(" #"), rest.find("\t#")});
  const StringRef text = rest.take_front(end).trim();
  rest = rest.substr(end).ltrim();
  return text.empty() ? std::nullopt : std::optional(text.str());
}

std::vector<std::string> parseArguments(StringRef rest) {
  std::vector<std::string> arguments;
  while (!(rest = rest.ltrim()).empty()) {
    if (rest.starts_with("\"")) {
      arguments.push_back(takeQuoted(rest).value_or(""));
    } else {
      arguments.push_back(rest.take_until(llvm::isSpace).str());
      rest = rest.drop_until(llvm::isSpace);
    }
  }
  return arguments;
}

class Parser {
public:
  PlanFile run(std::string_view text) && {
    for (const StringRef untrimmed : linesOf(text)) {
      ++lineNumber_;
      StringRef line = untrimmed.trim();
      if (lineNumber_ == 1 && line.consume_front(kHeader))
        plan_.arguments = parseArguments(line);
      else if (line.consume_front("#"))
        noteProposal(line);
      else if (const auto problem = line.empty() ? std::nullopt : readDecision(line))
        plan_.errors.push_back({lineNumber_, *problem});
    }
    return std::move(plan_);
  }

private:
  void noteProposal(StringRef comment) {
    if (!comment.ends_with(")"))
      return;
    comment = comment.rsplit('(').first;
    const std::optional<std::string> word = takeText(comment);
    if (word && comment.consume_front(kArrow))
      if (std::optional<std::string> correction = takeText(comment))
        proposals_.try_emplace(*word, std::move(*correction));
  }

  /// Gives the problem with the line, if it has one.
  std::optional<std::string> readDecision(StringRef rest) {
    if (!llvm::json::isUTF8(rest))
      return "the line is not UTF-8";
    const StringRef verb = rest.take_until(llvm::isSpace);
    const auto *action = llvm::find(kActions, verb);
    if (action == std::end(kActions))
      return "expected `fix`, `accept` or `skip`, not '" + verb.str() + "'";
    rest = rest.drop_front(verb.size());
    const std::optional<std::string> word = takeText(rest);
    if (!word || word->empty())
      return "expected a word after `" + verb.str() + "`";
    Decision decision{static_cast<Action>(action - kActions), *word, "", lineNumber_};

    // The arrow may stay when `fix` is changed to another action.
    std::optional<std::string> correction;
    if (rest.consume_front(kArrow))
      correction = takeText(rest);
    else if (const auto proposal = proposals_.find(*word); proposal != proposals_.end())
      correction = proposal->second;
    if (!rest.empty() && !rest.starts_with("#"))
      return "unexpected '" + rest.str() + "' at the end of the line";
    if (decision.action == Action::Fix) {
      if (!correction)
        return "expected `fix WORD -> CORRECTION`";
      if (*correction == *word)
        return "the correction is the word itself; use `skip` or `accept`";
      if (llvm::any_of(*correction, isControl))
        return "the correction holds a line break or another control character";
      decision.correction = *correction;
    }
    const auto [first, isNew] = lines_.try_emplace(spell::UserWords::keyOf(*word), lineNumber_);
    if (!isNew)
      return "line " + std::to_string(first->second) + " is about '" + *word + "' too";
    plan_.decisions.push_back(std::move(decision));
    return std::nullopt;
  }

  PlanFile plan_;
  unsigned lineNumber_ = 0;
  /// The corrections that the comments so far have named, by word.
  llvm::StringMap<std::string> proposals_;
  /// The line of each word's decision.
  llvm::StringMap<unsigned> lines_;
};

} // namespace

PlanFile parsePlanFile(std::string_view text) { return Parser().run(text); }

bool isPlanFile(std::string_view head) {
  if (StringRef(head).starts_with(kHeader))
    return true;
  // One that was written by hand, or has lost its first line. The last line may be cut short.
  constexpr size_t kHeadBytes = 4096;
  if (head.size() >= kHeadBytes)
    head = head.substr(0, head.rfind('\n', kHeadBytes - 1) + 1);
  bool hasFix = false;
  // This is asked of every file, and nearly all are told by their first line.
  for (LineRange at = lineAround(head, 0); at.begin < head.size(); at = lineAfter(head, at)) {
    const StringRef line = StringRef(at.textIn(head)).trim();
    if (line.starts_with("fix ") && line.contains(kArrow))
      hasFix = true;
    else if (!line.empty() && !line.starts_with("#") &&
             !llvm::is_contained(kActions, line.split(' ').first))
      return false;
  }
  return hasFix;
}

std::string formatPlanHeader(const std::vector<std::string> &arguments) {
  std::string line = kHeader.str();
  for (const StringRef argument : arguments)
    line += " " + (argument.contains(' ') ? inJsonQuotes(argument) : formatText(argument));
  return line;
}

std::string formatDecision(const Decision &decision) {
  const std::string start =
      kActions[static_cast<size_t>(decision.action)].str() + " " + formatText(decision.word);
  return decision.action == Action::Fix ? start + " -> " + formatText(decision.correction) : start;
}

std::string formatProposal(std::string_view word, std::string_view correction,
                           std::string_view remark) {
  return "# " + formatText(word) + " -> " + formatText(correction) + " (" + std::string(remark) +
         ")";
}

} // namespace spelld::config
