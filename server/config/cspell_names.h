// The names that cspell gives to its files, keys and patterns.
#pragma once

#include <string_view>

namespace spelld::config::cspell {

/// In the order that cspell looks for them.
constexpr std::string_view kFileNames[] = {
    ".cspell.json",         "cspell.json",         ".cSpell.json",        "cSpell.json",
    ".cspell.jsonc",        "cspell.jsonc",        ".cspell.config.json", "cspell.config.json",
    ".cspell.config.jsonc", "cspell.config.jsonc", ".cspell.config.yaml", "cspell.config.yaml",
    ".cspell.config.yml",   "cspell.config.yml",   ".cspell.config.toml", "cspell.config.toml",
    ".cspell.yaml",         "cspell.yaml",         ".cspell.yml",         "cspell.yml",
};
constexpr std::string_view kProgramExtensions[] = {".js", ".cjs", ".mjs", ".ts", ".cts", ".mts"};
constexpr std::string_view kDataExtensions[] = {".json", ".jsonc", ".yaml", ".yml", ".toml"};
constexpr std::string_view kEditorPrefix = "cSpell.";

/// Keys that are never reported as unsupported: either they are read separately, or they are about
/// cspell's own output, cache and editor interface.
constexpr std::string_view kSilentKeys[] = {
    "$schema",
    "cache",
    "customDictionaries",
    "description",
    "diagnosticLevel",
    "dictionaryDefinitions",
    "enableGlobDot",
    "enabledLanguageIds",
    "failFast",
    "filename",
    "globRoot",
    "id",
    "import",
    "languageId",
    "locale",
    "maxDuplicateProblems",
    "maxNumberOfProblems",
    "name",
    "noConfigSearch",
    "numSuggestions",
    "patterns",
    "readonly",
    "reporters",
    "showStatus",
    "spellCheckDelayMs",
    "useGitignore",
    "validateDirectives",
    "version",
    "words",
    "userWords",
    "flagWords",
    "ignoreWords",
    "enabled",
};
/// cspell's names for text that spelld never checks.
constexpr std::string_view kBuiltInPatterns[] = {
    "Base64",
    "Base64MultiLine",
    "Base64SingleLine",
    "CSSHexValue",
    "CStyleHexValue",
    "CommitHash",
    "CommitHashLink",
    "Email",
    "EscapeCharacters",
    "HashStrings",
    "HexDigits",
    "HexValues",
    "PublicKey",
    "RsaCert",
    "SHA",
    "SpellCheckerDisable",
    "SpellCheckerIgnoreInDocSetting",
    "SshRsa",
    "UUID",
    "UnicodeRef",
    "Urls",
    "href",
};

} // namespace spelld::config::cspell
