#include "spell/syntax/syntax_tables.h"

#include "support/assert.h"

namespace spelld::spell {
namespace {

std::array<char, 4> stopBytesOf(const Syntax &syntax, const Region &region) {
  if (region.has(Region::Tagged))
    return {')', ')', ')', ')'};
  if (syntax.has(Syntax::Shell) && region.close == "\"")
    return {'"', '`', '$', '\\'};
  // A line feed stands for "none", because no line holds one.
  const auto firstOf = [](std::string_view mark) { return mark.empty() ? '\n' : mark.front(); };
  return {firstOf(region.close), firstOf(region.nests), firstOf(region.interpolation),
          firstOf(region.has(Region::Escapes | Region::RawEscapes) ? "\\" : "")};
}

std::array<char, sizeof(uint64_t)> firstBytesOf(std::string_view name) {
  std::array<char, sizeof(uint64_t)> first{};
  name.copy(first.data(), first.size());
  return first;
}

} // namespace

SyntaxTables::SyntaxTables(const Syntax &syntax)
    : Syntax(syntax), caseBits_(has(KeywordsIgnoreCase) ? 0x2020202020202020 : 0) {
  for (const Region &region : regions) {
    if (!region.has(Region::OpenedByTrait))
      openers.add(region.open.front());
    stopBytes.push_back(stopBytesOf(syntax, region));
  }
  SPELLD_ASSERT(regions.size() < UINT8_MAX);
  if (family == LanguageFamily::JavaScript)
    openers.add('<');
  for (size_t value = 0; value < starts.size(); ++value) {
    const char byte = static_cast<char>(value);
    if (bytes::is(byte, bytes::kBlank))
      starts[value] = Start::Blank;
    else if (openers.has(byte) || has(YamlScalars) || bytes::is(byte, bytes::kDigit))
      starts[value] = Start::Other;
    else if (bytes::is(byte, bytes::kName))
      starts[value] = Start::Name;
    else if (!has(kPunctuationTraits))
      starts[value] = Start::Punctuation;
  }
  for (const KeywordGroup &group : keywords)
    forEachName(group.names, [&](std::string_view name) {
      const uint64_t prefix = prefixOf(firstBytesOf(name).data(), name.size());
      size_t slot = slotOf(prefix);
      while (slots_[slot] != 0)
        slot = (slot + 1) % kSlots;
      SPELLD_ASSERT(keywordList_.size() <= UINT8_MAX);
      slots_[slot] = keywordList_.size();
      keywordList_.push_back({prefix, name, group.kind});
    });
}

KeywordKind SyntaxTables::keywordKindOf(std::string_view name) const {
  return keywordKindOf(name, prefixOf(firstBytesOf(name).data(), name.size()));
}

} // namespace spelld::spell
