#include "spell/rules/proofreader.h"

#include "spell/lexicon/grammar_table.h"
#include "spell/rules/evidence/likely_confusion.h"
#include "spell/rules/evidence/marks.h"
#include "spell/rules/table.h"
#include "support/assert.h"

#include <algorithm>
#include <ranges>
#include <span>

namespace spelld::spell {
namespace {

constexpr Tags kLeadTags = (tag::kFunctionWord & ~(tag::kAdverb | tag::kConjunction)) |
                           tag::kTakesInfinitive | tag::kTakesPreposition | tag::kPhrasalNoun;

bool isArticle(WordId id) {
  const GrammarHeader &header = grammarHeader();
  return id == header.the || id == header.a || id == header.an;
}

/// Whether the word is followed by itself, or is an article that another article follows.
bool startsRepeat(const Cursor &cursor) {
  if (cursor.index + 1 == cursor.passage.size())
    return false;
  const WordId first = cursor.token().id, second = cursor.passage[cursor.index + 1].id;
  return (first == second || (isArticle(first) && isArticle(second))) && cursor.next();
}

/// The findings of the passage are the last ones, so the search stops at the first that is not.
bool overlapsAny(const Finding &finding, const std::vector<Finding> &findings, Passage passage) {
  for (const Finding &other : std::views::reverse(findings)) {
    if (other.end <= passage.front().word.nameBegin)
      break;
    if (other.begin < finding.end && finding.begin < other.end)
      return true;
  }
  return false;
}

/// The first token that starts at the offset or after it.
Passage::iterator firstFrom(Passage passage, uint32_t offset) {
  return std::ranges::partition_point(
      passage, [&](const Token &token) { return token.word.begin < offset; });
}

/// The small words of English are words of other languages too, as in the filler text
/// `libero, dictum a egestas non`.
bool standsAmongForeignWords(const Finding &finding, Passage passage, std::string_view text) {
  constexpr ptrdiff_t kReach = 6;
  constexpr int kFewestForeignWords = 4;
  const auto here = firstFrom(passage, finding.begin);
  int english = 0, foreign = 0;
  for (const Token &token : Passage(here - std::min(kReach, here - passage.begin()),
                                    here + std::min(kReach, passage.end() - here)))
    if (token.isPlain() && token.textIn(text).size() > 2 && !isInCapitals(token.textIn(text)))
      ++(entryOf(token.id).english ? english : foreign);
  return foreign >= kFewestForeignWords && foreign > english;
}

} // namespace

Proofreader::Proofreader(std::string_view text, const Options &options, bool allowsUnseenFixes)
    : text_(text), options_(options), allowsUnseenFixes_(allowsUnseenFixes) {
  for (const Rule rule : allRules())
    if (rowOf(rule).check && isEnabled(rule, options))
      rules_.push_back(rule);
}

void Proofreader::proofread(Passage passage, std::vector<Finding> &findings) {
  if (passage.size() < 2 || rules_.empty())
    return;
  findWordsOfSentences(passage);
  candidates_.clear();
  for (const Rule rule : rules_) {
    const size_t first = candidates_.size();
    rowOf(rule).check(sentences_, candidates_);
    for (Finding &finding : std::span(candidates_).subspan(first))
      finding.rule = rule;
  }
  // The surer findings go first, so that the strict level only adds to the default one.
  for (const Finding &finding : candidates_)
    if (finding.confidence != Confidence::Possible)
      report(finding, passage, findings);
  for (const Finding &finding : candidates_)
    if (finding.confidence == Confidence::Possible && options_.strict)
      report(finding, passage, findings);
}

void Proofreader::report(Finding finding, Passage passage, std::vector<Finding> &findings) const {
  SPELLD_ASSERT(finding.textIn(text_).find_first_of("\r\n") == std::string_view::npos);
  if (overlapsAny(finding, findings, passage) || holdsAcceptedWord(finding, passage) ||
      standsAmongForeignWords(finding, passage, text_))
    return;
  finding.fixableUnseen &= allowsUnseenFixes_;
  findings.push_back(std::move(finding));
}

void Proofreader::findWordsOfSentences(Passage passage) {
  sentences_.repeats.clear();
  sentences_.words.clear();
  sentences_.confusableWords.clear();
  sentences_.leadWords.clear();
  for (size_t index = 0; index < passage.size(); ++index) {
    if (!isWordOfSentence(passage[index]))
      continue;
    if (startsRepeat({text_, passage, index})) {
      sentences_.repeats.emplace_back(text_, passage, index);
      ++index;
      continue;
    }
    const Cursor &word = sentences_.words.emplace_back(text_, passage, index);
    if (mayBeConfused(word))
      sentences_.confusableWords.push_back(word);
    if (taggedWord(word.token().id).tags & kLeadTags)
      sentences_.leadWords.emplace_back(word);
  }
}

bool Proofreader::holdsAcceptedWord(const Finding &finding, Passage passage) const {
  return std::any_of(firstFrom(passage, finding.begin), firstFrom(passage, finding.end),
                     [&](const Token &token) {
                       return options_.words.accepts(token.textIn(text_), token.nameIn(text_));
                     });
}

} // namespace spelld::spell
