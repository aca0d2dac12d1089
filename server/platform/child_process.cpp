#include "server/platform/child_process.h"

#include "server/platform/environment.h"

namespace spelld::platform {

// Unlike Windows itself, this leaves out the working folder, since a project could hold a git.exe.
std::vector<AbsolutePath> findPrograms(std::string_view name) {
  const std::string file = programFileName(name);
  std::vector<AbsolutePath> programs;
  if (name.find_first_of(kIsWindows ? "/\\:" : "/") != std::string_view::npos)
    programs.push_back(workingFolder().resolve(file));
  else
    for (const AbsolutePath &folder : foldersInVariable("PATH"))
      programs.push_back(folder.resolve(file));
  std::erase_if(programs, [](const AbsolutePath &program) { return !isProgram(program); });
  return programs;
}

} // namespace spelld::platform
