// Finds a name by its spelling alone, in code, comments and strings alike. It misses no use that is
// written out, and cannot tell two symbols of the same name apart.
#pragma once

#include "server/change/language_kind.h"
#include "spell/draft.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace spelld::change {

/// A place where a whole name stands.
struct NameUse {
  enum class Kind {
    Identifier,
    Mention, ///< In a comment or prose, where changing it cannot change what a program does.
    Other,   ///< In a string, in markup, or in a file of unknown type.
  };
  uint32_t offset = 0;
  Kind kind = Kind::Other;
  /// It is an identifier that is declared here, or may be.
  bool isDeclared = false;
  /// It is part of something like `src/name` or `name.txt`.
  bool isInPath = false;
  /// It is in the path of an `#include`, or in the module that an import names.
  bool isImported = false;
  /// It is a string, alone or in a dotted name, or a key or a value in a data file.
  bool isData = false;
  /// It is in a comment or prose, but in code there: an example, a doctest, a directive.
  bool isInQuotedCode = false;
};

/// The uses of `name` that can change without a file being renamed, in order. That leaves out URLs
/// and the paths of imports.
std::vector<NameUse> findUses(std::string_view text, const spell::Language &language,
                              std::string_view name);
/// The same, lexing only the lines that hold the name.
std::vector<NameUse> findUses(const spell::Draft &draft, std::string_view name);

/// Tells what stands at places in one text, which must be asked about in ascending order. The text
/// is lexed once; with a draft, only the lines that are asked about.
class UseClassifier {
public:
  UseClassifier(std::string_view text, const spell::Language &language);
  explicit UseClassifier(const spell::Draft &draft);

  /// A name of `length` bytes starts at each offset. Leaves out only URLs.
  std::vector<NameUse> classifyAll(const std::vector<uint32_t> &offsets, size_t length);
  std::vector<NameUse> findUses(std::string_view name);
  bool mayNameFile(uint32_t begin, uint32_t end);

private:
  std::optional<NameUse> classify(uint32_t begin, uint32_t end);
  bool isMention(const spell::Span &span) const;
  const spell::Span *spanAt(uint32_t offset) const;
  void lexLineOf(uint32_t offset);

  std::string_view text_;
  const spell::Language &language_;
  LanguageKind kind_;
  const spell::Draft *draft_ = nullptr;
  spell::LexerState state_;
  uint32_t lineBegin_ = 0;
  uint32_t nextLine_ = 0;
  /// Of the line that starts at `lineBegin_`.
  std::vector<spell::Span> spans_;
};

/// Whether the name from `begin` to `end` is in an import, in a path, or alone in a string, so that
/// it may name a file. Its correction must then go through `planRename`. Looks at one line only.
bool mayNameFile(const spell::Draft &draft, uint32_t begin, uint32_t end);
/// The same, lexing the text up to that line.
bool mayNameFile(std::string_view text, const spell::Language &language, uint32_t begin,
                 uint32_t end);

/// Where `name` stands in `text` with no letter, digit or underscore beside it, in the same case.
std::vector<uint32_t> findName(std::string_view text, std::string_view name);
/// The same, in any case of its ASCII letters.
std::vector<uint32_t> findNameIgnoringCase(std::string_view text, std::string_view name);

bool hasIdentifier(const std::vector<NameUse> &uses);

} // namespace spelld::change
