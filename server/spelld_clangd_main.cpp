// Runs `spelld clangd`, for the editors whose setting for clangd takes a program and no subcommand.
// It is a program of its own because wheels, npm packages and Windows have no links.
#include "server/platform/child_process.h"
#include "server/platform/environment.h"
#include "server/platform/standard_streams.h"
#include "server/platform/this_process.h"

int main(int argc, char **argv) {
  using namespace spelld::platform;
  constexpr int kCannotRun = 2;
  std::vector<std::string> arguments = commandLineArguments(argc, argv);
  arguments.insert(arguments.begin(), {"clangd", "--spelld-launcher=" + thisProgram().string()});
  const AbsolutePath spelld = programBesideThis("spelld");
  const std::error_code error = replaceThisProcess(spelld, arguments);
  writeToStandardError("spelld-clangd: cannot start " + spelld.string() +
                       ", which must be in the same folder: " + error.message() + "\n");
  return kCannotRun;
}
