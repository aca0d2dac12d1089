#include "spell/scan/stored_scan.h"

#include "support/byte_stream.h"

#include <tuple>

namespace spelld::spell {
namespace {

/// All the members but the findings. This stops compiling when a Scan gains a member, which must
/// then be added here.
auto plainMembersOf(auto &scan) {
  auto &[words, occurrences, undeclaredNames, documentedParameters, language, findings] = scan;
  return std::tie(words, occurrences, undeclaredNames, documentedParameters, language);
}

/// A finding that uses any other member does not come back the same, and its scan is not stored.
auto storedMembersOf(auto &finding) {
  return std::tie(finding.begin, finding.end, finding.nameBegin, finding.nameEnd, finding.rule,
                  finding.confidence, finding.context, finding.fixableUnseen, finding.forbidden,
                  finding.meansOtherName, finding.suggestions);
}

void writeAll(ByteWriter &writer, const auto &members) {
  std::apply([&](const auto &...each) { writer.write(each...); }, members);
}

bool readAll(ByteReader &reader, const auto &members) {
  return std::apply([&](auto &...each) { return reader.read(each...); }, members);
}

} // namespace

std::optional<std::string> serializeScan(const Scan &scan) {
  ByteWriter writer;
  writeAll(writer, plainMembersOf(scan));
  for (const Finding &finding : scan.findings) {
    Finding restored;
    storedMembersOf(restored) = storedMembersOf(finding);
    if (restored != finding)
      return std::nullopt;
    writeAll(writer, storedMembersOf(finding));
  }
  return std::move(writer.bytes);
}

std::optional<Scan> deserializeScan(std::string_view bytes) {
  ByteReader reader{bytes};
  Scan scan;
  if (!readAll(reader, plainMembersOf(scan)))
    return std::nullopt;
  while (!reader.bytes.empty())
    if (!readAll(reader, storedMembersOf(scan.findings.emplace_back())))
      return std::nullopt;
  return scan;
}

} // namespace spelld::spell
