#include "spell/ignore/foreign_pattern.h"

#include <algorithm>
#include <vector>

namespace spelld::spell {
namespace {

constexpr size_t kNone = std::string_view::npos;

class Translator {
public:
  Translator(std::string_view pattern, PatternDialect dialect)
      : rest_(pattern), dialect_(dialect) {}

  std::string run() {
    while (!rest_.empty()) {
      if (rest_[0] == '\\')
        translateEscape();
      else if (inClass_)
        translateInClass();
      else if (rest_[0] == '(')
        openGroup();
      else if (rest_[0] == ')')
        closeGroup();
      else
        translatePlain();
    }
    return std::move(out_);
  }

private:
  void copy(size_t count) { replace(count, rest_.substr(0, count)); }
  void replace(size_t count, std::string_view with) {
    out_ += with;
    rest_.remove_prefix(std::min(count, rest_.size()));
  }

  void translateEscape() {
    constexpr size_t kCodeUnitDigits = 4;
    if (rest_.starts_with("\\u{"))
      replace(2, "\\x");
    else if (rest_.starts_with("\\u"))
      replace(2 + kCodeUnitDigits, "\\x{" + std::string(rest_.substr(2, kCodeUnitDigits)) + "}");
    else if (rest_.starts_with("\\Z"))
      replace(2, "\\z");
    else if (const size_t size = sizeOfWordEdge())
      replace(size, "\\b");
    else
      copy(2);
  }

  /// Rust tells the start of a word from its end. Beside a letter, a plain boundary is the same.
  size_t sizeOfWordEdge() const {
    for (std::string_view edge :
         {"\\<", "\\>", "\\b{start}", "\\b{end}", "\\b{start-half}", "\\b{end-half}"})
      if (dialect_ == PatternDialect::Rust && !inClass_ && rest_.starts_with(edge))
        return edge.size();
    return 0;
  }

  /// Python reads `{,9}` as `{0,9}`. RE2 and JavaScript read it as text.
  bool startsRepeatWithoutMinimum() const {
    if (dialect_ != PatternDialect::Python || !rest_.starts_with("{,"))
      return false;
    const size_t end = rest_.find_first_not_of("0123456789", 2);
    return end != kNone && rest_[end] == '}';
  }

  void translateInClass() {
    size_t namedClassEnd = rest_.starts_with("[:") ? rest_.find(":]") : kNone;
    inClass_ = rest_[0] != ']';
    copy(namedClassEnd == kNone ? 1 : namedClassEnd + 2);
  }

  void translatePlain() {
    if (rest_.starts_with("[^]") && rest_.find(']', 3) == kNone) {
      replace(3, "[\\s\\S]");
    } else if (startsRepeatWithoutMinimum()) {
      replace(1, "{0");
    } else if (verbose_ && rest_[0] == '#') {
      replace(rest_.find('\n'), "");
    } else if (verbose_ && std::string_view(" \t\r\n").find(rest_[0]) != kNone) {
      replace(1, "");
    } else {
      inClass_ = rest_[0] == '[';
      copy(1);
    }
  }

  void openGroup() {
    size_t flagsEnd = rest_.starts_with("(?") ? rest_.find_first_not_of("imsxuaRU-", 2) : kNone;
    if (flagsEnd != kNone && (rest_[flagsEnd] == ')' || rest_[flagsEnd] == ':'))
      return translateFlags(flagsEnd);
    groups_.push_back(out_.size());
    if (rest_.starts_with("(?<=") && out_.size() == start_)
      replace(4, "(?:");
    else if (rest_.starts_with("(?<") && !rest_.starts_with("(?<=") && !rest_.starts_with("(?<!"))
      replace(3, "(?P<");
    else
      copy(1);
  }

  /// Drops the flags that RE2 lacks. Rust's `R` asks for what every pattern here gets: CRLF is a
  /// line end.
  void translateFlags(size_t end) {
    std::string flags(rest_.substr(2, end - 2));
    verbose_ = verbose_ || flags.find('x') < flags.find('-');
    std::erase_if(flags, [](char c) { return c == 'R' || c == 'x' || c == 'u' || c == 'a'; });
    if (flags.ends_with('-'))
      flags.pop_back();
    if (rest_[end] == ':') {
      groups_.push_back(out_.size());
      return replace(end + 1, "(?" + flags + ":");
    }
    bool atStart = out_.size() == start_;
    replace(end + 1, flags.empty() ? "" : "(?" + flags + ")");
    if (atStart)
      start_ = out_.size();
  }

  void closeGroup() {
    copy(1);
    if (groups_.empty())
      return;
    if (rest_.empty() && out_.compare(groups_.back(), 3, "(?=") == 0)
      out_[groups_.back() + 2] = ':';
    groups_.pop_back();
  }

  std::string_view rest_;
  PatternDialect dialect_;
  std::string out_;
  /// Where the leading flags end in `out_`, and where each open group starts.
  size_t start_ = 0;
  std::vector<size_t> groups_;
  bool inClass_ = false;
  bool verbose_ = false;
};

} // namespace

std::string translatePattern(std::string_view pattern, PatternDialect dialect) {
  return Translator(pattern, dialect).run();
}

std::string translateCspellPattern(std::string_view pattern) {
  pattern = pattern.substr(0, pattern.find_last_not_of(" \t\r\n") + 1);
  size_t close = pattern.find_last_not_of("dgimsuvxy");
  if (!pattern.starts_with('/') || close == 0 || pattern[close] != '/')
    return translatePattern("(?i)" + std::string(pattern));
  std::string flags(pattern.substr(close + 1));
  std::erase_if(flags, [](char c) { return c != 'i' && c != 's' && c != 'x'; });
  return translatePattern("(?" + flags + ")" + std::string(pattern.substr(1, close - 1)));
}

} // namespace spelld::spell
