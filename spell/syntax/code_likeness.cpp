#include "spell/syntax/code_likeness.h"

#include "support/assert.h"
#include "support/byte_search.h"

namespace spelld::spell {
namespace {

using namespace bytes;

/// Where the letters that start the line end. Callers go on from there, byte by byte.
size_t firstWordEnd(std::string_view line) {
  SPELLD_ASSERT(!line.empty());
  return std::min(skipRun<kLetter>(&line.front(), 0), line.size());
}

/// Labels such as `TODO:`, which people read, unlike `CHECK:`.
bool isRemarkLabel(std::string_view label) {
  return isAnyOfIgnoringCase(label, {"todo", "fixme", "xxx", "hack", "note", "notes", "nb", "bug",
                                     "warning", "caution", "important", "attention", "safety",
                                     "tbd", "deprecated", "invariant", "workaround", "tip"});
}

/// `RUN:`, `CHECK-NEXT:`, `GFX9:`, `x86-64-DAG:`, `CHECK{LITERAL}:`
bool startsWithCheckPrefix(std::string_view line, bool anyLabelIsCheck) {
  static constexpr Set kLabelBytes("-_{}", kAlnum);
  const std::string_view label = line.substr(0, skip(line, firstWordEnd(line), kLabelBytes));
  if (at(line, label.size()) != ':' || !is(at(label, 0), kLetter) ||
      hasAt(line, label.size(), "://"))
    return false;
  if (anyLabelIsCheck)
    return !isAnyOf(label, {"TODO", "FIXME"});
  const std::string_view lastPart = label.substr(label.rfind('-') + 1);
  return !isRemarkLabel(label) &&
         std::ranges::none_of(lastPart, [](char byte) { return is(byte, kLower); });
}

/// `@Route("/a")`, `@ORM\Column`, `@dataProvider name`, `@group name`: frameworks read these from
/// comments, above all in PHP.
bool isAnnotation(std::string_view line) {
  const size_t end = skip(line, 1, kName);
  const std::string_view tag = slice(line, 1, end);
  if (tag.empty() || isRemarkLabel(tag))
    return false;
  return isOneOf(at(line, end), "(\\") || startsWithAny(line, {"@phpstan-", "@psalm-"}) ||
         isAnyOf(tag, {"dataProvider", "depends", "group", "covers", "uses", "requires", "method",
                       "mixin", "testWith", "expectedExceptionMessage", "Given", "When", "Then",
                       "callback", "import", "satisfies", "module", "alias"});
}

bool startsWithToolName(std::string_view line) {
  // A switch on the first byte keeps the cost for an ordinary comment to a few comparisons.
  switch (line.front()) {
  case '$': // Fortran's `!$omp`, and version control keywords.
    return true;
  case '+':
    return is(at(line, 1), kLower); // Go's `+build` and `+kubebuilder:`.
  case '#':
    return startsWithAny(line, {"# sourceMappingURL", "#region", "#endregion"});
  case '@':
    return isAnnotation(line) || startsWithAny(line, {"@ts-", "@flow", "@jsx", "@generated",
                                                      "@vite", "@jest", "@__", "@formatter:"});
  case '~': // The expected errors in tests of Rust's compiler and lints.
    return is(at(line, 1), kBlank) ? is(at(line, 2), kUpper) : isOneOf(at(line, 1), "^|");
  case '<':
    return startsWithAny(line, {"<reference ", "<editor-fold"});
  case '-':
    return line.starts_with("-*-");
  default:
    break;
  }
  if (is(line.front(), kUpper))
    return startsWithAny(line, {"NOLINT", "NOSONAR", "NOPMD", "IWYU ", "SPDX-", "LCOV_", "GCOVR_",
                                "DIR$", "DEC$", "GCC$", "LINT.", "ReSharper ", "Output:", "SBATCH ",
                                "PBS -", "BSUB -", "Provides:"});
  static constexpr Set kToolBytes("-", kAlnum);
  const std::string_view tool = line.substr(0, skip(line, firstWordEnd(line), kToolBytes));
  const std::string_view rest = line.substr(tool.size());
  if (rest.starts_with(':') && !tool.empty())
    return is(at(rest, 1), kLetter) || // `go:generate`, `cspell:ignore`
           isAnyOf(tool, {"type",         "pylint",
                          "pyright",      "mypy",
                          "ruff",         "flake8",
                          "noqa",         "pragma",
                          "fmt",          "isort",
                          "yapf",         "coding",
                          "encoding",     "vim",
                          "vi",           "ex",
                          "cython",       "distutils",
                          "spelld",       "cspell",
                          "luacheck",     "nolint",
                          "doctest",      "language",
                          "renovate",     "yaml-language-server",
                          "compile-flags"});
  if (contains(tool, "-"))
    return startsWithAny(tool, {"clang-", "eslint-", "prettier-", "stylelint-", "markdownlint-",
                                "cppcheck-", "biome-", "deno-", "pyre-", "dg-", "cmake-"});
  if (startsWithAny(line, {"syntax=", "escape=", "coding=", "coverity[", "lgtm[",
                           "webpackChunkName", "want \"", "want `"}))
    return true;
  return isAnyOf(tool, {"noqa", "nolint", "nosec", "eslint", "jshint", "istanbul", "c8",
                        "shellcheck", "hadolint", "yamllint", "noinspection", "compdef"});
}

/// FileCheck and `clang -verify` find their directives anywhere in a line.
bool holdsTestDirective(std::string_view line) {
  for (size_t index = 0; (index = skipPaddedToAny(line, index, ':', '-')) < line.size(); ++index) {
    const std::string_view before = line.substr(0, index);
    if (before.ends_with("CHECK") ||
        (line[index] == ':' && (before.ends_with("RUN") || before.ends_with("-NEXT"))))
      return true;
    if (line[index] != '-')
      continue;
    const std::string_view after = line.substr(index + 1);
    if (startsWithAny(after, {"error", "warning", "note", "remark", "no-diagnostics"})) {
      const std::string_view argument = after.substr(skip(after, skip(after, 0, kLower), kBlank));
      if (before.ends_with("expected") || startsWithAny(argument, {"{{", "@", "-re"}))
        return true;
    }
  }
  return false;
}

/// Words that English puts before another word, and code hardly ever does.
bool isFunctionWord(std::string_view word) {
  constexpr size_t kLongest = 6;
  return word.size() <= kLongest &&
         isAnyOfIgnoringCase(word, {"the",  "an",    "of",  "to",   "we",  "it",     "its",  "that",
                                    "be",   "are",   "was", "will", "can", "should", "must", "has",
                                    "have", "which", "by",  "but",  "so",  "you"});
}

/// Keywords that start English sentences as often as statements.
bool isConnective(std::string_view word) {
  return isAnyOfIgnoringCase(
      word,
      {"if",   "for",   "while",  "this", "in",      "is",  "as",   "and",   "or",  "not", "do",
       "else", "with",  "then",   "case", "default", "new", "true", "false", "of",  "on",  "by",
       "when", "until", "unless", "try",  "finally", "end", "done", "none",  "null"});
}

/// `a.b[0] = `, `let x += `, `x := `: few words, then an assignment.
bool startsWithAssignment(std::string_view line) {
  static constexpr Set kTargetBytes(".,[]()*&$%@<>:+-|?'\"", kName | kBlank);
  constexpr size_t kLongestTarget = 48;
  const size_t equals = skipPaddedToAny(line, 0, '=');
  if (equals >= std::min(line.size(), kLongestTarget) || equals == 0 ||
      skip(line.substr(0, equals), 0, kTargetBytes) != equals)
    return false;
  constexpr int kMostBlanks = 3; // `let mut x =`
  return std::ranges::count(line.substr(0, equals), ' ') <= kMostBlanks;
}

/// Cuts off the comment that commented-out code may have. The `#` of `the # of rows` is kept.
std::string_view withoutComment(std::string_view line) {
  if (skipPaddedToAny(line, 0, '/', '#') == line.size())
    return trimmed(line);
  line = line.substr(0, std::min(line.find(" // "), line.find(" /* ")));
  if (!contains(line, " # of "))
    line = line.substr(0, line.find(" # "));
  return trimmed(line);
}

bool hasShapeOfCode(const SyntaxTables &syntax, std::string_view line) {
  const char last = line.back();
  if (isOneOf(last, ";{}\\") || isOneOf(line.front(), "})]"))
    return true;
  if (isOneOf(line.front(), "#.%") && is(at(line, 1), kLower))
    return true;
  if (line.front() == '<' && last == '>')
    return true;
  static constexpr Set kPathBytes(".:>!-", kName);
  const size_t firstEnd = skip(line, firstWordEnd(line), kPathBytes);
  const char afterFirst = at(line, firstEnd);
  if (firstEnd != 0 && afterFirst == '(' && isOneOf(last, "),(?"))
    return true;
  // A method that takes its arguments without brackets, as in Ruby.
  if (contains(line.substr(0, firstEnd), ".") && is(line.front(), kLower) && isOneOf(last, "'\"|"))
    return true;
  // A command with options, or a YAML key.
  if (afterFirst == ' ' && is(line.front(), kLower) && isOneOf(at(line, firstEnd + 1), "-$/") &&
      !is(at(line, firstEnd + 2), kBlank))
    return true;
  if (syntax.has(Syntax::YamlScalars) &&
      (line.starts_with("- ") || (is(line.front(), kLower) && at(line, firstEnd - 1) == ':')))
    return true;
  const std::string_view first = line.substr(0, skip(line, firstWordEnd(line), kName));
  const bool isCapitalized = is(at(first, 0), kUpper) && is(at(first, 1), kLower);
  if (!isCapitalized && syntax.keywordKindOf(first) != KeywordKind::NotKeyword &&
      (!isConnective(first) || isOneOf(last, ":)") || line.ends_with(" then") ||
       line.ends_with(" do")))
    return true;
  return startsWithAssignment(line);
}

/// Counts pairs of neighbouring plain words that are no keywords, outside quotes, up to `enough`.
/// English is full of them, and a line of code has at most one (`Type name`). A pair that starts
/// with a word such as `the` counts twice.
int countEnglishPairs(const SyntaxTables &syntax, std::string_view line, int enough) {
  int pairs = 0;
  std::string_view previous;
  for (size_t index = 0; index < line.size() && pairs < enough;) {
    const size_t end = skip(line, index, kName);
    if (end == index) {
      const char byte = line[index++];
      if (byte == '"' || (byte == '\'' && !is(at(line, index - 2), kLetter)))
        index = std::min(line.find(byte, index), line.size()) + 1;
      if (byte != ' ')
        previous = {};
      continue;
    }
    std::string_view word = slice(line, index, end);
    if (skip(word, 1, kLower) != word.size() || !is(word.front(), kLetter))
      word = {};
    if (!previous.empty()) {
      if (isFunctionWord(previous) || word == "the")
        pairs += 2;
      else if (!word.empty() && syntax.keywordKindOf(previous) == KeywordKind::NotKeyword &&
               syntax.keywordKindOf(word) == KeywordKind::NotKeyword)
        ++pairs;
    }
    previous = word;
    index = end;
  }
  return pairs;
}

} // namespace

bool isToolDirective(std::string_view line, bool anyLabelIsCheck) {
  return !line.empty() && (startsWithCheckPrefix(line, anyLabelIsCheck) ||
                           startsWithToolName(line) || holdsTestDirective(line));
}

bool looksLikeCode(const SyntaxTables &syntax, std::string_view line, bool afterCode) {
  line = withoutComment(line);
  if (line.empty() || (line.back() == '.' && !line.ends_with("..")))
    return false;
  if (hasShapeOfCode(syntax, line))
    return !readsAsEnglish(syntax, line);
  return afterCode && countEnglishPairs(syntax, line, 1) == 0;
}

bool readsAsEnglish(const SyntaxTables &syntax, std::string_view line) {
  constexpr int kPairsOfEnglish = 2;
  return countEnglishPairs(syntax, line, kPairsOfEnglish) >= kPairsOfEnglish;
}

} // namespace spelld::spell
