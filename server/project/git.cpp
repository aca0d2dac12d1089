#include "server/project/git.h"

#include "server/platform/child_process.h"
#include "server/platform/log.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/raw_ostream.h>

namespace spelld::project {
namespace {

/// The letters of C's escapes for the bytes from `\a` to `\r`.
constexpr std::string_view kEscapeLetters = "abtnvfr";
constexpr size_t kOctalEscapeDigits = 3;

} // namespace

bool isGitInstalled() { return !platform::findPrograms("git").empty(); }

llvm::Expected<std::string> runGit(const platform::AbsolutePath &folder,
                                   const std::vector<std::string> &arguments,
                                   std::string_view input) {
  const std::vector<platform::AbsolutePath> programs = platform::findPrograms("git");
  if (programs.empty())
    return llvm::createStringError("spelld would need git for this, but it is not on the PATH");
  std::vector<std::string> command = {"-C", folder.string()};
  command.insert(command.end(), arguments.begin(), arguments.end());
  platform::logDebug("running ", programs.front(), " ", llvm::join(command, " "));
  auto output = platform::runProgram(programs.front(), command, input);
  if (!output)
    return llvm::createStringError("cannot run git: " + output.error().message());
  if (output->exitStatus == 0)
    return std::move(output->standardOutput);
  llvm::StringRef line = llvm::StringRef(output->standardError).split('\n').first;
  line.consume_front("fatal: ");
  return llvm::createStringError(line);
}

std::string quotePatchPath(std::string_view path) {
  std::string escaped;
  llvm::raw_string_ostream(escaped).write_escaped(path);
  if (escaped != path)
    return '"' + escaped + '"';
  // The tab tells where a name with spaces ends.
  return escaped + (path.find(' ') == std::string_view::npos ? "" : "\t");
}

std::string unquotePatchPath(std::string_view quoted) {
  llvm::StringRef rest = llvm::StringRef(quoted).rtrim('\t');
  if (!rest.consume_front("\"") || !rest.consume_back("\""))
    return rest.str();
  std::string path;
  while (!rest.empty()) {
    const bool escaped = rest.size() > 1 && rest.consume_front("\\");
    uint8_t byte = 0;
    if (escaped && !rest.take_front(kOctalEscapeDigits).getAsInteger(8, byte)) {
      path += static_cast<char>(byte);
      rest = rest.substr(kOctalEscapeDigits);
      continue;
    }
    const size_t letter = escaped ? kEscapeLetters.find(rest.front()) : std::string_view::npos;
    path += letter == std::string_view::npos ? rest.front() : static_cast<char>('\a' + letter);
    rest = rest.drop_front();
  }
  return path;
}

} // namespace spelld::project
