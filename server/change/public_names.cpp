#include "server/change/public_names.h"

#include "server/change/language_kind.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace spelld::change {
namespace {

using llvm::StringRef;

/// How far back the start of an export list or of an enclosing type is looked for.
constexpr size_t kMaxLookBackBytes = 64 << 10;

struct Place {
  const SearchedFile &file;
  /// The text before the use, and the part of it that is in the same statement and line.
  StringRef earlier;
  StringRef lead;
  StringRef name;

  /// Whether one of the words comes before the name, and no parameter list or value has begun.
  bool isDeclaredWith(std::string_view words) const {
    return lead.find_first_of("(=") == StringRef::npos && hasWord(lead, words);
  }

  /// The line that opens the innermost braces around the use, up to the brace.
  StringRef enclosingHead() const {
    size_t depth = 0;
    for (size_t at = earlier.size(); at-- > 0;) {
      if (earlier[at] == '{' && depth == 0)
        return earlier.slice(earlier.take_front(at).rtrim().find_last_of("\r\n;") + 1, at).trim();
      depth += (earlier[at] == '}') - (earlier[at] == '{');
    }
    return {};
  }

  static bool hasWord(StringRef text, std::string_view words) {
    return llvm::any_of(llvm::split(words, ' '),
                        [&](StringRef word) { return !findName(text, word).empty(); });
  }
};

bool isExportedInJavaScript(const Place &place) {
  if (place.isDeclaredWith("export") || place.lead.ends_with("exports.") ||
      place.lead.rtrim().ends_with("module.exports ="))
    return true;
  const StringRef head = place.enclosingHead();
  if (head == "export" || head == "export type" || head.starts_with("module.exports ="))
    return !head.contains('(');
  // A member of an exported type.
  return head.starts_with("export") && Place::hasWord(head, "class interface enum type") &&
         !head.contains('(') && place.lead.find_first_of("(=:#.") == StringRef::npos &&
         !Place::hasWord(place.lead, "private");
}

bool isPublicInRust(const Place &place) {
  // `pub(crate)` has a bracket, and so does not count.
  if (place.isDeclaredWith("pub") && (place.lead.contains("use ") || !place.lead.contains(':')))
    return true;
  const StringRef head = place.enclosingHead();
  return head.starts_with("pub ") && Place::hasWord(head, "enum trait use") &&
         !Place::hasWord(head, "fn") && place.lead.find_first_of("(=") == StringRef::npos;
}

bool isPublicInPython(const Place &place) {
  const size_t list = place.earlier.rfind("__all__");
  if (list != StringRef::npos && place.earlier.substr(list).find_first_of("])") == StringRef::npos)
    return true;
  // What a package's own file defines or imports is what its users import.
  return place.file.path.fileName() == "__init__.py" && !place.name.starts_with("_") &&
         (place.lead.empty() || place.lead.starts_with("from ") || place.lead == "def " ||
          place.lead == "class ");
}

bool isPublicInGo(const Place &place) {
  const StringRef text = place.file.content.text;
  const StringRef path = place.file.name;
  return llvm::isUpper(place.name.front()) && !path.ends_with("_test.go") &&
         !StringRef("/" + path.str()).contains("/internal/") &&
         findName(text, "package main").empty() && !place.lead.ends_with(".");
}

/// Whether the innermost braces hold statements. Where that is not plain, they may be a type's.
bool isInFunctionBody(const Place &place) {
  const StringRef head = place.enclosingHead();
  const StringRef firstName =
      head.take_while([](char byte) { return llvm::isAlnum(byte) || byte == '_'; });
  const bool startsWithMacro = !firstName.empty() && llvm::none_of(firstName, llvm::isLower);
  if (startsWithMacro || head.starts_with("#") || head.starts_with("//") ||
      place.lead.ltrim().starts_with("#") ||
      Place::hasWord(head, "namespace class struct union enum"))
    return false;
  return head.ends_with(")") || head.ends_with(") const") || head.ends_with("else");
}

bool isPublicInC(const Place &place) {
  // Parameters and local variables are no part of an interface.
  if (place.lead.count('(') > place.lead.count(')') || isInFunctionBody(place))
    return false;
  return isPublicHeader(place.file.name) || place.isDeclaredWith("export") ||
         place.lead.contains("dllexport") || place.lead.contains("visibility(\"default\")") ||
         place.lead.contains("_API ") || place.lead.contains("_EXPORT ");
}

} // namespace

bool isPublicHeader(std::string_view path) {
  return path.starts_with("include/") || StringRef(path).contains("/include/");
}

bool makesPublic(const SearchedFile &file, const NameUse &use, size_t length) {
  const spell::Language &language = *file.language;
  const bool isInExportList = use.isData && isOneOf(language, "python");
  if (use.kind != NameUse::Kind::Identifier && !isInExportList)
    return false;
  const StringRef text = file.content.text;
  const StringRef line = file.before(use);
  const Place place{file, text.take_front(use.offset).take_back(kMaxLookBackBytes),
                    line.substr(line.find_last_of(";{}") + 1), text.substr(use.offset, length)};
  if (isOneOf(language, "javascript typescript"))
    return isExportedInJavaScript(place);
  if (isOneOf(language, "rust zig"))
    return isPublicInRust(place);
  if (isOneOf(language, "python"))
    return isPublicInPython(place);
  if (isOneOf(language, "go"))
    return isPublicInGo(place);
  if (isOneOf(language, "c cpp objective-c cuda"))
    return isPublicInC(place);
  if (isOneOf(language, "java csharp kotlin scala groovy swift php"))
    return place.isDeclaredWith("public protected open") ||
           (Place::hasWord(place.enclosingHead(), "public") && !place.lead.contains('(') &&
            Place::hasWord(place.enclosingHead(), "interface enum"));
  if (isOneOf(language, "fortran fortran-fixed"))
    return Place::hasWord(place.lead.lower(), "public");
  // Its messages and fields are an interface to other programs.
  return isOneOf(language, "protobuf");
}

} // namespace spelld::change
