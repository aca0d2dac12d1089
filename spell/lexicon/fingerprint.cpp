// Alone in its file, because the build compiles it again whenever the scanner's sources change.
#include "spell/lexicon/vocabulary.h"

#include "scanner_digest.h"

namespace spelld::spell {

uint64_t Vocabulary::formatFingerprint() {
  return tableHeader().fingerprint ^ hashExactly(kScannerDigest);
}

} // namespace spelld::spell
