#include "server/config/layer.h"

#include <llvm/ADT/StringExtras.h>

#include <algorithm>

namespace spelld::config {
namespace {

/// Each pair of braces multiplies the patterns. Past this many, the rest stay literal.
constexpr size_t kMaxBraceExpansions = 1024;

void addWord(spell::UserWords &words, const ListedWord &entry) {
  switch (entry.kind) {
  case ListedWord::Kind::Accepted:
    return words.accept(entry.text);
  case ListedWord::Kind::AcceptedExactly:
    return words.acceptExactly(entry.text);
  case ListedWord::Kind::Forbidden:
    return words.forbid(*entry.ban);
  }
}

void prepareWords(Layer &layer) {
  for (const ListedWord &entry : layer.words)
    addWord(layer.userWords, entry);
  for (Layer &forPaths : layer.overrides)
    prepareWords(forPaths);
}

void applyLayer(const Layer &layer, Settings &settings) {
  spell::Options &options = settings.options;
  settings.severity = layer.severity.value_or(settings.severity);
  settings.allowsFixes = layer.allowsFixes.value_or(settings.allowsFixes);
  if (layer.role)
    settings.chosenRole = layer.role;
  options.strict = layer.strict.value_or(options.strict);
  options.comments = layer.comments.value_or(options.comments);
  options.strings = layer.strings.value_or(options.strings);
  options.identifiers = layer.identifiers.value_or(options.identifiers);
  for (const auto &[rule, isOn] : layer.rules)
    options.rules[rule] = isOn;
  for (const auto &[rule, severity] : layer.ruleSeverities)
    settings.ruleSeverities[rule] = severity;
  if (layer.languages) {
    options.english = layer.languages->english.value_or(spell::English::Either);
    options.textDictionaries = layer.languages->dictionaries;
  }
  options.words.append(layer.userWords);
  options.patterns.append(layer.patterns);
}

} // namespace

void Layer::collectFor(const AbsolutePath &path, std::vector<const Layer *> &stack) const {
  stack.push_back(this);
  if (path.isUnder(folder))
    for (const Layer &layer : overrides)
      if (layer.paths.covers(path.relativeTo(folder), /*isFolder=*/false))
        stack.push_back(&layer);
}

std::shared_ptr<const Layer> finishLayer(Layer layer) {
  prepareWords(layer);
  return std::make_shared<const Layer>(std::move(layer));
}

Settings settingsOf(std::span<const Layer *const> stack) {
  Settings settings;
  const Languages *forIdentifiers = nullptr;
  for (const Layer *layer : stack) {
    applyLayer(*layer, settings);
    if (layer->identifierLanguages)
      forIdentifiers = &*layer->identifierLanguages;
  }
  settings.options.identifierDictionaries =
      forIdentifiers != nullptr ? forIdentifiers->dictionaries : settings.options.textDictionaries;
  return settings;
}

std::vector<std::string> expandBraces(std::string_view pattern) {
  std::vector<std::string> expanded;
  std::vector<std::string> pending{std::string(pattern)};
  for (size_t next = 0; next < pending.size(); ++next) {
    std::string text = std::move(pending[next]);
    size_t close = text.find('}');
    size_t open = close == std::string::npos ? close : text.rfind('{', close);
    llvm::StringRef choices = llvm::StringRef(text).slice(open + 1, close);
    if (open != std::string::npos && choices.contains(',') &&
        pending.size() + choices.count(',') < kMaxBraceExpansions) {
      for (llvm::StringRef choice : llvm::split(choices, ','))
        pending.push_back(text.substr(0, open) + choice.str() + text.substr(close + 1));
    } else {
      expanded.push_back(std::move(text));
    }
  }
  return expanded;
}

void addGlob(GlobSet &globs, std::string_view pattern) {
  for (std::string &text : expandBraces(pattern)) {
    if (text.starts_with("./") || text.starts_with("!./"))
      text.erase(text.find('.'), 1);
    globs.add(text);
  }
}

} // namespace spelld::config
