#include "protocol/framing.h"

#include <llvm/ADT/StringExtras.h>

#include <algorithm>

namespace spelld::protocol {
namespace {

constexpr llvm::StringRef kLengthField = "Content-Length:";
/// Real header lines have under a hundred bytes.
constexpr size_t kMaxHeaderLineBytes = 4096;
/// A buffer that one large message has grown past this is given back.
constexpr size_t kMaxIdleCapacity = size_t{1} << 20;

bool isFieldName(llvm::StringRef name) {
  return !name.empty() &&
         std::ranges::all_of(name, [](char c) { return llvm::isAlnum(c) || c == '-' || c == '_'; });
}

} // namespace

void FrameReader::append(std::string_view bytes) {
  buffer_.erase(0, std::exchange(consumed_, 0));
  buffer_.append(bytes);
}

std::optional<Frame> FrameReader::next() {
  if (state_ == State::Lost && !findNextHeader())
    return std::nullopt;
  while (state_ == State::Header) {
    const size_t end = unread().substr(0, kMaxHeaderLineBytes).find('\n');
    if (end == std::string_view::npos && unread().size() < kMaxHeaderLineBytes)
      return std::nullopt;
    std::optional<std::string> problem = end == std::string_view::npos
                                             ? "A header line is too long"
                                             : readHeaderLine(unread().substr(0, end));
    if (problem) {
      // The rest of this line may hold the next header, after a body longer than it claimed.
      ++consumed_;
      state_ = State::Lost;
      inHeader_ = false;
      length_.reset();
      return Frame{std::move(*problem), true};
    }
    consumed_ += end + 1;
  }
  if (unread().size() < *length_)
    return std::nullopt;
  return takeBody();
}

/// Returns what is wrong with the line, if anything.
std::optional<std::string> FrameReader::readHeaderLine(std::string_view line) {
  llvm::StringRef field = llvm::StringRef(line).trim();
  if (field.empty()) {
    if (length_)
      state_ = State::Body;
    else if (inHeader_)
      return "The header has no Content-Length";
    return std::nullopt;
  }
  inHeader_ = true;
  if (!field.consume_front_insensitive(kLengthField)) {
    if (!field.contains(':') || !isFieldName(field.split(':').first) ||
        field.contains_insensitive(kLengthField))
      return "Expected a Content-Length header";
    return std::nullopt;
  }
  field = field.ltrim();
  if (field.empty() || !std::ranges::all_of(field, llvm::isDigit))
    return "Content-Length is not a number";
  size_t length = 0;
  if (field.getAsInteger(10, length) || length > kMaxMessageBytes)
    return "The message is larger than the limit of " + std::to_string(kMaxMessageBytes >> 20) +
           " MB";
  length_ = length;
  return std::nullopt;
}

bool FrameReader::findNextHeader() {
  const size_t found = llvm::StringRef(unread()).find_insensitive(kLengthField);
  if (found == llvm::StringRef::npos) {
    consumed_ = buffer_.size() - std::min(unread().size(), kLengthField.size());
    return false;
  }
  consumed_ += found;
  state_ = State::Header;
  return true;
}

Frame FrameReader::takeBody() {
  Frame frame{std::string(unread().substr(0, *length_))};
  consumed_ += *length_;
  state_ = State::Header;
  inHeader_ = false;
  length_.reset();
  if (buffer_.capacity() > kMaxIdleCapacity) {
    append({});
    buffer_.shrink_to_fit();
  }
  return frame;
}

std::string frameHeader(size_t bodySize) {
  return kLengthField.str() + " " + std::to_string(bodySize) + "\r\n\r\n";
}

} // namespace spelld::protocol
