// The two ways in which a document refers to a heading by its words, and that a fix can follow.
#pragma once

#include "server/change/edit.h"
#include "server/platform/absolute_path.h"
#include "spell/safety/lexed_text.h"

#include <optional>
#include <string>

namespace spelld::change {

struct HeadingLink {
  enum class Kind {
    Anchor, ///< `page.md#some-title`, in Markdown.
    Title,  ///< `` `Some title`_ ``, in reStructuredText.
  };
  Kind kind;
  /// The anchor or the title.
  uint32_t begin;
  uint32_t end;
  /// The document that it points into, as it is written: perhaps without its extension.
  platform::AbsolutePath document;

  bool pointsInto(const platform::AbsolutePath &path) const;
  /// How a link of this kind spells a heading.
  std::string spellingOf(std::string_view title) const;
};

/// The link whose anchor or title holds `offset`, in the file at `path`. A link to a web site is
/// none, since it may be to a copy of the document that does not change with this one.
std::optional<HeadingLink> headingLinkAt(const spell::LexedText &text,
                                         const platform::AbsolutePath &path, uint32_t offset);

} // namespace spelld::change
