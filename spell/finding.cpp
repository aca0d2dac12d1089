#include "spell/finding.h"

namespace spelld::spell {
namespace {

std::string inQuotes(std::string_view text) {
  size_t first = text.find_first_not_of(" \t");
  if (first != std::string_view::npos)
    text = text.substr(first, text.find_last_not_of(" \t") + 1 - first);
  return std::string("'").append(text).append("'");
}

std::string problemOf(const Finding &finding, const std::string &word) {
  if (finding.forbidden)
    return word + " is forbidden here";
  switch (finding.rule) {
  case Rule::Spelling:
    return (finding.confidence == Confidence::Possible ? "Unknown word " : "Misspelled word ") +
           word;
  case Rule::RepeatedWord:
    return "One word too many at " + word;
  case Rule::Article:
    return "Wrong article " + word;
  case Rule::Participle:
    return word + " should be a participle";
  case Rule::Confusion:
    return word + " does not fit here";
  }
  return word;
}

} // namespace

std::string_view nameOf(Rule rule) {
  constexpr std::array kNames = {"spelling", "repeated-word", "article", "participle", "confusion"};
  return kNames[static_cast<size_t>(rule)];
}

std::string_view nameOf(Confidence confidence) {
  constexpr std::array kNames = {"possible", "likely", "certain"};
  return kNames[static_cast<size_t>(confidence)];
}

std::string_view nameOf(Context context) {
  constexpr std::array kNames = {"comment", "string", "identifier", "prose"};
  return kNames[static_cast<size_t>(context)];
}

std::string describe(const Finding &finding, std::string_view text) {
  std::string sentence = problemOf(finding, inQuotes(finding.textIn(text)));
  if (!finding.suggestions.empty() && !finding.suggestions.front().empty())
    sentence += "; did you mean " + inQuotes(finding.suggestions.front()) + "?";
  return sentence;
}

} // namespace spelld::spell
