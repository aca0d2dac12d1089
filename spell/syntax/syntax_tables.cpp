#include "spell/syntax/syntax_tables.h"

namespace spelld::spell {

SyntaxTables::SyntaxTables(const Syntax &syntax) : Syntax(syntax) {
  for (const Region &region : regions) {
    openers.add(region.open.front());
    bytes::Set &regionStops = stops.emplace_back("");
    for (const std::string_view mark : {region.close, region.nests, region.interpolation})
      if (!mark.empty())
        regionStops.add(mark.front());
    if (region.has(Region::Escapes | Region::RawEscapes))
      regionStops.add('\\');
    if (region.has(Region::Tagged))
      regionStops = bytes::Set(")");
  }
  for (const Keywords &group : keywords)
    forEachName(group.names, [&](std::string_view name) {
      size_t slot = slotOf(name);
      while (slots_[slot] != 0)
        slot = (slot + 1) % kSlots;
      slots_[slot] = keywordList_.size();
      keywordList_.push_back({name, group.role});
    });
}

} // namespace spelld::spell
