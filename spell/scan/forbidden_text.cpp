#include "spell/scan/forbidden_text.h"

#include "spell/lexicon/word_text.h"
#include "support/bytes.h"

namespace spelld::spell {
namespace {

using namespace bytes;

/// Other punctuation could end a comment, or be markup.
bool isHarmlessAnywhere(std::string_view replacement) {
  static constexpr Set kHarmless(" -.'+/", kAlnum | kNonAscii);
  return is(at(replacement, 0), kAlnum | kNonAscii) &&
         skip(replacement, 0, kHarmless) == replacement.size() && !contains(replacement, "--") &&
         !contains(replacement, "''");
}

/// Whether punctuation ties it into something longer, which may be a name: `kube-master`.
bool isInCompound(std::string_view text, const Finding &finding) {
  const char before = at(text, size_t{finding.begin} - 1);
  return isOneOf(before, "@#") ||
         (isOneOf(before, "-/") && is(at(text, size_t{finding.begin} - 2), kName)) ||
         (isOneOf(at(text, finding.end), "-/") && is(at(text, finding.end + 1), kName));
}

} // namespace

bool isReplacedAlready(std::string_view text, const Finding &finding, const Ban &ban) {
  const std::string_view written = finding.textIn(text);
  for (const std::string &replacement : ban.replacements) {
    // The same words may start a sentence, or be shouted, unless case is what the ban is about.
    for (const std::string &form : {replacement, withCasing(replacement, casingOf(written))}) {
      if (form != replacement && equalIgnoringCase(replacement, written))
        continue;
      for (size_t at = 0; (at = form.find(written, at)) != std::string::npos; ++at)
        if (at <= finding.begin && hasAt(text, finding.begin - at, form))
          return true;
    }
  }
  return false;
}

bool mayReplaceUnseen(std::string_view text, const Finding &finding) {
  return finding.ban->allowsFix && finding.suggestions.size() == 1 &&
         isHarmlessAnywhere(finding.suggestions.front()) && !isInCompound(text, finding);
}

} // namespace spelld::spell
