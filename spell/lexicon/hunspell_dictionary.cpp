#include "spell/lexicon/hunspell_dictionary.h"

#include <hunspell.hxx>
#include <iconv.h>

#include <mutex>
#include <optional>
#include <unordered_map>

namespace spelld::spell {
namespace {

/// Empty if the other encoding lacks a letter.
std::string convert(std::string text, const std::string &from, const std::string &to) {
  if (from == to)
    return text;
  iconv_t converter = iconv_open(to.c_str(), from.c_str());
  if (reinterpret_cast<intptr_t>(converter) == -1)
    return {};
  std::string converted(text.size() * 4, '\0');
  char *input = text.data();
  char *output = converted.data();
  size_t inputLeft = text.size();
  size_t outputLeft = converted.size();
  iconv(converter, &input, &inputLeft, &output, &outputLeft);
  iconv_close(converter);
  converted.resize(inputLeft == 0 ? converted.size() - outputLeft : 0);
  return converted;
}

/// Hunspell has names of its own for two encodings.
std::string encodingOf(const Hunspell &hunspell) {
  const std::string &name = hunspell.get_dict_encoding();
  if (name == "microsoft-cp1251")
    return "CP1251";
  return name == "TIS620-2533" ? "TIS-620" : name;
}

/// One Hunspell object, which serves one thread at a time, and the answers that it gave.
template <typename Answer> class Session {
public:
  template <typename Ask> Answer ask(const std::string &stem, std::string_view word, Ask question) {
    // Keeps a long-running server's memory flat.
    constexpr size_t kMostAnswers = 100'000;
    std::scoped_lock lock(mutex_);
    if (answers_.size() >= kMostAnswers)
      answers_.clear();
    auto [answer, isNew] = answers_.try_emplace(std::string(word));
    if (isNew) {
      if (!hunspell_)
        load(stem);
      std::string encoding = encodingOf(*hunspell_);
      if (std::string native = convert(answer->first, "UTF-8", encoding); !native.empty())
        answer->second = question(*hunspell_, native);
    }
    return answer->second;
  }

private:
  void load(const std::string &stem);

  std::mutex mutex_;
  std::optional<Hunspell> hunspell_;
  std::unordered_map<std::string, Answer> answers_;
};

/// Hunspell's constructor changes tables that all its objects share.
std::mutex constructionMutex;

template <typename Answer> void Session<Answer>::load(const std::string &stem) {
  std::scoped_lock lock(constructionMutex);
  hunspell_.emplace((stem + ".aff").c_str(), (stem + ".dic").c_str());
}

} // namespace

/// Two objects, so that a slow suggestion never holds up checking.
struct HunspellDictionary::State {
  std::string stem;
  Session<bool> checking;
  Session<std::vector<std::string>> suggesting;
};

HunspellDictionary::HunspellDictionary(std::string stem) : state_(std::make_unique<State>()) {
  state_->stem = std::move(stem);
}

HunspellDictionary::~HunspellDictionary() = default;

bool HunspellDictionary::accepts(std::string_view word) const {
  return state_->checking.ask(
      state_->stem, word,
      [](Hunspell &hunspell, const std::string &native) { return hunspell.spell(native); });
}

std::vector<std::string> HunspellDictionary::suggest(std::string_view word) const {
  return state_->suggesting.ask(state_->stem, word,
                                [](Hunspell &hunspell, const std::string &native) {
                                  std::vector<std::string> suggestions = hunspell.suggest(native);
                                  for (std::string &suggestion : suggestions)
                                    suggestion = convert(suggestion, encodingOf(hunspell), "UTF-8");
                                  std::erase(suggestions, "");
                                  return suggestions;
                                });
}

} // namespace spelld::spell
