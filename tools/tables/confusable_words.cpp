#include "tools/tables/confusable_words.h"

#include "spell/lexicon/slips.h"
#include "tools/tables/data_file.h"

#include <algorithm>
#include <unordered_map>

namespace spelld::tables {
namespace {

using WordSet = std::unordered_set<std::string>;

/// Words one slip apart are the same once each has lost a letter, or one of them has.
void addSlips(const WordSet &words, Confusables &pairs) {
  std::unordered_map<std::string, std::vector<const std::string *>> byRemainder;
  for (const std::string &word : words)
    for (size_t lost = 0; lost <= word.size() && word.size() > 1; ++lost)
      byRemainder[std::string(word).erase(lost, 1)].push_back(&word);
  for (const auto &[remainder, group] : byRemainder)
    for (const std::string *typed : group)
      for (const std::string *meant : group)
        if (typed != meant && spell::EditCounter(*typed).editsTo(*meant) == 1)
          pairs[{*typed, *meant}].oneSlip = true;
}

/// The ways in which English may join `ending` to `base`. Most are no words.
Row regularForms(const std::string &base, const std::string &ending) {
  std::string stem = base.substr(0, base.size() - 1);
  bool endsInConsonantY = base.ends_with('y') && !spell::isVowel(stem.back());
  if (ending == "s") {
    bool takesEs = std::string_view("sxzho").find(base.back()) != std::string::npos;
    return {endsInConsonantY ? stem + "ies" : base + "s", takesEs ? base + "es" : ""};
  }
  if (endsInConsonantY && ending == "ed")
    return {stem + "ied"};
  if (base.ends_with('e'))
    return {stem + ending};
  return {base + base.back() + ending, base + ending};
}

std::string firstAmong(const Row &forms, const WordSet &words) {
  auto found = std::ranges::find_if(forms, [&](const auto &form) { return words.contains(form); });
  return found == forms.end() ? "" : *found;
}

void addInflections(const WordSet &words, const std::string &dataFolder, Confusables &pairs) {
  for (const auto &[base, past, participle, inS, inIng] : findInflections(words, dataFolder)) {
    Row forms = {base, past, participle, inS, inIng};
    for (const std::string &typed : forms)
      for (const std::string &meant : forms)
        if (typed != meant && words.contains(typed) && words.contains(meant)) {
          Likeness &likeness = pairs[{typed, meant}];
          likeness.inflection = true;
          likeness.participle |= meant == participle && !typed.ends_with("ing");
        }
  }
}

} // namespace

std::vector<Inflections> findInflections(const WordSet &words, const std::string &dataFolder) {
  constexpr size_t kShortestRegularWord = 3;
  std::unordered_map<std::string, Row> irregularVerbs;
  for (const Row &row : readRows(dataFolder + "/irregular_forms.tsv"))
    if (row.at(1) == "verb")
      irregularVerbs[row[0]] = row;

  std::vector<Inflections> inflections;
  for (const std::string &base : words) {
    auto irregular = irregularVerbs.find(base);
    if (base.size() < kShortestRegularWord && irregular == irregularVerbs.end())
      continue;
    std::string past = firstAmong(regularForms(base, "ed"), words);
    std::string participle = past;
    if (irregular != irregularVerbs.end()) {
      past = irregular->second.at(2);
      participle = irregular->second.back();
    }
    inflections.push_back({base, past, participle, firstAmong(regularForms(base, "s"), words),
                           firstAmong(regularForms(base, "ing"), words)});
  }
  std::ranges::sort(inflections, {}, &Inflections::base);
  return inflections;
}

Confusables findConfusables(const WordSet &words, const std::string &dataFolder) {
  Confusables pairs;
  addSlips(words, pairs);
  addInflections(words, dataFolder, pairs);
  for (const Row &row : readRows(dataFolder + "/misspellings.tsv"))
    if (words.contains(row.at(1)))
      pairs[{row[0], row[1]}].fixes = std::stoi(row.at(2));
  return pairs;
}

} // namespace spelld::tables
