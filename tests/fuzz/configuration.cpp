// The first byte chooses the name of a configuration file, and the rest is its content.
#include "server/config/configuration.h"
#include "tests/fuzz/fuzz_project.h"

using namespace spelld;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  constexpr std::string_view kNames[] = {"spelld.toml",    ".spelld-words.txt", ".codespellrc",
                                         "pyproject.toml", "typos.toml",        "cspell.json",
                                         "cspell.yaml",    "package.json"};
  if (size == 0)
    return 0;
  std::string_view name = kNames[data[0] % std::size(kNames)];
  test::FuzzProject project(name, {reinterpret_cast<const char *>(data) + 1, size - 1});

  config::Configuration configuration(project.root);
  const platform::AbsolutePath path = project.root / "src/main.c";
  configuration.excludes(path, /*isFolder=*/false);
  std::vector<spell::Finding> findings = {{3, 6, 3, 6}};
  configuration.settingsFor(path)->options.patterns.apply("// teh\r\n", findings);
  for (const config::ConfigProblem &problem : configuration.takeProblems())
    if (problem.fatal && name != "spelld.toml" && name != ".spelld-words.txt")
      std::abort();
  return 0;
}
