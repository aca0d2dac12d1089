#include "spell/rules/table.h"

#include "spell/rules/rule.h"
#include "support/assert.h"
#include "support/bytes.h"

#include <array>

namespace spelld::spell {

RuleCheck findRepeatedWords, findWrongArticles, findWrongSpacing, findMissingWords, findExtraWords,
    findMissingParticiples, findConfusions, findMiswrittenNames;

namespace {

/// Where the findings of two grammar rules overlap, the earlier row wins.
constexpr RuleRow kRows[] = {
    {"spelling", "A word is misspelled or forbidden", "Misspelled word {}", true, nullptr},
    {"repeated-word", "A word is written twice in a row", "One word too many at {}", true,
     findRepeatedWords},
    {"article", "An article does not fit the next word", "Wrong article {}", true,
     findWrongArticles},
    {"spacing", "A space is missing inside a phrase, or splits a word", "Wrong spacing in {}", true,
     findWrongSpacing},
    {"missing-word", "A small word is missing", "A word is missing before {}", true,
     findMissingWords},
    {"extra-word", "A small word is left over", "One word too many at {}", true, findExtraWords},
    {"participle", "A verb lacks its participle form", "{} should be a participle", true,
     findMissingParticiples},
    {"confusion", "A word is confused with a similar one", "{} does not fit here", true,
     findConfusions},
    {"name-case", "A well-known name has the wrong capitals", "{} has the wrong capitals", false,
     findMiswrittenNames},
};
static_assert(kRows[static_cast<size_t>(Rule::Spelling)].id == "spelling");

std::string inQuotes(std::string_view text) {
  return std::string("'").append(bytes::trimmed(text)).append("'");
}

std::string_view problemOf(const Finding &finding) {
  if (finding.forbidden)
    return "{} is forbidden here";
  if (finding.meansOtherName)
    return finding.context == Context::Identifier
               ? "Misspelled word {} in a name that the project does not declare"
               : "Misspelled word {} in a parameter that the signature does not have";
  if (finding.context == Context::Path)
    return "Misspelled word {} in the name of a file or folder";
  if (finding.rule == Rule::Spelling && finding.confidence == Confidence::Possible)
    return "Unknown word {}";
  return rowOf(finding.rule).problem;
}

} // namespace

std::span<const Rule> allRules() {
  static constexpr auto kRules = [] {
    std::array<Rule, std::size(kRows)> rules{};
    for (size_t index = 0; index < rules.size(); ++index)
      rules[index] = static_cast<Rule>(index);
    return rules;
  }();
  return kRules;
}

const RuleRow &rowOf(Rule rule) {
  SPELLD_ASSERT(static_cast<size_t>(rule) < std::size(kRows));
  return kRows[static_cast<size_t>(rule)];
}

std::string_view nameOf(Rule rule) { return rowOf(rule).id; }

bool isEnabled(Rule rule, const Options &options) {
  const auto chosen = options.rules.find(rule);
  return chosen != options.rules.end() ? chosen->second : rowOf(rule).isOnByDefault;
}

std::string describe(const Finding &finding, std::string_view text) {
  std::string sentence(problemOf(finding));
  const Ban *phrase = finding.isPartOfPhrase ? finding.ban.get() : nullptr;
  if (const size_t at = sentence.find("{}"); at != std::string::npos)
    sentence.replace(at, 2, inQuotes(phrase ? phrase->text : finding.textIn(text)));
  if (finding.ban && !finding.ban->reason.empty())
    sentence += " (" + finding.ban->reason + ")";
  const std::vector<std::string> &meant = phrase ? phrase->replacements : finding.suggestions;
  if (!meant.empty() && !meant.front().empty())
    sentence += "; did you mean " + inQuotes(meant.front()) + "?";
  return sentence;
}

} // namespace spelld::spell
