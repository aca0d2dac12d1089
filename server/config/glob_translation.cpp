#include "server/config/glob_translation.h"

#include <llvm/ADT/StringExtras.h>

namespace spelld::config {
namespace {

using llvm::StringRef;

/// In `fnmatch`, a `*` also matches `/`. One at the start or the end of a name therefore brings in
/// any number of folders there.
std::string fromFnmatch(StringRef pattern) {
  const std::string escaped = llvm::join(llvm::split(pattern, '\\'), "\\\\");
  StringRef rest = escaped;
  const std::string end = rest.consume_back("/") ? "/" : "";
  if (!rest.contains('/'))
    return (rest.starts_with("!") ? "\\" : "") + escaped;
  if (!rest.consume_front("./"))
    rest.consume_front("/");

  std::vector<StringRef> names;
  const auto addAnyFolders = [&] {
    if (names.empty() || names.back() != "**")
      names.emplace_back("**");
  };
  for (const StringRef name : llvm::split(rest, '/')) {
    const bool isLast = name.end() == rest.end();
    const bool isOnlyStars = !name.empty() && name.ltrim('*').empty();
    // A first `*` may stand for the `.` of `./`, and so for no folder at all.
    if (isOnlyStars && !isLast && name.begin() == escaped.data()) {
      addAnyFolders();
      continue;
    }
    if (name.starts_with("*") && !isOnlyStars)
      addAnyFolders();
    names.push_back(isOnlyStars ? "*" : name);
    if (name.ends_with("*") && !isLast)
      addAnyFolders();
  }
  return '/' + llvm::join(names, "/") + end;
}

/// `/**/name` is a long way to say `name`.
std::string shortened(StringRef pattern) {
  const std::string negation = pattern.consume_front("!") ? "!" : "";
  if (StringRef name = pattern; name.consume_front("/**/") && !name.empty() &&
                                !name.rtrim('/').contains('/') && !name.starts_with("!"))
    return negation + name.str();
  return negation + pattern.substr(pattern.starts_with("/**") ? 1 : 0).str();
}

} // namespace

std::optional<std::string> toGitSyntax(std::string_view pattern, GlobSet::Syntax syntax) {
  if (syntax == GlobSet::Syntax::Fnmatch)
    return shortened(fromFnmatch(pattern));
  if (syntax == GlobSet::Syntax::Extended)
    for (const StringRef group : {"@(", "?(", "*(", "+(", "!("})
      if (StringRef(pattern).contains(group))
        return std::nullopt;
  return shortened(pattern);
}

std::optional<std::string> seenFromBelow(std::string_view pattern, std::string_view below) {
  StringRef rest = pattern;
  const std::string negation = rest.consume_front("!") ? "!" : "";
  if (below.empty() || rest.starts_with("**/") || !rest.rtrim('/').contains('/'))
    return std::string(pattern);
  rest.consume_front("/");
  if (!rest.consume_front(below) || !rest.starts_with("/"))
    return std::nullopt;
  return shortened(negation + rest.str());
}

} // namespace spelld::config
