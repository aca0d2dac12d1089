#include "server/config/cspell_globs.h"

#include "server/config/layer.h"

#include <llvm/ADT/StringRef.h>

#include <algorithm>
#include <optional>

namespace spelld::config {
namespace {

using llvm::StringRef;

/// Rewrites `(a|b)`, `@(a|b)` and `?(a|b)` with braces, in which the choices may hold `/`. The
/// other groups stay for the matcher. Gives nothing if one of those holds a `/` or another of its
/// kind.
std::optional<std::string> withBracesForChoices(std::string glob) {
  for (size_t open = glob.rfind('('); open != std::string::npos;
       open = open == 0 ? std::string::npos : glob.rfind('(', open - 1)) {
    const char kind = open == 0 ? '/' : glob[open - 1];
    const size_t close = glob.find(')', open);
    if (kind == '\\' || close == std::string::npos)
      continue;
    std::string choices = glob.substr(open + 1, close - open - 1);
    const bool isForMatcher = StringRef("*+!").contains(kind);
    if (choices.find_first_of(isForMatcher ? "/({" : "(") != std::string::npos)
      return std::nullopt;
    const bool hasKind = kind == '@' || kind == '?';
    // Parentheses without a choice are most likely part of a name, as in `app/(shop)`.
    if (isForMatcher || (!hasKind && !StringRef(choices).contains('|')))
      continue;
    std::ranges::replace(choices, '|', ',');
    if (kind == '?')
      choices += ',';
    open -= hasKind ? 1 : 0;
    glob.replace(open, close + 1 - open,
                 StringRef(choices).contains(',') ? '{' + choices + '}' : choices);
  }
  return glob;
}

} // namespace

CspellGlobs::CspellGlobs(const AbsolutePath &project, const AbsolutePath &globRoot)
    : folder_(project) {
  while (!globRoot.isWithin(folder_) && !folder_.parent().empty())
    folder_ = folder_.parent();
  if (!globRoot.isUnder(folder_))
    return;
  for (const char byte : globRoot.relativeTo(folder_))
    prefix_ += StringRef("*?[\\(").contains(byte) ? std::string{'\\', byte} : std::string{byte};
  prefix_ += '/';
}

bool CspellGlobs::add(std::string_view glob, GlobSet &globs) const {
  StringRef rest = StringRef(glob).trim();
  if (rest.starts_with("#"))
    return true;
  bool isNegated = false;
  while (!rest.starts_with("!(") && rest.consume_front("!"))
    isNegated = !isNegated;
  const std::optional<std::string> withBraces = withBracesForChoices(rest.str());
  if (!withBraces)
    return false;
  for (const StringRef choice : expandBraces(*withBraces)) {
    rest = choice;
    const bool isAnchored = rest.rtrim('/').contains('/');
    const bool isGlobal = rest.starts_with("**");
    rest.consume_front("./");
    rest.consume_front("/");
    if (rest.empty())
      continue;
    globs.add((isNegated ? "!/" : "/") + (isGlobal ? "" : prefix_) + (isAnchored ? "" : "**/") +
                  rest.str(),
              GlobSet::Syntax::Extended);
  }
  return true;
}

} // namespace spelld::config
