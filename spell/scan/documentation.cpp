#include "spell/scan/documentation.h"

#include "spell/words/splitter.h"

#include <algorithm>

namespace spelld::spell {
namespace {

constexpr size_t kNowhere = std::string_view::npos;

/// The commands that are long and common enough for a near miss to be a slip, commonest first.
constexpr std::string_view kCommands[] = {
    "param",       "return",   "returns",   "brief",     "throws",     "author",     "deprecated",
    "example",     "since",    "version",   "exception", "details",    "remarks",    "warning",
    "private",     "public",   "protected", "property",  "template",   "typedef",    "override",
    "inheritdoc",  "internal", "ingroup",   "defgroup",  "addtogroup", "copyright",  "description",
    "constructor", "function", "method",    "default",   "extends",    "implements", "namespace",
    "memberof",    "static",   "callback",  "summary",   "raises",     "yields",     "attention"};
/// Real commands that are one slip from one of those.
constexpr std::string_view kOtherCommands[] = {"tparam", "params", "inheritsdoc", "typedefs"};

bool isNameByte(char byte) {
  return (byte >= 'a' && byte <= 'z') || isUpper(byte) || (byte >= '0' && byte <= '9') ||
         byte == '_';
}

size_t endOfName(std::string_view text, size_t at) {
  while (at < text.size() && isNameByte(text[at]))
    ++at;
  return at;
}

void checkCommand(std::string_view command, uint32_t begin, const Options &options, Scan &scan) {
  constexpr size_t kShortestCommand = 4;
  if (command.size() < kShortestCommand || std::ranges::count(kCommands, command) > 0 ||
      !std::ranges::all_of(command, [](char byte) { return byte >= 'a' && byte <= 'z'; }))
    return;
  const WordId id = findWord(command);
  if (isTrusted(id) || entryOf(id).english || std::ranges::count(kOtherCommands, command) > 0)
    return;
  const auto *meant = std::ranges::find_if(
      kCommands, [&](std::string_view known) { return isOneSlipApart(command, known); });
  // A letter before a command makes another one, as in `\tparam` or the escape in `\nreturn`.
  if (meant == std::end(kCommands) || (command.substr(1) == *meant && command[0] != command[1]) ||
      options.words.accepts(command, command))
    return;
  const auto end = static_cast<uint32_t>(begin + command.size());
  scan.findings.push_back({.begin = begin,
                           .end = end,
                           .nameBegin = begin,
                           .nameEnd = end,
                           .context = Context::Comment,
                           .suggestions = {std::string(*meant)}});
}

/// Where the name starts in `line`, whose `param` ends at `at`. A type may come before the name:
/// `@param {Type} name`, `@param Type $name`, `:param Type name:`.
size_t startOfParameter(std::string_view line, size_t at) {
  if (line.front() == ':') {
    const size_t colon = line.find(':', at);
    return colon == kNowhere ? kNowhere : line.find_last_of(" *", colon) + 1;
  }
  if (line.substr(at).starts_with('['))
    at = line.find(' ', at);
  at = line.find_first_not_of(" \t", at);
  if (at == kNowhere)
    return kNowhere;
  if (line[at] == '{')
    return line.find_first_not_of("} \t[", line.find("} ", at));
  const size_t next = line.find_first_not_of(" \t&", line.find(' ', at));
  if (next != kNowhere && line[next] == '$')
    at = next;
  return line[at] == '$' ? at + 1 : at;
}

void noteParameter(std::string_view text, uint32_t begin, const Options &options, Scan &scan) {
  constexpr size_t kShortestName = 4;
  const auto end = static_cast<uint32_t>(endOfName(text, begin));
  if (end - begin < kShortestName || isTrusted(findWord(text.substr(begin, end - begin))))
    return;
  std::vector<Word> words;
  splitWords(text, {.begin = begin, .end = end, .context = Context::Identifier}, words);
  for (Word word : words) {
    word.nameBegin = begin;
    word.nameEnd = end;
    const std::string_view written = text.substr(word.begin, word.end - word.begin);
    if (!isTrusted(findWord(written)) &&
        !options.words.accepts(written, text.substr(begin, end - begin)))
      scan.documentedParameters.push_back({word, suspectKey(written)});
  }
}

/// From the first opening parenthesis of `text` to the one that closes it.
std::string_view parametersIn(std::string_view text) {
  const size_t open = text.find('(');
  int depth = 0;
  for (size_t at = open; at < text.size(); ++at)
    if (depth += (text[at] == '(') - (text[at] == ')'); depth == 0)
      return text.substr(open, at - open);
  return {};
}

/// The offset of the first line after that of `at` that is neither comment nor annotation.
size_t startOfCode(std::string_view text, size_t at) {
  while (at = text.find_first_not_of(" \t\r\n", text.find('\n', at)), at != kNowhere)
    if (std::string_view("/*#@\\-").find(text[at]) == kNowhere)
      return at;
  return text.size();
}

} // namespace

void scanDocumentation(std::string_view text, const Span &comment, const Options &options,
                       Scan &scan) {
  uint32_t begin = comment.begin;
  while (begin < comment.end && text[begin] == ' ')
    ++begin;
  const std::string_view line = text.substr(begin, comment.end - begin);
  if (line.empty() || (line[0] != '@' && line[0] != '\\' && line[0] != ':'))
    return;
  const size_t end = endOfName(line, 1);
  const std::string_view command = line.substr(1, end - 1);
  if (command != "param") {
    if (end == line.size() || std::string_view(" \t:[").find(line[end]) != kNowhere)
      checkCommand(command, begin + 1, options, scan);
  } else if (const size_t name = startOfParameter(line, end); name < line.size()) {
    noteParameter(text.substr(0, comment.end), begin + name, options, scan);
  }
}

std::string_view parameterMeantAt(std::string_view text, uint32_t begin, uint32_t end) {
  constexpr size_t kFarthestSignature = 3000;
  const std::string_view name = text.substr(begin, end - begin);
  const size_t start = begin - std::min<size_t>(begin, kFarthestSignature);
  const std::string_view near = text.substr(start, begin - start + kFarthestSignature);
  const size_t at = begin - start;

  // A docstring follows its signature, and any other comment comes before it.
  const size_t lineStart = near.find_first_not_of(" \t", near.rfind('\n', at) + 1);
  const bool isDocstring = std::string_view(":@\"'").find(near[lineStart]) != kNowhere;
  const size_t signature = isDocstring ? near.rfind("def ", at) : startOfCode(near, at);
  if (signature == kNowhere)
    return {};
  const std::string_view parameters = parametersIn(near.substr(signature));
  if (parameters.empty() || findName(parameters, name) != kNowhere)
    return {};

  const size_t parametersEnd = parameters.data() + parameters.size() - near.data();
  const size_t commentBegin = isDocstring ? parametersEnd : near.find_last_of(";}", at) + 1;
  const size_t commentEnd = isDocstring ? near.find("def ", at) : signature;
  const std::string_view comment = near.substr(commentBegin, commentEnd - commentBegin);
  for (size_t from = 0; from < parameters.size(); from = endOfName(parameters, from) + 1) {
    const std::string_view other = parameters.substr(from, endOfName(parameters, from) - from);
    if (isOneSlipApart(name, other) && asciiLowered(name) != asciiLowered(other) &&
        findName(comment, "param " + std::string(other)) == kNowhere)
      return other;
  }
  return {};
}

bool isOneSlipApart(std::string_view first, std::string_view second) {
  const size_t same = std::ranges::mismatch(first, second).in1 - first.begin();
  first.remove_prefix(same);
  second.remove_prefix(same);
  if (first.empty() || second.empty())
    return first.size() + second.size() == 1;
  const bool isSwap = first.size() > 1 && second.size() > 1 && first[0] == second[1] &&
                      first[1] == second[0] && first.substr(2) == second.substr(2);
  return isSwap || first.substr(1) == second.substr(1) || first.substr(1) == second ||
         first == second.substr(1);
}

size_t findName(std::string_view text, std::string_view name, size_t from) {
  for (size_t at = text.find(name, from); at != kNowhere; at = text.find(name, at + 1))
    if ((at == 0 || !isNameByte(text[at - 1])) &&
        endOfName(text, at + name.size()) == at + name.size())
      return at;
  return kNowhere;
}

} // namespace spelld::spell
