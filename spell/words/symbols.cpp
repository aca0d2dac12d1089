#include "spell/words/symbols.h"

#include "spell/words/recognizers.h"
#include "support/bytes.h"

namespace spelld::spell {
namespace {

using namespace bytes;

bool followsCode(std::string_view chunk, size_t begin, Context context) {
  const char second = at(chunk, begin - 2);
  switch (at(chunk, begin - 1)) {
  case '$':
  case '%':
  case '#':
  case '=':
  case '<':
  case '|':
    return true;
  case '.':
    return second != '.';
  case ':':
    return second == ':' || second == '\0';
  case '>':
    return second == '-';
  case '-': // An option, but not a dash between words.
    return !is(second == '-' ? at(chunk, begin - 3) : second, kName) && second != ')';
  case '(':
  case '[':
  case '*':
    return is(second, kName);
  case '&':
    return context != Context::String;
  default:
    return false;
  }
}

bool precedesCode(std::string_view chunk, size_t begin, size_t end) {
  const char second = at(chunk, end + 1);
  switch (at(chunk, end)) {
  case '(':
    return recognize::optionalAffix(chunk.substr(end)) == 0;
  case '[':
  case '=':
  case '|':
    return true;
  case '<':
    return second != '/';
  case '.':
  case '*':
    return is(second, kName);
  case ':':
    return second == ':' && end + 2 < chunk.size();
  case '-':
    return second == '>';
  case '\'':
  case '"': // A word that is quoted alone is a name or a value.
    return at(chunk, begin - 1) == chunk[end];
  default:
    return chunk[end - 1] == '_' && chunk[begin] != '_'; // A reStructuredText reference.
  }
}

} // namespace

bool isPunctuatedAsCode(std::string_view chunk, size_t begin, size_t end, Context context) {
  return followsCode(chunk, begin, context) || precedesCode(chunk, begin, end);
}

bool takesName(std::string_view command) {
  return isAnyOf(command.substr(0, command.find('[')),
                 {"param",     "tparam",     "p",        "a",         "c",        "arg",
                  "ref",       "see",        "sa",       "link",      "throw",    "throws",
                  "exception", "retval",     "class",    "struct",    "enum",     "fn",
                  "var",       "def",        "typedef",  "namespace", "file",     "defgroup",
                  "ingroup",   "addtogroup", "copydoc",  "anchor",    "page",     "section",
                  "property",  "prop",       "template", "type",      "memberof", "extends",
                  "implements"});
}

} // namespace spelld::spell
