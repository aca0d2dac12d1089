// The base protocol: a `Content-Length` header, an empty line, and that many bytes.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace spelld::protocol {

/// Room for the largest document, even if most of it needs escaping.
constexpr size_t kMaxMessageBytes = size_t{256} << 20;

struct Frame {
  /// The body of a message, or what was wrong with its header.
  std::string text;
  bool malformed = false;

  bool operator==(const Frame &) const = default;
};

/// Cuts a stream into messages, however it arrives in pieces. After a bad header it reports once,
/// and drops bytes up to the next `Content-Length`.
class FrameReader {
public:
  void append(std::string_view bytes);
  /// Nothing when more bytes are needed.
  std::optional<Frame> next();

private:
  enum class State { Header, Body, Lost };

  std::optional<std::string> readHeaderLine(std::string_view line);
  bool findNextHeader();
  Frame takeBody();
  std::string_view unread() const { return std::string_view(buffer_).substr(consumed_); }

  std::string buffer_;
  size_t consumed_ = 0;
  State state_ = State::Header;
  bool inHeader_ = false;
  std::optional<size_t> length_;
};

/// The header that goes before a body of this size.
std::string frameHeader(size_t bodySize);

} // namespace spelld::protocol
