#include "server/change/language_kind.h"

#include "server/platform/absolute_path.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace spelld::change {

bool isListed(std::string_view name, std::string_view names) {
  return llvm::is_contained(llvm::split(names, ' '), llvm::StringRef(name));
}

bool isOneOf(const spell::Language &language, std::string_view names) {
  return isListed(language.name, names);
}

LanguageKind kindOf(const spell::Language &language) {
  if (isOneOf(language, "cmake make shell dockerfile"))
    return LanguageKind::Script;
  // The names in SQL are those of a database that exists already.
  if (isOneOf(language, "json jsonc yaml toml ini xml sql bibtex gettext cabal"))
    return LanguageKind::Data;
  if (isOneOf(language, "html"))
    return LanguageKind::Markup;
  if (isOneOf(language, "markdown mdx restructuredtext asciidoc org typst tex text git-commit"))
    return LanguageKind::Document;
  return isOneOf(language, "unknown diff") ? LanguageKind::Unknown : LanguageKind::Program;
}

bool hasHyphenatedNames(const spell::Language &language) {
  return isOneOf(language, "css scss emacs-lisp");
}

CaseRule caseRuleOf(const spell::Language &language, std::string_view path) {
  // Pascal, Ada, Visual Basic, PowerShell, batch files, VHDL, COBOL and Common Lisp.
  constexpr std::string_view kExtensions = ".pas .dpr .lpr .adb .ads .vb .vbs .bas .ps1 .psm1 .bat "
                                           ".cmd .vhd .vhdl .cob .cbl .lisp";
  if (isOneOf(language, "fortran fortran-fixed sql") ||
      isListed(llvm::StringRef(platform::extensionOf(path)).lower(), kExtensions))
    return CaseRule::Ignored;
  return isOneOf(language, "php cmake") ? CaseRule::PartlyIgnored : CaseRule::Exact;
}

} // namespace spelld::change
