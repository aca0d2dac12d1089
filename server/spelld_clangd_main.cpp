#include "server/clangd/run.h"
#include "server/platform/log.h"
#include "server/platform/this_process.h"

int main(int argc, char **argv) {
  spelld::platform::setUpSignals();
  // `--log` is clangd's, so our own level can only come from the environment.
  spelld::platform::setLogLevelFromEnvironment();
  return spelld::clangd::run({argv + 1, argv + argc});
}
