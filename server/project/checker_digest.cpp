// Alone in its file, because the build compiles it again whenever the checker's sources change.
#include "server/project/checker_digest.h"

#include "digest_of_checker.h"

namespace spelld::project {

std::string_view checkerDigest() { return kCheckerDigest; }

} // namespace spelld::project
