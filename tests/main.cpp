#define CATCH_CONFIG_RUNNER
#include "tests/support/catch.h"

// NOLINTNEXTLINE(bugprone-exception-escape): one that escapes fails the run, as it should.
int main(int argc, char **argv) { return Catch::Session().run(argc, argv); }
