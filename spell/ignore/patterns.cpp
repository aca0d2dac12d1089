#include "spell/ignore/patterns.h"

#include "support/lines.h"

#include <re2/re2.h>

#include <algorithm>
#include <cctype>
#include <span>

namespace spelld::spell {

struct IgnorePatterns::Pattern {
  Pattern(const std::string &source, const RE2::Options &options) : regex(source, options) {}

  RE2 regex;
  Subject subject = Subject::Text;
};

namespace {

/// Put before every pattern.
constexpr std::string_view kFlags = "(?m)";

/// Removes our own prefix from a message of RE2 that quotes the pattern.
std::string withoutFlags(std::string message) {
  if (size_t at = message.find(kFlags); at != std::string::npos)
    message.erase(at, kFlags.size());
  return message;
}

/// A finding, at its offsets in the text that patterns see.
struct MappedFinding {
  size_t begin = 0;
  size_t end = 0;
  bool ignored = false;
};

/// False only when nothing in `pattern` can match a line end.
bool mayMatchLineEnd(std::string_view pattern) {
  constexpr std::string_view kHarmlessEscapes = "dwSbBAz";
  for (size_t at = 0; at < pattern.size(); ++at) {
    std::string_view rest = pattern.substr(at);
    if (static_cast<unsigned char>(rest[0]) < ' ' || rest.starts_with("[^") ||
        rest.starts_with("[:"))
      return true;
    if (rest.starts_with("(?") &&
        rest.substr(0, rest.find_first_of(":)<")).find('s') != std::string_view::npos)
      return true;
    if (rest[0] == '\\' && rest.size() > 1) {
      if (std::isalnum(static_cast<unsigned char>(rest[1])) != 0 &&
          kHarmlessEscapes.find(rest[1]) == std::string_view::npos)
        return true;
      ++at;
    }
  }
  return false;
}

/// Returns `text` with LF for each line end, and moves `mapped` to match.
std::string withPlainLineEnds(std::string_view text, std::span<MappedFinding> mapped) {
  std::string plain;
  plain.reserve(text.size());
  auto finding = mapped.begin();
  for (size_t at = 0; at < text.size();) {
    size_t end = std::min(text.find('\r', at), text.size());
    size_t dropped = at - plain.size();
    for (; finding != mapped.end() && finding->begin < end; ++finding)
      *finding = {finding->begin - dropped, finding->end - dropped};
    plain += text.substr(at, end - at);
    if (end < text.size() && !text.substr(end).starts_with("\r\n"))
      plain += '\n';
    at = end + 1;
  }
  return plain;
}

/// Marks the findings that a match between `begin` and `end` touches.
void markMatches(const RE2 &regex, std::string_view text, size_t begin, size_t end,
                 std::span<MappedFinding> mapped) {
  re2::StringPiece whole(text.data(), text.size());
  re2::StringPiece match;
  auto finding = mapped.begin();
  while (finding != mapped.end() && begin <= end &&
         regex.Match(whole, begin, end, RE2::UNANCHORED, &match, 1)) {
    size_t matchBegin = match.data() - text.data();
    size_t matchEnd = matchBegin + match.size();
    while (finding != mapped.end() && finding->end <= matchBegin)
      ++finding;
    for (; !match.empty() && finding != mapped.end() && finding->begin < matchEnd; ++finding)
      finding->ignored = true;
    begin = match.empty() ? matchEnd + 1 : matchEnd;
  }
}

/// Calls `visit` with each line that holds findings, and with those findings.
template <typename Visit>
void forEachLine(std::string_view text, std::span<MappedFinding> mapped, const Visit &visit) {
  for (auto first = mapped.begin(); first != mapped.end();) {
    LineRange line = lineAround(text, first->begin);
    auto last = std::find_if(first + 1, mapped.end(), [&](const MappedFinding &finding) {
      return finding.begin >= line.end;
    });
    visit(line, std::span(first, last));
    first = last;
  }
}

std::string_view withoutTrailingBlanks(std::string_view line) {
  return line.substr(0, line.find_last_not_of(" \t") + 1);
}

} // namespace

std::optional<std::string> IgnorePatterns::add(std::string_view pattern, Subject subject) {
  RE2::Options options;
  options.set_log_errors(false);
  auto compiled = std::make_shared<Pattern>(std::string(kFlags) + std::string(pattern), options);
  if (!compiled->regex.ok())
    return withoutFlags(compiled->regex.error());
  // Searching only the lines with findings is much faster, and for most patterns no different.
  compiled->subject =
      subject == Subject::Text && !mayMatchLineEnd(pattern) ? Subject::Line : subject;
  patterns_.push_back(std::move(compiled));
  return std::nullopt;
}

void IgnorePatterns::addLines(std::string_view lines) {
  auto set = std::make_shared<Lines>();
  for (std::string_view line : linesOf(lines))
    set->emplace(withoutTrailingBlanks(line));
  lines_.push_back(std::move(set));
}

void IgnorePatterns::append(const IgnorePatterns &other) {
  patterns_.insert(patterns_.end(), other.patterns_.begin(), other.patterns_.end());
  lines_.insert(lines_.end(), other.lines_.begin(), other.lines_.end());
}

std::vector<IgnorePatterns::Source> IgnorePatterns::sources() const {
  std::vector<Source> sources;
  for (const auto &pattern : patterns_) {
    std::string source = pattern->regex.pattern().substr(kFlags.size());
    const bool isDefault = pattern->subject == Subject::Line && !mayMatchLineEnd(source);
    sources.push_back({std::move(source), isDefault ? Subject::Text : pattern->subject});
  }
  for (const auto &lines : lines_)
    for (const std::string &line : *lines)
      if (!line.empty())
        sources.push_back({'^' + RE2::QuoteMeta(line) + "[ \\t]*$", Subject::Text});
  return sources;
}

void IgnorePatterns::apply(std::string_view text, std::vector<Finding> &findings) const {
  if (findings.empty() || (patterns_.empty() && lines_.empty()))
    return;
  std::vector<MappedFinding> mapped;
  mapped.reserve(findings.size());
  for (const Finding &finding : findings)
    mapped.push_back({finding.begin, finding.end});
  std::string converted;
  std::string_view plain = text;
  if (text.find('\r') != std::string_view::npos)
    plain = converted = withPlainLineEnds(text, mapped);

  for (const auto &pattern : patterns_) {
    if (pattern->subject == Subject::Name || pattern->subject == Subject::Word) {
      for (size_t i = 0; i < findings.size(); ++i) {
        std::string_view subject =
            pattern->subject == Subject::Name ? findings[i].nameIn(text) : findings[i].textIn(text);
        mapped[i].ignored |= RE2::PartialMatch({subject.data(), subject.size()}, pattern->regex);
      }
    } else if (pattern->subject == Subject::Text) {
      markMatches(pattern->regex, plain, 0, plain.size(), mapped);
    } else {
      forEachLine(plain, mapped, [&](LineRange line, std::span<MappedFinding> inLine) {
        markMatches(pattern->regex, plain, line.begin, line.end, inLine);
      });
    }
  }
  for (const auto &lines : lines_)
    forEachLine(plain, mapped, [&](LineRange line, std::span<MappedFinding> inLine) {
      if (lines->contains(withoutTrailingBlanks(line.textIn(plain))))
        for (MappedFinding &finding : inLine)
          finding.ignored = true;
    });

  std::erase_if(findings,
                [&](const Finding &finding) { return mapped[&finding - findings.data()].ignored; });
}

} // namespace spelld::spell
