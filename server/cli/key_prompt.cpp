#include "server/cli/key_prompt.h"

#include "server/cli/printable.h"

#include <llvm/ADT/StringExtras.h>

namespace spelld::cli {

std::optional<char> KeyPrompt::readKey() {
  (out_ << "> ").flush();
  std::optional<char> key = keyboard_.read();
  while (key && llvm::isSpace(*key))
    key = keyboard_.read();
  if (key && llvm::isPrint(*key))
    out_ << *key;
  (out_ << '\n').flush();
  return key;
}

std::string KeyPrompt::readLine(const char *question) {
  constexpr char kControlU = 21, kDelete = 127;
  out_ << question;
  std::string line;
  while (true) {
    out_.flush();
    const char key = keyboard_.read().value_or(platform::Keyboard::kEscape);
    if (key == platform::Keyboard::kEscape || key == '\n' || key == '\r') {
      out_ << '\n';
      return key == platform::Keyboard::kEscape ? "" : llvm::StringRef(line).trim().str();
    }
    if (key == kDelete || key == '\b') {
      eraseLastCharacter(line);
    } else if (key == kControlU) {
      while (!line.empty())
        eraseLastCharacter(line);
    } else if (llvm::isPrint(key) || !llvm::isASCII(key)) {
      line += key;
      out_ << key;
    }
  }
}

void KeyPrompt::eraseLastCharacter(std::string &line) {
  if (line.empty())
    return;
  const auto isContinuationByte = [](char byte) { return (byte & 0xC0) == 0x80; };
  size_t start = line.size() - 1;
  while (start > 0 && isContinuationByte(line[start]))
    --start;
  for (size_t cells = displayWidth(printable(line.substr(start))); cells > 0; --cells)
    out_ << "\b \b";
  line.erase(start);
}

bool KeyPrompt::confirm(const char *question) {
  discardTypedAhead();
  const std::string answer = llvm::StringRef(readLine(question)).lower();
  return answer == "y" || answer == "yes";
}

} // namespace spelld::cli
