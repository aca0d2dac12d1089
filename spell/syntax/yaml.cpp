// The part of CodeLexer for YAML. A quote opens a string only at the start of a value, so the lexer
// must know where a value without quotes, a plain scalar, goes on from the line before.
#include "spell/syntax/code_lexer.h"

namespace spelld::spell {
namespace {

using namespace bytes;

bool isBlankOrEnd(std::string_view text, size_t index) {
  return index >= text.size() || is(text[index], kBlank);
}

} // namespace

void CodeLexer::scanYamlLineStart() {
  YamlState &yaml = state_.yaml;
  if (indent_ == text_.size() || state_.open != 0)
    return;
  const bool isInsideParent = indent_ > yaml.parentColumn;
  yaml.inBlockScalar &= isInsideParent;
  if (yaml.inBlockScalar)
    return addRestAsString();
  if (yaml.afterPlainScalar && (isInsideParent || yaml.flowDepth != 0) &&
      !isOneOf(text_[indent_], yaml.flowDepth != 0 ? "#:,[]{}" : "#")) {
    nodeColumn_ = position_ = indent_;
    scanPlainScalar();
  }
}

void CodeLexer::scanYamlToken() {
  YamlState &yaml = state_.yaml;
  const size_t begin = position_;
  const char byte = text_[begin];
  yaml.afterPlainScalar = false;
  nodeColumn_ = std::min(nodeColumn_, begin);
  if (tryOpenRegion(begin, {}))
    return;
  ++position_;
  if (begin == 0 && text_.starts_with("---") && isBlankOrEnd(text_, 3)) {
    yaml = {};
    position_ = 3;
  } else if (byte == '[' || byte == '{') {
    // A template's `{{` or `{%` may stand for any text, with any indentation.
    line_.doubtIf(byte == '{' && isOneOf(at(text_, position_), "{%#"));
    yaml.flowDepth = saturated(yaml.flowDepth + 1);
  } else if (byte == ']' || byte == '}') {
    yaml.flowDepth -= yaml.flowDepth != 0 ? 1 : 0;
  } else if (isOneOf(byte, "-?:") && isBlankOrEnd(text_, position_)) {
    line_.doubtIf(nodeColumn_ >= UINT8_MAX && yaml.flowDepth == 0);
    if (yaml.flowDepth == 0)
      yaml.parentColumn = saturated(nodeColumn_);
    nodeColumn_ = std::string_view::npos;
  } else if (byte == '|' || byte == '>') {
    // A block scalar that is the whole document needs no indentation.
    line_.doubtIf(nodeColumn_ == 0 || text_.starts_with("---"));
    static constexpr Set kHeaderBytes("+-", kDigit);
    position_ = skip(text_, position_, kHeaderBytes);
    yaml.inBlockScalar = true;
  } else if (isOneOf(byte, "&*!")) {
    static constexpr Set kAfterProperty(",]}", kBlank);
    position_ = skipTo(text_, position_, kAfterProperty);
    line_.addText(begin + 1, position_, Context::String, /*code=*/true);
  } else if (yaml.flowDepth == 0 || !isOneOf(byte, ",:")) {
    position_ = begin;
    scanPlainScalar();
  }
}

void CodeLexer::scanPlainScalar() {
  YamlState &yaml = state_.yaml;
  const auto endsScalar = [&](size_t index) {
    return (text_[index] == ':' && isBlankOrEnd(text_, index + 1)) ||
           (text_[index] == '#' && is(text_[index - 1], kBlank)) ||
           (yaml.flowDepth != 0 && isOneOf(text_[index], ",[]{}"));
  };
  const size_t begin = position_++;
  line_.doubtIf(startsWithAny(text_.substr(begin), {"<%", "{{", "{%"}));
  while (position_ < text_.size() && !endsScalar(position_))
    ++position_;
  const bool isKey = at(text_, position_) == ':';
  // Recovers from a `[` that was never closed, at the next key of the top level.
  if (isKey && begin == 0) {
    line_.doubtIf(yaml.flowDepth != 0);
    yaml.flowDepth = 0;
  }
  yaml.afterPlainScalar = !isKey;
  line_.addText(begin, position_, Context::String, isKey);
}

} // namespace spelld::spell
