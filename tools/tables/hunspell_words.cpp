// Loading Hunspell takes longer than checking most files, so the build asks it about English once.
#include "tools/tables/data_file.h"
#include "tools/tables/word_facts.h"

#include <hunspell.hxx>

#include <sstream>

namespace spelld::tables {
namespace {

struct Affix {
  bool isPrefix;
  char flag;
  std::string stripped;
  std::string added;
};

std::vector<Affix> readAffixes(const std::string &path) {
  std::vector<Affix> affixes;
  for (const std::string &line : readLines(path)) {
    std::string kind, flag, stripped, added, condition;
    if (std::istringstream(line) >> kind >> flag >> stripped >> added >> condition &&
        (kind == "PFX" || kind == "SFX"))
      affixes.push_back({kind == "PFX", flag[0], stripped == "0" ? "" : stripped, added});
  }
  return affixes;
}

/// Ignores the affixes' conditions: Hunspell has the last word on each form.
std::vector<std::string> possibleForms(const std::string &stem, const std::string &flags,
                                       const std::vector<Affix> &affixes) {
  std::vector<std::string> forms = {stem};
  for (const Affix &affix : affixes)
    if (!affix.isPrefix && flags.find(affix.flag) != std::string::npos &&
        stem.ends_with(affix.stripped) && affix.added != "'s")
      forms.push_back(stem.substr(0, stem.size() - affix.stripped.size()) + affix.added);
  size_t unprefixed = forms.size();
  for (const Affix &affix : affixes)
    if (affix.isPrefix && flags.find(affix.flag) != std::string::npos)
      for (size_t i = 0; i < unprefixed; ++i)
        forms.push_back(affix.added + forms[i]);
  return forms;
}

std::string lowered(std::string word) {
  for (char &letter : word)
    if (letter >= 'A' && letter <= 'Z')
      letter += 'a' - 'A';
  return word;
}

} // namespace

void addHunspellWords(const std::string &stem, Words &words) {
  constexpr char kNeverSuggestFlag = '!';
  std::vector<Affix> affixes = readAffixes(stem + ".aff");
  Hunspell hunspell((stem + ".aff").c_str(), (stem + ".dic").c_str());
  for (const std::string &line : readLines(stem + ".dic")) {
    size_t slash = line.find('/');
    std::string flags = slash == std::string::npos ? "" : line.substr(slash + 1);
    for (const std::string &form : possibleForms(line.substr(0, slash), flags, affixes)) {
      std::string word = lowered(form);
      if (!fitsTable(word) || !hunspell.spell(form))
        continue;
      spell::WordEntry &entry = words[word].entry;
      entry.english |= word == form;
      entry.properNoun = !entry.english;
      entry.offensive |= flags.find(kNeverSuggestFlag) != std::string::npos;
    }
  }
  // Possessives were left out above, but some are contractions too: `it's`, `let's`.
  for (auto &[word, facts] : words)
    if (word.ends_with("'s"))
      facts.entry.english = hunspell.spell(word);
}

} // namespace spelld::tables
