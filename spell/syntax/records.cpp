// Formats made of named fields, of which only some hold the project's own English.
#include "spell/syntax/formats.h"
#include "spell/syntax/text_lexer.h"

namespace spelld::spell {
namespace {

using namespace bytes;

constexpr Set kFieldBytes("-", kName);

/// The project uses the names of its dependencies, but others have chosen them.
void addUsedNames(Line &line, size_t begin, size_t end) {
  const std::string_view text = line.text.substr(0, end);
  while (begin < end) {
    const size_t nameEnd = skip(text, begin, kName);
    if (is(text[begin], kLetter))
      line.addName(begin, nameEnd, /*declared=*/false);
    begin = nameEnd + 1;
  }
}

bool namesDependencies(std::string_view key) {
  return contains(key, "ependenc") || isAnyOf(key, {"requires", "packages", "dev-packages"});
}

} // namespace

void lexBibTex(Line &line) {
  const std::string_view text = line.text;
  RecordState &state = line.state.record;
  size_t begin = skip(text, 0, kBlank);
  if (at(text, begin) == '%')
    return line.addText(begin + 1, text.size(), Context::Comment, /*code=*/true);
  if (at(text, begin) == '@')
    state = {};
  // A field's value lies inside the entry's braces, and inside its own braces or quotes.
  while (begin < text.size()) {
    size_t end = begin;
    if (state.depth > 1 || state.inQuotes) {
      for (; end < text.size(); end += text[end] == '\\' ? 2 : 1) {
        state.depth = saturated(state.depth + int{text[end] == '{'} -
                                int{text[end] == '}' && state.depth > 1});
        if (state.depth == 1 && (!state.inQuotes || text[end] == '"'))
          break;
      }
      state.inQuotes &= end >= text.size();
      if (state.inChosenField)
        line.addText(begin, std::min(end, text.size()), Context::String, /*code=*/true);
    } else if (is(text[begin], kLetter)) {
      end = skip(text, begin, kFieldBytes) - 1;
      state.inChosenField =
          isAnyOfIgnoringCase(slice(text, begin, end + 1), {"title", "abstract", "note", "annote"});
    } else {
      state.inQuotes = text[begin] == '"' && state.depth == 1;
      state.depth += int{text[begin] == '{'} - int{text[begin] == '}' && state.depth != 0};
    }
    begin = end + 1;
  }
}

void lexGettext(Line &line) {
  const std::string_view text = trimmed(line.text);
  bool &inSource = line.state.record.inChosenField;
  if (!text.starts_with('"'))
    inSource = text.starts_with("msgid");
  const size_t open = line.text.find('"');
  const size_t close = line.text.rfind('"');
  if (!inSource || open == close)
    return;
  static constexpr Region kString{"\"", "\"", Region::Escapes};
  line.noteQuoting(open + 1, close, {&kString, '"'});
  line.addText(open + 1, close, Context::String, /*code=*/false, /*escapes=*/true);
}

void lexDesktopEntry(Line &line) {
  const std::string_view text = line.text;
  if (text.starts_with('#'))
    return line.addText(1, text.size(), Context::Comment, /*code=*/true);
  // A key with a locale, such as `Name[da]`, holds a translation.
  const size_t equals = text.find('=');
  if (equals != std::string_view::npos &&
      isAnyOf(trimmed(text.substr(0, equals)), {"Name", "GenericName", "Comment", "Keywords"}))
    line.addText(equals + 1, text.size(), Context::String);
}

void lexCabal(const SyntaxTables &syntax, Line &line) {
  const std::string_view text = line.text;
  bool &inProse = line.state.record.inChosenField;
  size_t begin = skip(text, 0, kBlank);
  if (hasAt(text, begin, "--"))
    return lexInline(syntax, line, begin + 2, text.size(), Context::Comment);
  // A description goes on while lines are indented further than its name.
  const size_t end = skip(text, begin, kFieldBytes);
  if (end != begin && (!inProse || begin <= line.state.record.depth)) {
    inProse = isAnyOfIgnoringCase(slice(text, begin, end), {"synopsis", "description"});
    line.state.record.depth = inProse ? saturated(begin) : 0;
    begin = inProse ? std::min(end + 1, text.size()) : begin;
  }
  if (inProse)
    line.addText(begin, text.size(), Context::String);
  else
    addUsedNames(line, begin, text.size());
}

void lexManifest(const SyntaxTables &syntax, Line &line) {
  RecordState &state = line.state.record;
  const std::string_view text = trimmed(line.text);
  bool inList = state.depth != 0;
  if (line.state.region.open == 0 && !inList) {
    const size_t keyBegin = text.starts_with('"') ? 1 : 0;
    if (line.text.starts_with('['))
      state.inChosenField =
          namesDependencies(slice(text, 1, std::min(text.find(']'), text.size())));
    else
      inList = namesDependencies(slice(text, keyBegin, skip(text, keyBegin, kFieldBytes)));
  }
  const size_t first = line.spans.size();
  lexCode(syntax, line);
  if (!inList && !state.inChosenField)
    return;
  const std::vector<Span> spans(line.spans.begin() + first, line.spans.end());
  line.spans.resize(first);
  size_t codeEnd = line.text.size();
  for (const Span &span : spans)
    if (span.context == Context::Comment) {
      codeEnd = std::min<size_t>(codeEnd, span.begin - line.offset);
      line.spans.push_back(span);
    } else {
      addUsedNames(line, span.begin - line.offset, span.end - line.offset);
    }
  if (inList)
    for (const char byte : line.text.substr(0, codeEnd))
      state.depth = saturated(state.depth + int{isOneOf(byte, "[{")} -
                              int{isOneOf(byte, "]}") && state.depth != 0});
}

} // namespace spelld::spell
