#include "spell/ignore/directives.h"

#include "spell/ignore/foreign_pattern.h"
#include "spell/ignore/patterns.h"
#include "spell/lexicon/user_words.h"
#include "support/lines.h"

#include <algorithm>
#include <cctype>
#include <optional>

namespace spelld::spell {
namespace {

/// The checker that a prefix belongs to. The patterns that typos recommends use one of cspell's.
enum class Owner : uint8_t { Spelld, Codespell, Cspell, Emacs };

enum class Effect : uint8_t {
  Disable,
  Enable,
  DisableLine,
  DisableNextLine,
  DisableThroughNextText, ///< This line, and up to the end of the next that is not blank.
  AcceptInFile,
  AcceptInFileOrDisableLine, ///< The latter when no words follow.
  AcceptInLine,              ///< Every word, when none follow.
  AcceptInNextLine,
  IgnorePattern,
  None, ///< A setting that does not apply here. Its own text is not checked.
};

struct Prefix {
  std::string_view text;
  Owner owner;
};
constexpr Prefix kPrefixes[] = {
    {"spelld", Owner::Spelld},    {"codespell", Owner::Codespell}, {"cspell", Owner::Cspell},
    {"spell", Owner::Cspell},     {"spellchecker", Owner::Cspell}, {"spell-checker", Owner::Cspell},
    {"localwords", Owner::Emacs},
};

struct Verb {
  Owner owner;
  std::string_view text;
  Effect effect;
};
constexpr Verb kVerbs[] = {
    {Owner::Spelld, "ignore", Effect::AcceptInFileOrDisableLine},
    {Owner::Spelld, "disable", Effect::Disable},
    {Owner::Spelld, "enable", Effect::Enable},
    {Owner::Spelld, "disable-line", Effect::DisableLine},
    {Owner::Spelld, "disable-next-line", Effect::DisableNextLine},
    {Owner::Codespell, "ignore", Effect::AcceptInLine},
    {Owner::Codespell, "ignore-next-line", Effect::AcceptInNextLine},
    {Owner::Cspell, "disable", Effect::Disable},
    {Owner::Cspell, "enable", Effect::Enable},
    {Owner::Cspell, "off", Effect::Disable},
    {Owner::Cspell, "on", Effect::Enable},
    {Owner::Cspell, "disable-line", Effect::DisableLine},
    {Owner::Cspell, "disable-next", Effect::DisableThroughNextText},
    {Owner::Cspell, "disable-next-line", Effect::DisableThroughNextText},
    {Owner::Cspell, "ignore-next-line", Effect::DisableNextLine},
    {Owner::Cspell, "ignore", Effect::AcceptInFile},
    {Owner::Cspell, "ignoreword", Effect::AcceptInFile},
    {Owner::Cspell, "ignorewords", Effect::AcceptInFile},
    {Owner::Cspell, "ignore-word", Effect::AcceptInFile},
    {Owner::Cspell, "ignore-words", Effect::AcceptInFile},
    {Owner::Cspell, "word", Effect::AcceptInFile},
    {Owner::Cspell, "words", Effect::AcceptInFile},
    {Owner::Cspell, "ignoreregexp", Effect::IgnorePattern},
    {Owner::Cspell, "includeregexp", Effect::None},
    {Owner::Cspell, "dictionaries", Effect::None},
    {Owner::Cspell, "locale", Effect::None},
    {Owner::Cspell, "language", Effect::None},
    {Owner::Cspell, "flag", Effect::None},
    {Owner::Cspell, "flagwords", Effect::None},
    {Owner::Cspell, "forbid", Effect::None},
    {Owner::Cspell, "forbidwords", Effect::None},
};

/// Patterns in directives are compiled at each check, so their number is bounded.
constexpr size_t kMaxInlinePatterns = 32;
constexpr std::string_view kBlanks = " \t";

bool isAlphanumeric(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0; }

bool equalsIgnoringCase(std::string_view text, std::string_view lower) {
  return std::ranges::equal(text, lower, [](char c, char expected) {
    return (c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c) == expected;
  });
}

std::string_view withoutLeading(std::string_view text, std::string_view bytes) {
  return text.substr(std::min(text.find_first_not_of(bytes), text.size()));
}

/// The prefix that ends at `colon`. One that follows a backtick is only a mention, and gives none.
const Prefix *prefixBefore(std::string_view text, size_t colon) {
  for (const Prefix &prefix : kPrefixes) {
    size_t size = prefix.text.size();
    if (colon < size || (text[colon - 1] | ' ') != prefix.text.back() ||
        !equalsIgnoringCase(text.substr(colon - size, size), prefix.text))
      continue;
    char before = colon == size ? ' ' : text[colon - size - 1];
    if (!isAlphanumeric(before) && before != '_' && before != '`')
      return &prefix;
  }
  return nullptr;
}

struct Directive {
  Owner owner;
  Effect effect;
  /// From the verb's end to the end of the directive's text.
  std::string_view argument;
};

/// Parses the directive that `text`, the rest of a line, starts with.
std::optional<Directive> parseDirective(std::string_view text) {
  size_t colon = text.find(':');
  const Prefix *prefix = colon == std::string_view::npos ? nullptr : prefixBefore(text, colon);
  if (prefix == nullptr)
    return std::nullopt;
  text.remove_prefix(colon + 1);
  if (prefix->owner == Owner::Emacs)
    return Directive{prefix->owner, Effect::AcceptInFile, text};
  // cspell allows two colons, but `spell::Word` is far more likely to be code.
  if (prefix->owner == Owner::Cspell && prefix->text != "spell" && text.starts_with(':'))
    text.remove_prefix(1);
  text = withoutLeading(text, kBlanks);
  size_t size = 0;
  while (size < text.size() && (isAlphanumeric(text[size]) ||
                                (text[size] == '-' && !text.substr(size).starts_with("--"))))
    ++size;
  for (const Verb &verb : kVerbs)
    if (verb.owner == prefix->owner && equalsIgnoringCase(text.substr(0, size), verb.text))
      return Directive{verb.owner, verb.effect, text.substr(size)};
  return std::nullopt;
}

/// The words of a directive end where its comment does, or where a remark starts.
std::string_view wordListOf(std::string_view argument) {
  for (std::string_view end : {"*/", "--", "#", "//", "(", "*)", "\"\"\"", "%>", "}"})
    argument = argument.substr(0, argument.find(end));
  return argument;
}

bool hasWords(std::string_view list) {
  return std::ranges::any_of(
      list, [](char c) { return isAlphanumeric(c) || static_cast<unsigned char>(c) >= 0x80; });
}

std::vector<std::string_view> itemsOf(std::string_view list) {
  constexpr std::string_view kSeparators = " \t,";
  std::vector<std::string_view> items;
  while (!(list = withoutLeading(list, kSeparators)).empty()) {
    items.push_back(list.substr(0, list.find_first_of(kSeparators)));
    list.remove_prefix(items.back().size());
  }
  return items;
}

/// Works out, one directive after another, which findings are silenced.
class Silencer {
public:
  Silencer(std::string_view text, std::vector<Finding> &findings)
      : text_(text), findings_(findings), silenced_(findings.size()) {}

  /// The directive at `offset` ends by `limit`, where the next one starts.
  void take(size_t offset, size_t limit) {
    if (offset >= line_.end)
      line_ = lineAround(text_, offset);
    auto directive = parseDirective(text_.substr(offset, std::min(limit, line_.end) - offset));
    if (directive)
      obey(*directive, offset);
  }

  void finish() {
    for (const auto &begin : disabledAt_)
      if (begin)
        silence({*begin, text_.size()});
    silenceAccepted(fileWords_, {0, text_.size()});
    std::erase_if(findings_,
                  [&](const Finding &finding) { return silenced_[&finding - findings_.data()]; });
    patterns_.apply(text_, findings_);
  }

private:
  void obey(const Directive &directive, size_t offset) {
    size_t end = directive.argument.data() - text_.data();
    auto &disabledAt = disabledAt_[directive.owner == Owner::Spelld ? 0 : 1];
    std::string_view words = wordListOf(directive.argument);
    switch (directive.effect) {
    case Effect::Disable:
      disabledAt = disabledAt.value_or(offset);
      break;
    case Effect::Enable:
      silence({disabledAt.value_or(offset), offset});
      disabledAt.reset();
      break;
    case Effect::DisableLine:
      silence(line_);
      break;
    case Effect::DisableNextLine:
      silence(nextLine());
      break;
    case Effect::DisableThroughNextText:
      silence({line_.begin, nextLineWithText().end});
      break;
    case Effect::AcceptInFileOrDisableLine:
      if (!hasWords(words))
        silence(line_);
      [[fallthrough]];
    case Effect::AcceptInFile:
      for (const std::string_view item : itemsOf(words))
        fileWords_.accept(item);
      end += words.size();
      break;
    case Effect::AcceptInLine:
    case Effect::AcceptInNextLine:
      acceptIn(directive.effect == Effect::AcceptInLine ? line_ : nextLine(), words);
      end += words.size();
      break;
    case Effect::IgnorePattern:
      addPattern(withoutLeading(directive.argument, kBlanks));
      [[fallthrough]];
    case Effect::None:
      end += directive.argument.size();
      break;
    }
    silence({offset, end});
  }

  /// Remembered, since one long line may hold any number of directives.
  LineRange nextLine() {
    if (nextLine_.begin <= line_.begin)
      nextLine_ = lineAfter(text_, line_);
    return nextLine_;
  }

  LineRange nextLineWithText() {
    if (nextText_.begin <= line_.begin)
      nextText_ =
          lineAround(text_, std::min(text_.find_first_not_of(" \t\r\n", line_.end), text_.size()));
    return nextText_;
  }

  void acceptIn(LineRange line, std::string_view list) {
    if (!hasWords(list))
      return silence(line);
    UserWords words;
    words.accept(list);
    silenceAccepted(words, line);
  }

  /// A pattern that RE2 refuses is passed over: a directive has nowhere to report it.
  void addPattern(std::string_view argument) {
    size_t end = argument.find_first_of(kBlanks);
    if (argument.starts_with('/')) {
      end = 1;
      while (end < argument.size() && argument[end] != '/')
        end += argument[end] == '\\' ? 2 : 1;
      end = argument.find_first_of(kBlanks, end);
    }
    if (!argument.empty() && patternCount_++ < kMaxInlinePatterns)
      patterns_.add(translateCspellPattern(argument.substr(0, end)));
  }

  size_t firstFindingFrom(size_t offset) const {
    return std::ranges::lower_bound(findings_, offset, {}, &Finding::begin) - findings_.begin();
  }

  void silence(LineRange range) {
    std::fill(silenced_.begin() + firstFindingFrom(range.begin),
              silenced_.begin() + firstFindingFrom(range.end), true);
  }

  void silenceAccepted(const UserWords &words, LineRange range) {
    for (size_t i = firstFindingFrom(range.begin), end = firstFindingFrom(range.end); i < end; ++i)
      if (!silenced_[i] && words.accepts(findings_[i].textIn(text_), findings_[i].nameIn(text_)))
        silenced_[i] = true;
  }

  std::string_view text_;
  std::vector<Finding> &findings_;
  std::vector<bool> silenced_;
  LineRange line_;
  LineRange nextLine_;
  LineRange nextText_;
  /// Our blocks and the other checkers' do not close each other.
  std::optional<size_t> disabledAt_[2];
  UserWords fileWords_;
  IgnorePatterns patterns_;
  size_t patternCount_ = 0;
};

struct PlacedDirective : Directive {
  uint32_t offset;

  /// Its prefix and its verb.
  std::string_view nameIn(std::string_view text) const {
    return text.substr(offset, argument.data() - text.data() - offset);
  }
  std::string_view words() const {
    return effect == Effect::AcceptInFileOrDisableLine ? wordListOf(argument) : "";
  }
};

std::vector<PlacedDirective> ownDirectivesIn(std::string_view text) {
  std::vector<uint32_t> offsets;
  findDirectives(text, offsets);
  std::vector<PlacedDirective> directives;
  for (size_t i = 0; i < offsets.size(); ++i) {
    std::string_view rest = text.substr(0, i + 1 < offsets.size() ? offsets[i + 1] : text.size());
    rest.remove_prefix(offsets[i]);
    const auto directive = parseDirective(rest.substr(0, rest.find_first_of("\r\n")));
    if (directive && directive->owner == Owner::Spelld)
      directives.push_back({*directive, offsets[i]});
  }
  return directives;
}

bool acceptsAny(std::string_view item, std::string_view text, std::span<const Finding> findings) {
  UserWords words;
  words.accept(item);
  return std::ranges::any_of(findings, [&](const Finding &finding) {
    return words.accepts(finding.textIn(text), finding.nameIn(text));
  });
}

} // namespace

void findDirectives(std::string_view lines, std::vector<uint32_t> &offsets) {
  for (size_t colon = lines.find(':'); colon != std::string_view::npos;
       colon = lines.find(':', colon + 1))
    if (const Prefix *prefix = prefixBefore(lines, colon))
      offsets.push_back(static_cast<uint32_t>(colon - prefix->text.size()));
}

void applyDirectives(std::string_view text, std::span<const uint32_t> offsets,
                     std::vector<Finding> &findings) {
  if (offsets.empty() || findings.empty())
    return;
  Silencer silencer(text, findings);
  for (size_t i = 0; i < offsets.size(); ++i)
    silencer.take(offsets[i], i + 1 < offsets.size() ? offsets[i + 1] : text.size());
  silencer.finish();
}

std::vector<IdleDirective> findIdleDirectives(std::string_view text,
                                              std::vector<Finding> findings) {
  const std::vector<PlacedDirective> directives = ownDirectivesIn(text);
  // A directive is not needed for the sake of its own text.
  for (const PlacedDirective &directive : directives)
    std::erase_if(findings, [&](const Finding &finding) {
      return finding.begin >= directive.offset &&
             finding.begin <
                 directive.offset + directive.nameIn(text).size() + directive.words().size();
    });

  std::vector<IdleDirective> idle;
  for (auto directive = directives.begin(); directive != directives.end(); ++directive) {
    const std::string name(directive->nameIn(text));
    if (hasWords(directive->words())) {
      for (const std::string_view item : itemsOf(directive->words()))
        if (hasWords(item) && !acceptsAny(item, text, findings))
          idle.push_back({directive->offset, name + ' ' + std::string(item)});
    } else if (directive->effect != Effect::Enable) {
      std::vector<uint32_t> offsets = {directive->offset};
      const auto enable =
          std::ranges::find(directive, directives.end(), Effect::Enable, &Directive::effect);
      if (directive->effect == Effect::Disable && enable != directives.end())
        offsets.push_back(enable->offset);
      std::vector<Finding> left = findings;
      applyDirectives(text, offsets, left);
      if (left.size() == findings.size())
        idle.push_back({directive->offset, name});
    }
  }
  return idle;
}

} // namespace spelld::spell
