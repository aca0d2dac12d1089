#include "server/config/glob_set.h"

#include "support/assert.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringRef.h>

#include <cctype>
#include <optional>

namespace spelld::config {
namespace {

constexpr std::string_view kAnyFolders = "**";

bool isInNamedClass(std::string_view name, unsigned char byte) {
  static constexpr std::pair<std::string_view, int (*)(int)> kClasses[] = {
      {"alnum", isalnum}, {"alpha", isalpha}, {"blank", isblank}, {"cntrl", iscntrl},
      {"digit", isdigit}, {"graph", isgraph}, {"lower", islower}, {"print", isprint},
      {"punct", ispunct}, {"space", isspace}, {"upper", isupper}, {"xdigit", isxdigit}};
  return llvm::any_of(kClasses,
                      [&](const auto &entry) { return entry.first == name && entry.second(byte); });
}

/// Takes one byte, escaped or not, off a glob that is not empty.
unsigned char takeLiteral(llvm::StringRef &glob) {
  if (glob.size() > 1)
    glob.consume_front("\\");
  const unsigned char byte = glob.front();
  glob = glob.drop_front();
  return byte;
}

/// `glob` starts after the `[`. A class that is never closed matches nothing, as in git.
bool takeClass(llvm::StringRef &glob, unsigned char byte) {
  const bool negated = glob.consume_front("!") || glob.consume_front("^");
  bool found = false;
  while (!glob.empty()) {
    if (const auto [name, rest] = glob.split(':').second.split(":]");
        glob.starts_with("[:") && !rest.empty()) {
      found |= isInNamedClass(name, byte);
      glob = rest;
    } else {
      const unsigned char low = takeLiteral(glob);
      const bool isRange = glob.size() > 1 && glob[1] != ']' && glob.consume_front("-");
      const unsigned char high = isRange ? takeLiteral(glob) : low;
      found |= low <= byte && byte <= high;
    }
    if (glob.consume_front("]"))
      return found != negated;
  }
  return false;
}

/// Takes the first element, which is no star, off `glob` and tells whether it matches `byte`.
bool takeElement(llvm::StringRef &glob, unsigned char byte) {
  if (glob.consume_front("?"))
    return true;
  return glob.consume_front("[") ? takeClass(glob, byte) : takeLiteral(glob) == byte;
}

/// After a mismatch only the latest star is tried again, which is enough and bounds the time.
bool matchesName(llvm::StringRef glob, llvm::StringRef name) {
  std::optional<std::pair<llvm::StringRef, llvm::StringRef>> retry;
  while (!name.empty()) {
    if (glob.consume_front("*")) {
      retry = {glob, name};
    } else if (!glob.empty() && takeElement(glob, name.front())) {
      name = name.drop_front();
    } else if (retry) {
      retry->second = retry->second.drop_front();
      std::tie(glob, name) = *retry;
    } else {
      return false;
    }
  }
  return glob.ltrim('*').empty();
}

/// Works like `matchesName`, but on whole names: `**` matches any number of them.
bool matchesPath(llvm::ArrayRef<std::string> globs, llvm::StringRef path) {
  std::optional<std::pair<llvm::ArrayRef<std::string>, llvm::StringRef>> retry;
  while (!path.empty()) {
    const auto [name, rest] = path.split('/');
    if (!globs.empty() && globs.front() == kAnyFolders) {
      globs = globs.drop_front();
      retry = {globs, path};
    } else if (!globs.empty() && matchesName(globs.front(), name)) {
      globs = globs.drop_front();
      path = rest;
    } else if (retry) {
      retry->second = retry->second.split('/').second;
      std::tie(globs, path) = *retry;
    } else {
      return false;
    }
  }
  return globs.empty();
}

} // namespace

void GlobSet::add(std::string_view pattern) {
  llvm::StringRef rest = pattern;
  Pattern parsed{std::string(pattern)};
  parsed.negated = rest.consume_front("!");
  parsed.foldersOnly = rest.consume_back("/");
  parsed.anchored = rest.contains('/');
  rest.consume_front("/");
  if (rest.empty())
    return;
  for (const llvm::StringRef segment : llvm::split(rest, '/'))
    parsed.segments.push_back(segment.str());
  // `folder/**` matches what is in the folder but not the folder itself.
  if (parsed.anchored && parsed.segments.back() == kAnyFolders)
    parsed.segments.emplace_back("*");
  if (!llvm::StringRef("*?]").contains(rest.back()))
    parsed.lastByte = rest.back();
  patterns_.push_back(std::move(parsed));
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
  for (const Pattern &pattern : llvm::reverse(patterns_)) {
    if ((pattern.lastByte && pattern.lastByte != path.back()) || (pattern.foldersOnly && !isFolder))
      continue;
    if (pattern.anchored ? matchesPath(pattern.segments, path)
                         : matchesName(pattern.segments.front(), name))
      return Match{pattern.text, pattern.negated};
  }
  return std::nullopt;
}

} // namespace spelld::config
