// Forms made by rule from the short lists in spell/data.
#include "tools/tables/data_file.h"
#include "tools/tables/word_facts.h"

#include <optional>

namespace spelld::tables {
namespace {

bool isEnglish(const Words &words, const std::string &word) {
  auto found = words.find(word);
  return found != words.end() && found->second.entry.english;
}

struct SpellingRule {
  std::string american; ///< A leading `-` lets other letters come before it.
  std::string british;
  Row endings;
  bool britishAllowsBoth;

  std::optional<std::string> apply(const std::string &word) const {
    bool anywhere = american[0] == '-';
    std::string_view stem = std::string_view(american).substr(anywhere);
    size_t at = word.rfind(stem);
    if (at == std::string::npos || (at > 0 && !anywhere))
      return std::nullopt;
    std::string ending = word.substr(at + stem.size());
    if (std::ranges::count(endings, ending.empty() ? "." : ending) == 0)
      return std::nullopt;
    return word.substr(0, at) + british.substr(anywhere) + ending;
  }
};

/// `size`, `prize` and `seize` only look like verbs in -ize.
bool endsInFalseIze(const std::string &word) {
  for (const char *stem : {"siz", "priz", "seiz", "maiz"})
    if (size_t at = word.rfind(stem); at != std::string::npos && at + 8 >= word.size())
      return word.find("asiz") == std::string::npos && word.find("thesiz") == std::string::npos;
  return false;
}

} // namespace

void addBritishSpellings(const std::string &path, Words &words) {
  // Coinages such as `tokenize` have British forms too.
  constexpr int kEstablishedCoinage = 3;
  for (const Row &row : readRows(path)) {
    SpellingRule rule{row.at(0), row.at(1), splitAt(row.at(2), ' '), row.at(3) == "yes"};
    std::vector<std::pair<std::string, std::string>> pairs;
    for (const auto &[word, facts] : words)
      if (facts.entry.english ||
          (facts.entry.established >= kEstablishedCoinage && facts.entry.fixes == 0))
        if (auto british = rule.apply(word); british && fitsTable(*british))
          if (rule.american != "-iz" || !endsInFalseIze(word))
            pairs.emplace_back(word, *british);
    std::ranges::sort(pairs);

    for (const auto &[americanWord, britishWord] : pairs) {
      WordFacts &american = words[americanWord];
      WordFacts &british = words[britishWord];
      if (!british.entry.english) {
        british.entry.english = british.entry.british = true;
        british.entry.properNoun = false;
        british.otherSpelling = american.entry.british ? american.otherSpelling : americanWord;
      }
      if (!rule.britishAllowsBoth && !american.entry.british) {
        american.entry.american = true;
        american.otherSpelling = britishWord;
      }
    }
  }
}

void addWrongInflections(const std::string &path, Words &words) {
  for (const Row &row : readRows(path)) {
    const std::string &base = row.at(0);
    std::string plain = base.ends_with('e') ? base.substr(0, base.size() - 1) : base;
    bool isNoun = row.at(1) == "noun";
    Row wrongForms = isNoun ? Row{base + "s", base + "es", row.at(2) + "s"}
                            : Row{plain + "ed", base + base.back() + "ed"};
    for (const std::string &wrong : wrongForms) {
      // Programmers have made a few of these their own.
      constexpr int kAdopted = 20;
      if (isEnglish(words, wrong) || words[wrong].entry.established >= kAdopted)
        continue;
      words[wrong].entry.misinflected = true;
      for (size_t column = 2; column < row.size(); ++column) {
        words[wrong].corrections.try_emplace(row[column], 0);
        words[wrong].rightInflections.insert(row[column]);
      }
    }
  }
}

void markOffensiveWords(const std::string &path, Words &words) {
  for (const Row &row : readRows(path)) {
    const std::string &stem = row.at(0);
    if (row.at(1) == "anywhere") {
      for (auto &[word, facts] : words)
        facts.entry.offensive |= word.find(stem) != std::string::npos;
      continue;
    }
    for (const char *ending : {"", "s", "ed", "ing"})
      if (auto found = words.find(stem + ending); found != words.end() || *ending == '\0')
        words[stem + ending].entry.offensive = true;
  }
}

} // namespace spelld::tables
