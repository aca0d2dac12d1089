#include "server/cli/git.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/FileUtilities.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Program.h>
#include <llvm/Support/raw_ostream.h>

namespace spelld::cli {
namespace {

/// The letters of C's escapes for the bytes from `\a` to `\r`.
constexpr std::string_view kEscapeLetters = "abtnvfr";
constexpr size_t kOctalEscapeDigits = 3;

/// A temporary file that stands in for one of git's standard streams.
class Redirection {
public:
  llvm::Error create(std::string_view content) {
    int descriptor = -1;
    if (const auto error = llvm::sys::fs::createTemporaryFile("spelld", "", descriptor, path_))
      return llvm::createStringError("cannot create a temporary file: " + error.message());
    remover_.setFile(path_);
    llvm::raw_fd_ostream stream(descriptor, /*shouldClose=*/true);
    stream << content;
    stream.close();
    const std::error_code error = stream.error();
    stream.clear_error();
    return llvm::errorCodeToError(error);
  }

  llvm::Expected<std::string> read() const {
    const auto buffer = llvm::MemoryBuffer::getFile(path_);
    if (!buffer)
      return llvm::errorCodeToError(buffer.getError());
    return (*buffer)->getBuffer().str();
  }

  llvm::StringRef path() const { return path_; }

private:
  llvm::SmallString<0> path_;
  llvm::FileRemover remover_;
};

} // namespace

llvm::Expected<std::string> runGit(const std::string &folder,
                                   const std::vector<std::string> &arguments,
                                   std::string_view input) {
  const auto git = llvm::sys::findProgramByName("git");
  if (!git)
    return llvm::createStringError("--diff and --staged need git, which is not on the PATH");
  Redirection in, out, err;
  if (llvm::Error error =
          llvm::joinErrors(in.create(input), llvm::joinErrors(out.create({}), err.create({}))))
    return error;

  std::vector<llvm::StringRef> command = {"git", "-C", folder};
  command.insert(command.end(), arguments.begin(), arguments.end());
  std::string failure;
  const int status = llvm::sys::ExecuteAndWait(*git, command, /*Env=*/std::nullopt,
                                               {in.path(), out.path(), err.path()},
                                               /*SecondsToWait=*/0, /*MemoryLimit=*/0, &failure);
  if (status == 0)
    return out.read();
  llvm::Expected<std::string> complaint = failure.empty() ? err.read() : failure;
  if (!complaint)
    return complaint;
  llvm::StringRef line = llvm::StringRef(*complaint).split('\n').first;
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

} // namespace spelld::cli
