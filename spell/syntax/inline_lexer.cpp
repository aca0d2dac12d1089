#include "spell/syntax/text_lexer.h"
#include "support/byte_search.h"

namespace spelld::spell {
namespace {

using namespace bytes;

constexpr size_t kNone = std::string_view::npos;
/// How far a closing bracket is looked for. Without a limit, a long line of opening brackets
/// would take quadratic time.
constexpr size_t kLookAhead = 256;

class InlineLexer {
public:
  InlineLexer(const SyntaxTables &syntax, Line &line, size_t begin, size_t end, Context context)
      : syntax_(syntax), line_(line), state_(line.state.text), text_(line.text.substr(0, end)),
        context_(context), sentenceBegin_(begin), position_(begin) {}

  void run() {
    if (state_.backticks != 0)
      scanCode(position_);
    else if (state_.inTag)
      scanTag();
    while ((position_ = skipPaddedToAny(text_, position_, '`', '[', ']', '<', '{')) <
           text_.size()) {
      const size_t mark = position_;
      if (text_[mark] == '`')
        scanBackticks();
      else if (text_[mark] == '[')
        scanLabel();
      else if (text_[mark] == ']')
        scanLinkTarget();
      else if (text_[mark] == '<')
        scanElement();
      else
        scanTemplate();
      position_ = std::max(position_, mark + 1);
    }
    line_.addText(sentenceBegin_, text_.size(), context_);
  }

private:
  /// Adds the running text up to the current position, then the code. Text goes on at `resume`.
  void addCode(size_t begin, size_t end, size_t resume) {
    line_.addText(sentenceBegin_, position_, context_);
    line_.addText(begin, end, context_, /*code=*/true);
    sentenceBegin_ = position_ = std::min(resume, text_.size());
  }

  void scanBackticks() {
    // A backtick opens no code if it is escaped, or typed for an apostrophe: doesn`t.
    const bool isApostrophe = is(at(text_, position_ - 1), kLetter) &&
                              isOneOf(at(text_, position_ + 1), "st") &&
                              !is(at(text_, position_ + 2), kName);
    if (isApostrophe || at(text_, position_ - 1) == '\\')
      return;
    const size_t length = runLength(text_, position_, '`');
    state_.backticks = saturated(length);
    scanCode(position_ + length);
  }

  /// Inline code ends at as many backticks as opened it, which may be on a later line.
  void scanCode(size_t begin) {
    static constexpr Set kClosers("`'");
    bool mayEndInQuote =
        syntax_.format != FileFormat::Markdown && syntax_.format != FileFormat::Rst; // `like this'
    for (size_t index = skipTo(text_, begin, kClosers); index < text_.size();) {
      const size_t length = runLength(text_, index, text_[index]);
      bool closes = saturated(length) == state_.backticks;
      if (text_[index] == '\'') {
        closes &= mayEndInQuote && index != begin && !isOneOf(text_[index - 1], " ([=") &&
                  !is(at(text_, index + length), kName) && at(text_, index + length) != '`';
        mayEndInQuote = false;
      }
      if (closes) {
        state_.backticks = 0;
        addCode(begin, index, index + length);
        return;
      }
      index = skipTo(text_, index + length, kClosers);
    }
    addCode(begin, text_.size(), text_.size());
  }

  /// `[label]` refers to a definition, unless a target or another label follows it.
  void scanLabel() {
    const char before = at(text_, position_ - 1);
    const size_t close = is(before, kName) ? kNone : findNear(text_, position_, "]", kLookAhead);
    if (close == kNone || is(at(text_, close + 1), kName))
      return;
    // Outside Markdown, brackets also hold remarks, and the direction in `@param [in] name`.
    const std::string_view label = slice(text_, position_ + 1, close);
    const bool isMarkdown =
        syntax_.format == FileFormat::Markdown || syntax_.family == LanguageFamily::Rust;
    if (!isMarkdown && (contains(label, " ") || isAnyOf(label, {"in", "out", "in,out", "inout"})))
      return;
    const bool isLinkText =
        at(text_, close + 1) == '(' || (at(text_, close + 1) == '[' && at(text_, close + 2) != ']');
    if (!isLinkText || before == ']')
      addCode(position_ + 1, close, close + 1);
  }

  void scanLinkTarget() {
    if (at(text_, position_ + 1) != '(')
      return;
    const size_t close = std::min(text_.find(')', position_), text_.size());
    addCode(position_ + 2, close, close + 1);
  }

  void scanElement() {
    const size_t nameBegin = position_ + (at(text_, position_ + 1) == '/' ? 2 : 1);
    if (!is(at(text_, nameBegin), kLetter))
      return;
    const size_t nameEnd = skip(text_, nameBegin, kAlnum);
    const size_t close = findNear(text_, nameEnd, ">", kLookAhead);
    const bool isOpeningTag = nameBegin == position_ + 1;
    if (isOpeningTag && close != kNone && isCodeElement(slice(text_, nameBegin, nameEnd))) {
      const size_t end = std::min(text_.find("</", close), text_.size());
      addCode(close + 1, end, end);
    } else if (!is(at(text_, position_ - 1), kName) || !isOpeningTag || at(text_, nameEnd) == ' ') {
      // `vector<int>` stays in its sentence, where the splitter marks it.
      if (close != kNone || (syntax_.format == FileFormat::Markdown && position_ == sentenceBegin_))
        scanTag();
    }
  }

  void scanTag() {
    const size_t close = text_.find('>', position_);
    state_.inTag = close == kNone;
    const size_t end = state_.inTag ? text_.size() : close + 1;
    addCode(position_, end, end);
  }

  /// `{@link Name}`, `{{ variable }}`, `{% tag %}` and `{#anchor}`.
  void scanTemplate() {
    if (!isOneOf(at(text_, position_ + 1), "@{%#"))
      return;
    const size_t close = std::min(text_.find('}', position_), text_.size());
    addCode(position_ + 1, close, close + runLength(text_, close, '}'));
  }

  const SyntaxTables &syntax_;
  Line &line_;
  TextState &state_;
  std::string_view text_;
  Context context_;
  size_t sentenceBegin_;
  size_t position_;
};

} // namespace

void lexInline(const SyntaxTables &syntax, Line &line, size_t begin, size_t end, Context context) {
  InlineLexer(syntax, line, begin, end, context).run();
}

bool isCodeElement(std::string_view name) {
  return isAnyOfIgnoringCase(name, {"pre", "code", "tt", "kbd", "samp", "var", "c", "textarea"});
}

} // namespace spelld::spell
