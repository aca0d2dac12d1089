#include "server/platform/keyboard.h"

#include "server/platform/windows/win32.h"

namespace spelld::platform {
namespace {

/// What is left of the last key, whose letter may take several bytes in UTF-8.
std::string unreadBytes;

/// Passes over all events but the press of a key that types something.
std::optional<wchar_t> readUnit() {
  INPUT_RECORD record;
  DWORD count = 0;
  while (::ReadConsoleInputW(::GetStdHandle(STD_INPUT_HANDLE), &record, 1, &count))
    if (const KEY_EVENT_RECORD &key = record.Event.KeyEvent;
        record.EventType == KEY_EVENT && key.bKeyDown && key.uChar.UnicodeChar != 0)
      return key.uChar.UnicodeChar;
  return std::nullopt;
}

} // namespace

// The console's events come one by one and with no echo in any mode, so there is none to restore.
Keyboard::Keyboard() = default;
Keyboard::~Keyboard() { unreadBytes.clear(); }

std::optional<char> Keyboard::read() {
  constexpr wchar_t kControlD = 4;
  // Windows users end their input with this one.
  constexpr wchar_t kControlZ = 26;
  if (unreadBytes.empty()) {
    std::wstring letter;
    do {
      const wchar_t unit = readUnit().value_or(kControlD);
      if (unit == kControlD || unit == kControlZ)
        return std::nullopt;
      letter += unit == L'\r' ? L'\n' : unit;
    } while (IS_HIGH_SURROGATE(letter.back()));
    unreadBytes = toUtf8(letter);
  }
  const char byte = unreadBytes.front();
  unreadBytes.erase(0, 1);
  return byte;
}

void Keyboard::discardTypedAhead() {
  unreadBytes.clear();
  ::FlushConsoleInputBuffer(::GetStdHandle(STD_INPUT_HANDLE));
}

} // namespace spelld::platform
