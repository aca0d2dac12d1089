#include "server/change/heading_links.h"

#include "spell/safety/headings.h"
#include "support/bytes.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringRef.h>

namespace spelld::change {
namespace {

using namespace bytes;

constexpr size_t kLongestLink = 500;

std::optional<HeadingLink> anchorAt(std::string_view text, const platform::AbsolutePath &path,
                                    uint32_t offset) {
  static constexpr Set kAnchorBytes("-", kName);
  const auto isInAnchor = [](char byte) { return kAnchorBytes.has(byte); };
  llvm::StringRef before = llvm::StringRef(text).take_front(offset).take_back(kLongestLink);
  const size_t hash = before.rfind('#');
  if (hash == llvm::StringRef::npos || !llvm::all_of(before.substr(hash + 1), isInAnchor))
    return std::nullopt;
  const uint32_t begin = offset - (before.size() - hash - 1);
  const uint32_t end = skip(text, offset, kAnchorBytes);

  before = before.take_front(hash);
  const size_t targetBegin = before.find_last_of("(\" \t\r\n") + 1;
  const llvm::StringRef opener = before.take_front(targetBegin);
  const llvm::StringRef target = before.substr(targetBegin);
  const bool isLink =
      opener.ends_with("](") || opener.ends_with("]: ") || opener.ends_with("href=\"");
  if (!isLink || target.contains(':') || target.starts_with("/"))
    return std::nullopt;
  return HeadingLink{HeadingLink::Kind::Anchor, begin, end,
                     target.empty() ? path : path.parent().resolve(target)};
}

std::optional<HeadingLink> titleAt(std::string_view text, const platform::AbsolutePath &path,
                                   uint32_t offset) {
  const llvm::StringRef before = llvm::StringRef(text).take_front(offset).take_back(kLongestLink);
  const size_t open = before.find_last_of("`\r\n");
  const size_t close = text.substr(0, offset + kLongestLink).find_first_of("`\r\n", offset);
  if (at(before, open) != '`' || !hasAt(text, close, "`_"))
    return std::nullopt;
  return HeadingLink{HeadingLink::Kind::Title,
                     static_cast<uint32_t>(offset - (before.size() - open - 1)),
                     static_cast<uint32_t>(close), path};
}

} // namespace

bool HeadingLink::pointsInto(const platform::AbsolutePath &path) const {
  return document == path || (!path.empty() && document == path.parent().resolve(path.stem()));
}

std::string HeadingLink::spellingOf(std::string_view title) const {
  return kind == Kind::Anchor ? spell::anchorOf(title) : std::string(title);
}

std::optional<HeadingLink> headingLinkAt(const spell::LexedText &text,
                                         const platform::AbsolutePath &path, uint32_t offset) {
  if (text.language().name == "markdown" && !path.empty())
    return anchorAt(text.text(), path, offset);
  if (text.language().name == "restructuredtext")
    return titleAt(text.text(), path, offset);
  return std::nullopt;
}

} // namespace spelld::change
