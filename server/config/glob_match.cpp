#include "server/config/glob_match.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SmallVector.h>

#include <cctype>
#include <optional>

namespace spelld::config {
namespace {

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

/// For each offset in a name, whether the glob's parts so far can match the name up to there.
using Ends = std::vector<bool>;

/// Matches one more part. `kind` is the character before a group's parenthesis.
Ends advance(Ends starts, char kind, llvm::ArrayRef<llvm::StringRef> choices,
             llvm::StringRef name) {
  Ends ends = kind == '?' || kind == '*' ? starts : Ends(starts.size());
  for (size_t begin = 0; begin <= name.size(); ++begin) {
    for (size_t end = begin; starts[begin] && end <= name.size(); ++end) {
      const auto matches = [&](auto choice) { return matchesName(choice, name.slice(begin, end)); };
      if (llvm::any_of(choices, matches) == (kind == '!'))
        continue;
      ends[end] = true;
      if (kind == '*' || kind == '+')
        starts[end] = true;
    }
  }
  return ends;
}

/// Where the first group starts, or the size of `glob` if it has none.
size_t findGroup(llvm::StringRef glob) {
  for (size_t at = 0; at + 1 < glob.size(); at += glob[at] == '\\' ? 2 : 1)
    if (glob[at + 1] == '(' && llvm::StringRef("@?*+!").contains(glob[at]))
      return at;
  return glob.size();
}

} // namespace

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

bool matchesExtendedName(llvm::StringRef glob, llvm::StringRef name) {
  if (findGroup(glob) == glob.size())
    return matchesName(glob, name);
  Ends ends(name.size() + 1);
  ends.front() = true;
  while (!glob.empty()) {
    const size_t group = findGroup(glob);
    ends = advance(std::move(ends), '@', glob.take_front(group), name);
    if (group == glob.size())
      break;
    const auto [inside, rest] = glob.drop_front(group + 2).split(')');
    llvm::SmallVector<llvm::StringRef> choices;
    inside.split(choices, '|');
    ends = advance(std::move(ends), glob[group], choices, name);
    glob = rest;
  }
  return ends.back();
}

bool matchesPath(llvm::ArrayRef<std::string> globs, llvm::StringRef path, NameMatcher matches) {
  std::optional<std::pair<llvm::ArrayRef<std::string>, llvm::StringRef>> retry;
  while (!path.empty()) {
    const auto [name, rest] = path.split('/');
    if (!globs.empty() && globs.front() == kAnyFolders) {
      globs = globs.drop_front();
      retry = {globs, path};
    } else if (!globs.empty() && matches(globs.front(), name)) {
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

std::vector<std::string_view> literalsOf(llvm::StringRef glob) {
  std::vector<std::string_view> literals;
  // What follows a parenthesis may be one choice among several.
  while (!glob.empty() && glob.front() != '(') {
    if (const size_t size = std::min(glob.find_first_of("*?[\\/(@+!"), glob.size()); size > 0) {
      literals.emplace_back(glob.take_front(size));
      glob = glob.drop_front(size);
    } else {
      takeElement(glob, 0);
    }
  }
  return literals;
}

} // namespace spelld::config
