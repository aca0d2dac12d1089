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
    else if (state_.closer != 0)
      scanUpTo(state_.closer, position_);
    while ((position_ = skipPaddedToAny(text_, position_, '`', '[', ']', '<', '{', '|')) <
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
      else if (text_[mark] == '|')
        scanSubstitution();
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
    const bool mayBeFence = length >= kShortestFence && syntax_.format == FileFormat::Markdown &&
                            !is(at(text_, position_ - 2), kLetter);
    state_.backticks = saturated(length);
    scanCode(position_ + length);
    // A fence in a container that is not modelled, such as a list of definitions.
    line_.doubtIf(mayBeFence && state_.backticks != 0);
  }

  /// Inline code ends at as many backticks as opened it, which may be on a later line.
  void scanCode(size_t begin) {
    static constexpr Set kClosers("`'");
    bool mayEndInQuote =
        syntax_.format != FileFormat::Markdown && syntax_.format != FileFormat::Rst; // `like this'
    for (size_t index = skipTo(text_, begin, kClosers); index < text_.size();) {
      const size_t length = runLength(text_, index, text_[index]);
      bool closes = saturated(length) == state_.backticks;
      // In reStructuredText a backtick closes nothing in the middle of a word.
      closes &= syntax_.format != FileFormat::Rst || !is(at(text_, index + length), kAlnum);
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
    // `[name]_` is a citation in reStructuredText.
    if (close == kNone || is(at(text_, close + 1), kAlnum | kNonAscii))
      return;
    // Outside Markdown, brackets also hold remarks, and the direction in `@param [in] name`.
    const std::string_view label = slice(text_, position_ + 1, close);
    if (std::ranges::count(label, '`') % 2 != 0) // The `]` lies in inline code.
      return;
    const bool isMarkdown =
        syntax_.format == FileFormat::Markdown || syntax_.family == LanguageFamily::Rust;
    if (!isMarkdown && (contains(label, " ") || isAnyOf(label, {"in", "out", "in,out", "inout"})))
      return;
    const bool isLinkText =
        at(text_, close + 1) == '(' || (at(text_, close + 1) == '[' && at(text_, close + 2) != ']');
    if (!isLinkText || before == ']')
      addCode(position_ + 1, close, close + 1);
  }

  /// `|name|` refers to a definition in reStructuredText.
  void scanSubstitution() {
    if (syntax_.format != FileFormat::Rst || isOneOf(at(text_, position_ + 1), " |"))
      return;
    const size_t close = findNear(text_, position_ + 1, "|", kLookAhead);
    if (close != kNone && !is(text_[close - 1], kBlank))
      addCode(position_ + 1, close, close + 1);
  }

  void scanLinkTarget() {
    if (at(text_, position_ + 1) != '(')
      return;
    scanUpTo(')', position_ + 2);
  }

  void scanElement() {
    const size_t nameBegin = position_ + (at(text_, position_ + 1) == '/' ? 2 : 1);
    if (!is(at(text_, nameBegin), kLetter))
      return;
    const size_t nameEnd = skip(text_, nameBegin, kAlnum);
    const std::string_view name = slice(text_, nameBegin, nameEnd);
    const size_t close = findNear(text_, nameEnd, ">", kLookAhead);
    const bool isOpeningTag = nameBegin == position_ + 1;
    const bool isMarkdown = syntax_.format == FileFormat::Markdown;
    if (isOpeningTag && close != kNone && isOneOf(text_[nameEnd], " >") &&
        (isCodeElement(name) || (isMarkdown && isAnyOf(name, {"script", "style"})))) {
      size_t end = text_.find("</", close);
      while (end != kNone && !equalIgnoringCase(text_.substr(end + 2, name.size()), name))
        end = text_.find("</", end + 2);
      // The code goes on below, unless the tag was only mentioned.
      line_.doubtIf(end == kNone && isMarkdown && !text_.ends_with("<pre>"));
      end = std::min(end, text_.size());
      addCode(close + 1, end, end);
    } else if (!is(at(text_, position_ - 1), kName) || !isOpeningTag || at(text_, nameEnd) == ' ') {
      // `vector<int>` stays in its sentence, where the splitter marks it.
      if (close != kNone || (isMarkdown && (position_ == sentenceBegin_ ||
                                            findNear(text_, nameEnd, "=\"", kLookAhead) != kNone)))
        scanUpTo('>', position_);
    }
  }

  /// Adds a tag or a link's target as code. In Markdown either may go on in the next line.
  void scanUpTo(char closer, size_t begin) {
    size_t close = begin;
    for (int depth = 1; close < text_.size(); ++close) {
      if (hasAt(text_, close, "=\"")) // The value of an attribute may hold a `>`.
        if (const size_t quote = findNear(text_, close + 2, "\"", kLookAhead); quote != kNone)
          close = quote;
      depth += int(closer == ')' && text_[close] == '(') - int(text_[close] == closer);
      if (depth == 0)
        break;
    }
    const bool goesOn =
        close == text_.size() && (closer == '>' || syntax_.format == FileFormat::Markdown);
    state_.closer = goesOn ? closer : '\0';
    addCode(begin, closer == '>' ? std::min(close + 1, text_.size()) : close, close + 1);
  }

  /// `{@link Name}`, `{{ variable }}`, `{% tag %}` and `{#anchor}`.
  void scanTemplate() {
    if (!isOneOf(at(text_, position_ + 1), "@{%#"))
      return;
    // A template may turn any text below into code, as `{% highlight c %}` does.
    const bool isTag = isOneOf(text_[position_ + 1], "{%") &&
                       !is(at(text_, position_ - 1), kName) && at(text_, position_ - 1) != '[';
    line_.doubtIf(isTag && context_ == Context::Prose);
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
