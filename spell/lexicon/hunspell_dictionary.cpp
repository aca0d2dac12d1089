#include "spell/lexicon/hunspell_dictionary.h"

#include "spell/lexicon/dictionary_encoding.h"

#include <hunspell.hxx>

#include <mutex>
#include <optional>
#include <unordered_map>

namespace spelld::spell {
namespace {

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
      if (std::string native = encoding_->fromUtf8(word); !native.empty())
        answer->second = question(*hunspell_, *encoding_, native);
    }
    return answer->second;
  }

private:
  void load(const std::string &stem);

  std::mutex mutex_;
  std::optional<Hunspell> hunspell_;
  std::optional<DictionaryEncoding> encoding_;
  std::unordered_map<std::string, Answer> answers_;
};

/// Hunspell's constructor changes tables that all its objects share.
std::mutex constructionMutex;

template <typename Answer> void Session<Answer>::load(const std::string &stem) {
  std::scoped_lock lock(constructionMutex);
  hunspell_.emplace((stem + ".aff").c_str(), (stem + ".dic").c_str());
  encoding_.emplace(hunspell_->get_dict_encoding());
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
  return state_->checking.ask(state_->stem, word,
                              [](Hunspell &hunspell, const DictionaryEncoding &,
                                 const std::string &native) { return hunspell.spell(native); });
}

std::vector<std::string> HunspellDictionary::suggest(std::string_view word) const {
  return state_->suggesting.ask(
      state_->stem, word,
      [](Hunspell &hunspell, const DictionaryEncoding &encoding, const std::string &native) {
        std::vector<std::string> suggestions = hunspell.suggest(native);
        for (std::string &suggestion : suggestions)
          suggestion = encoding.toUtf8(suggestion);
        std::erase(suggestions, "");
        return suggestions;
      });
}

} // namespace spelld::spell
