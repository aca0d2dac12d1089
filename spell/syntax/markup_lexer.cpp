// HTML and XML.
#include "spell/syntax/language.h"
#include "spell/syntax/text_lexer.h"

namespace spelld::spell {
namespace {

using namespace bytes;
using Mode = MarkupState::Mode;
using Element = MarkupState::Element;

class MarkupLexer {
public:
  MarkupLexer(const SyntaxTables &syntax, Line &line)
      : syntax_(syntax), line_(line), text_(line.text), state_(line.state.markup) {}

  void run() {
    do {
      switch (state_.mode) {
      case Mode::Text:
        state_.element == Element::Other ? scanText() : scanEmbeddedCode();
        break;
      case Mode::Tag:
        scanTag();
        break;
      case Mode::AttributeValue:
        scanValue();
        break;
      case Mode::Comment:
        scanComment();
        break;
      case Mode::Cdata:
        scanCodeUntil("]]>");
        break;
      case Mode::Template:
        scanCodeUntil(state_.closer == '{' ? "}" : state_.closer == '?' ? "?>" : "%>");
        break;
      }
    } while (position_ < text_.size());
  }

private:
  bool isHtml() const { return syntax_.format == FileFormat::Html; }

  /// Moves past `closer` into the mode `next`, and returns where `closer` starts. If the line has
  /// none, moves to its end and returns that.
  size_t advancePast(std::string_view closer, Mode next) {
    const size_t found = text_.find(closer, position_);
    if (found == std::string_view::npos)
      return position_ = text_.size();
    position_ = found + closer.size();
    state_.mode = next;
    state_.closer = 0;
    return found;
  }

  void scanText() {
    static constexpr Set kHtmlMarks("<{");
    static constexpr Set kXmlMarks("<");
    const size_t mark = skipTo(text_, position_, isHtml() ? kHtmlMarks : kXmlMarks);
    // The text of an XML element is data for some program.
    line_.addText(position_, mark, isHtml() ? Context::Prose : Context::String,
                  state_.codeDepth != 0);
    line_.noteQuoting(position_, mark, {.isMarkup = true});
    position_ = std::min(mark + 1, text_.size());
    const char next = at(text_, position_);
    if (at(text_, mark) == '{') {
      if (state_.codeDepth == 0)
        enter(Mode::Template, "", '{');
    } else if (hasAt(text_, position_, "!--")) {
      enter(Mode::Comment, "!--");
      line_.state.text = {};
      commentJustOpened_ = true;
    } else if (hasAt(text_, position_, "![CDATA[")) {
      enter(Mode::Cdata, "![CDATA[");
    } else if (next == '?' || next == '%') {
      enter(Mode::Template, "?", next);
    } else if (next == '/' || next == '!' || is(next, kLetter)) {
      openTag();
    }
  }

  void enter(Mode mode, std::string_view opener, char closer = 0) {
    state_.mode = mode;
    state_.closer = closer;
    position_ += opener.size();
  }

  void openTag() {
    static constexpr Set kTagNameBytes("-:", kName);
    const bool closes = text_[position_] == '/';
    const size_t begin = position_ + (closes ? 1 : 0);
    const std::string_view name = slice(text_, begin, skip(text_, begin, kTagNameBytes));
    state_.mode = Mode::Tag;
    if (isCodeElement(name))
      state_.codeDepth =
          closes ? std::max(state_.codeDepth - 1, 0) : saturated(state_.codeDepth + 1);
    else if (!closes && isHtml() && isAnyOfIgnoringCase(name, {"script", "style"}))
      state_.element = equalIgnoringCase(name, "script") ? Element::Script : Element::Style;
  }

  void scanTag() {
    while (position_ < text_.size() && state_.mode == Mode::Tag) {
      const size_t begin = position_;
      const char byte = text_[position_++];
      if (byte == '>') {
        state_.mode = Mode::Text;
        state_.valueIsText = false;
        if (at(text_, begin - 1) == '/')
          state_.element = Element::Other;
      } else if (byte == '"' || byte == '\'') {
        enter(Mode::AttributeValue, "", byte);
      } else if (is(byte, kName)) {
        position_ = skip(text_, begin, kName);
        line_.addName(begin, position_, /*declared=*/true);
        state_.valueIsText =
            isAnyOf(slice(text_, begin, position_), {"alt", "title", "placeholder", "label",
                                                     "content", "summary", "description", "text"});
      }
    }
  }

  void scanValue() {
    const size_t begin = position_;
    const char quote = state_.closer;
    const size_t end = advancePast({&quote, 1}, Mode::Tag);
    line_.addText(begin, end, Context::String, !state_.valueIsText);
    line_.noteQuoting(begin, end, {.closer = quote, .isMarkup = true});
  }

  void scanComment() {
    const Region &region = syntax_.regions.front();
    const size_t begin = position_;
    const size_t end = advancePast(region.close, Mode::Text);
    lexComment(syntax_, line_,
               {.begin = begin, .end = end, .region = region, .justOpened = commentJustOpened_});
  }

  void scanCodeUntil(std::string_view closer) {
    const size_t begin = position_;
    line_.addText(begin, advancePast(closer, Mode::Text), Context::String, /*code=*/true);
  }

  void scanEmbeddedCode() {
    static const SyntaxTables &script = *languageOf("", "", "javascript").syntax;
    static const SyntaxTables &style = *languageOf("", "", "css").syntax;
    const bool isScript = state_.element == Element::Script;
    const std::string_view name = isScript ? "script" : "style";
    size_t end = text_.find("</", position_);
    while (end != std::string_view::npos &&
           !equalIgnoringCase(text_.substr(end + 2, name.size()), name))
      end = text_.find("</", end + 2);

    line_.text = text_.substr(0, end);
    lexCode(isScript ? script : style, line_, position_);
    position_ = std::exchange(line_.text, text_).size();
    if (end != std::string_view::npos) {
      state_.element = Element::Other;
      line_.state.region = {};
      line_.state.declarations = {};
    }
  }

  const SyntaxTables &syntax_;
  Line &line_;
  std::string_view text_;
  MarkupState &state_;
  size_t position_ = 0;
  bool commentJustOpened_ = false;
};

} // namespace

void lexMarkup(const SyntaxTables &syntax, Line &line) { MarkupLexer(syntax, line).run(); }

} // namespace spelld::spell
