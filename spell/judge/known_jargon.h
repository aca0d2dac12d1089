#pragma once

#include "spell/judge/verdict.h"
#include "support/byte_stream.h"
#include "support/keyed_table.h"

#include <atomic>
#include <string>
#include <string_view>
#include <vector>

namespace spelld::spell {

/// The suspects that an earlier run judged to be jargon, as most are. Each is stored with a hash of
/// the counts that its verdict read, and need not be judged again while those are the same.
/// Thread-safe.
class KnownJargon {
public:
  /// `bytes` hold what `write` wrote, in this build of the program, and must outlive the object.
  explicit KnownJargon(std::string_view bytes = {});

  /// Whether `word` is known not to be a likely slip. Pass the same view each time.
  bool holds(std::string_view word, const ProjectView &project) const;

  /// Writes the words for which `holds` has been true.
  void writeConfirmed(ByteWriter &writer) const;
  /// Writes one word, unless its verdict is that it could be a slip.
  static void write(std::string_view word, const Verdict &verdict, const ProjectView &project,
                    ByteWriter &writer);

private:
  enum class State : uint8_t { Unchecked, Confirmed, Outdated };

  /// The bytes of each word's entry, and by the word's hash, one more than its index among them.
  std::vector<std::string_view> entries_;
  KeyedTable<uint32_t> numbers_;
  mutable std::vector<std::atomic<State>> states_;
};

} // namespace spelld::spell
