// The input is what follows a baseline's header. Whatever loads must load again once saved.
#include "server/config/baseline.h"
#include "tests/fuzz/fuzz_project.h"

using namespace spelld;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  test::FuzzProject project("known.txt",
                            "# spelld baseline, version 1" + std::string(data, data + size));
  auto baseline = config::Baseline::load(project.file);
  if (llvm::errorToBool(baseline.takeError()))
    return 0;
  std::vector<spell::Finding> findings = {{3, 6, 3, 6}};
  baseline->hide(project.root / "a", "// teh", findings);
  if (baseline->save() || !config::Baseline::load(project.file))
    std::abort();
  return 0;
}
