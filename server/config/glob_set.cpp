#include "server/config/glob_set.h"

#include "server/config/glob_match.h"
#include "support/assert.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace spelld::config {
namespace {

constexpr size_t kMostPatternsWithoutIndex = 256;

std::string withPlainBackslashes(llvm::StringRef pattern) {
  return llvm::join(llvm::split(pattern, '\\'), "\\\\");
}

} // namespace

void GlobSet::add(std::string_view pattern, Syntax syntax) {
  llvm::StringRef rest = pattern;
  Pattern parsed{.text = std::string(pattern), .syntax = syntax};
  parsed.negated = syntax != Syntax::Fnmatch && rest.consume_front("!");
  parsed.foldersOnly = rest.consume_back("/");
  parsed.anchored = rest.contains('/');
  rest.consume_front("/");
  if (rest.empty())
    return;
  if (syntax == Syntax::Fnmatch)
    parsed.segments.push_back(withPlainBackslashes(rest));
  else
    for (const llvm::StringRef segment : llvm::split(rest, '/'))
      parsed.segments.push_back(segment.str());
  // `folder/**` matches what is in the folder but not the folder itself.
  if (parsed.anchored && parsed.segments.back() == kAnyFolders)
    parsed.segments.emplace_back("*");
  if (!llvm::StringRef("*?])").contains(rest.back()))
    parsed.lastByte = rest.back();
  patterns_.push_back(std::move(parsed));

  while (patterns_.size() > kMostPatternsWithoutIndex && index_.size() < patterns_.size()) {
    std::vector<std::string_view> literals;
    for (const std::string &segment : patterns_[index_.size()].segments)
      llvm::append_range(literals, literalsOf(segment));
    // It may stand for the start of `./`, which is not in the path.
    std::erase(literals, ".");
    index_.add(literals);
  }
}

bool GlobSet::Pattern::matches(std::string_view path, std::string_view name) const {
  if (syntax == Syntax::Fnmatch)
    return matchesName(segments.front(), name) || matchesName(segments.front(), path) ||
           (anchored && matchesName(segments.front(), "./" + std::string(path)));
  const NameMatcher matcher = syntax == Syntax::Extended ? matchesExtendedName : matchesName;
  return anchored ? matchesPath(segments, path, matcher) : matcher(segments.front(), name);
}

void GlobSet::addLines(std::string_view text) {
  for (llvm::StringRef line : llvm::split(text, '\n')) {
    line.consume_back("\r");
    while (line.ends_with(" ") && !line.ends_with("\\ "))
      line = line.drop_back();
    if (!line.starts_with("#"))
      add(line);
  }
}

std::vector<std::pair<std::string, GlobSet::Syntax>> GlobSet::sources() const {
  std::vector<std::pair<std::string, Syntax>> sources;
  sources.reserve(patterns_.size());
  for (const Pattern &pattern : patterns_)
    sources.emplace_back(pattern.text, pattern.syntax);
  return sources;
}

bool GlobSet::covers(std::string_view path, bool isFolder) const {
  const auto selects = [](std::optional<Match> match) { return match && !match->isNegated; };
  for (size_t slash = path.find('/'); slash != path.npos; slash = path.find('/', slash + 1))
    if (selects(lastMatch(path.substr(0, slash), true)))
      return true;
  return selects(lastMatch(path, isFolder));
}

std::optional<GlobSet::Match> GlobSet::lastMatch(std::string_view path, bool isFolder) const {
  SPELLD_ASSERT(!path.starts_with('/') && !path.ends_with('/'));
  if (path.empty())
    return std::nullopt;
  const std::string_view name = path.substr(path.rfind('/') + 1);
  const bool isIndexed = index_.size() > 0;
  const std::vector<uint32_t> candidates =
      isIndexed ? index_.candidatesFor(path) : std::vector<uint32_t>();
  const size_t count = isIndexed ? candidates.size() : patterns_.size();
  for (size_t at = 0; at < count; ++at) {
    const Pattern &pattern = patterns_[isIndexed ? candidates[at] : count - 1 - at];
    if ((pattern.lastByte && pattern.lastByte != path.back()) || (pattern.foldersOnly && !isFolder))
      continue;
    if (pattern.matches(path, name))
      return Match{pattern.text, pattern.negated};
  }
  return std::nullopt;
}

} // namespace spelld::config
