#include "protocol/framing.h"
#include "protocol/message.h"
#include "protocol/positions.h"
#include "tests/support/catch.h"

using namespace spelld;
using namespace spelld::protocol;

namespace {

/// The bodies, with `!` for each malformed header.
std::string readFrames(std::string_view bytes, size_t pieceSize) {
  FrameReader reader;
  std::string frames;
  for (size_t at = 0; at < bytes.size(); at += pieceSize) {
    reader.append(bytes.substr(at, pieceSize));
    while (const std::optional<Frame> frame = reader.next())
      frames += frame->malformed ? "!" : "<" + frame->text + ">";
  }
  return frames;
}

void checkFrames(const std::string &bytes, const std::string &expected) {
  for (const size_t pieceSize : {1, 2, 3, 7, 16, 100000}) {
    CAPTURE(bytes, pieceSize);
    CHECK(readFrames(bytes, pieceSize) == expected);
  }
}

} // namespace

TEST_CASE("frames are the same however the bytes arrive") {
  const std::string good = frameHeader(2) + "ok";
  checkFrames(good + good, "<ok><ok>");
  checkFrames("content-length:2\n\nok", "<ok>");
  checkFrames("Content-Type: a/b; charset=utf-8\r\n" + good, "<ok>");
  checkFrames(frameHeader(0) + "\r\n" + good, "<><ok>");
  checkFrames(frameHeader(3) + "ok", "");
}

TEST_CASE("a bad header is reported once, and the next message is read") {
  const std::string good = frameHeader(2) + "ok";
  for (const std::string bad :
       {"Content-Length: 99999999999999999999999\r\n\r\n{}", "Content-Length: 300000000\r\n\r\n{}",
        "Content-Length: -1\r\n\r\n", "Content-Length:\r\n\r\n", "Content-Type: a\r\n\r\n{}",
        "{\"a\": 1}\n{\"b\": 2}\n", "hello\n"})
    checkFrames(bad + good, "!<ok>");
  checkFrames(std::string(10000, 'x') + good, "!<ok>");
  checkFrames(frameHeader(1) + "too long" + good, "<t>!<ok>");
}

TEST_CASE("skimming finds the id and method of the outer object only") {
  const Envelope envelope = skimMessage(
      R"({"params": {"id": 1, "method": "no", "text": "\\\"]}\\"}, "x": "id", "id" : "a\"b",
          "method": "$\/m", "deep": [[[]]]})");
  CHECK(keyOf(envelope.id) == R"("a\"b")");
  CHECK(envelope.method == "$/m");
  CHECK(envelope.nesting == 4);
  CHECK(keyOf(skimMessage(R"({"result": ["method"], "id": -12})").id) == "-12");
  CHECK(isNull(skimMessage(R"({"id)").id));
}

TEST_CASE("positions count the units of their encoding") {
  const LineTable lines("a\r\né😀x\rb\n");
  const uint32_t x = 9;
  for (const auto &[encoding, character] :
       {std::pair{PositionEncoding::Utf8, 6}, std::pair{PositionEncoding::Utf16, 3},
        std::pair{PositionEncoding::Utf32, 2}}) {
    PositionMapper positions(lines, encoding);
    CHECK(positions.positionOf(x + 1).character == character + 1);
    CHECK((positions.positionOf(x) == Position(1, character)));
    CHECK(positions.offsetOf({1, character}) == x);
    CHECK(positions.offsetOf({1, character - 1}) == x - 4);
    CHECK(positions.offsetOf({0, 99}) == 1);
    CHECK(positions.offsetOf({2, 0}) == x + 2);
    CHECK(positions.offsetOf({99, 0}) == x + 4);
  }
  CHECK(unitsIn("caf\xE9 \xF0", PositionEncoding::Utf16) == 6);
}
