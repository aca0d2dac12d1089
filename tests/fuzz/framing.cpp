// Any bytes, cut anywhere, give the same frames, and every frame can be parsed and answered.
#include "protocol/framing.h"
#include "protocol/message.h"

#include <cstdlib>
#include <vector>

using namespace spelld::protocol;

namespace {

std::vector<Frame> readInPieces(std::string_view bytes, size_t pieceSize) {
  FrameReader reader;
  std::vector<Frame> frames;
  for (size_t at = 0; at < bytes.size(); at += pieceSize) {
    reader.append(bytes.substr(at, pieceSize));
    while (std::optional<Frame> frame = reader.next())
      frames.push_back(std::move(*frame));
  }
  return frames;
}

void parseAndAnswer(std::string_view body) {
  const Message message = parseMessage(body);
  const std::string written = serialize(message);
  const Envelope envelope = skimMessage(written);
  if (envelope.method != message.method || (message.id.getAsString() && envelope.id != message.id))
    std::abort();
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (size == 0)
    return 0;
  const std::string_view bytes(reinterpret_cast<const char *>(data) + 1, size - 1);
  const std::vector<Frame> frames = readInPieces(bytes, size);
  if (frames != readInPieces(bytes, data[0] + 1))
    std::abort();
  for (const Frame &frame : frames)
    parseAndAnswer(frame.text);
  parseAndAnswer(bytes);
  return 0;
}
