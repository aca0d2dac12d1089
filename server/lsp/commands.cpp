#include "server/lsp/commands.h"

#include "server/config/word_file.h"
#include "server/lsp/diagnostics.h"
#include "server/project/check_paths.h"

namespace spelld::lsp {
namespace {

using namespace protocol;

constexpr size_t kMaxWorkspaceDiagnostics = 50000;

CheckWorkspaceResult checkSavedFiles(const project::CheckRequest &request,
                                     PositionEncoding encoding) {
  CheckWorkspaceResult result;
  size_t room = kMaxWorkspaceDiagnostics;
  const project::CheckOutcome outcome =
      project::checkPaths(request, [&](const project::CheckedFile &checked) {
        const size_t count = std::min({checked.findings.size(), kMaxDiagnosticsPerFile, room});
        result.truncated |= count < checked.findings.size();
        room -= count;
        if (count == 0)
          return;
        const LineTable lines(checked.file.text);
        result.files.push_back({.uri = uriOf(checked.path),
                                .diagnostics = toDiagnostics(
                                    std::span(checked.findings).first(count), checked.file.text,
                                    PositionMapper(lines, encoding), checked.settings->severity)});
      });
  result.filesChecked = outcome.filesChecked;
  for (const config::ConfigProblem &problem : outcome.problems)
    result.problems.push_back(problem.describe());
  for (const project::PathError &error : outcome.errors)
    result.problems.push_back(error.path.string() + ": " + error.cause);
  return result;
}

} // namespace

void Commands::onAddWord(const AddWordArgument &argument, const Callback<NoParams> &reply) {
  AbsolutePath wordFile = config::userWordFile();
  if (argument.scope == AddWordArgument::Scope::Project) {
    const AbsolutePath root = projects_.projectOf(fileOf(argument.uri))->root();
    if (root.empty())
      return reply.fail(ErrorCode::RequestFailed, "The file is in no project");
    wordFile = config::projectWordFile(root);
  }
  if (llvm::Error error = config::addWords(wordFile, {argument.word}).takeError())
    return reply.fail(ErrorCode::RequestFailed, "Cannot add " + inQuotes(argument.word) + ": " +
                                                    llvm::toString(std::move(error)));
  projects_.reloadSettings(Projects::Reindex::No);
  reply({});
}

void Commands::onApplyEdit(const ApplyEditArgument &argument, const Callback<bool> &reply) {
  client_.applyEdit("Fix spelling", argument.edit, reply);
}

void Commands::onCheckWorkspace(const CheckWorkspaceArgument &argument,
                                const Callback<CheckWorkspaceResult> &reply) {
  project::CheckRequest request;
  for (const std::string &uri : argument.uris) {
    AbsolutePath path = fileOf(uri);
    if (path.empty())
      return reply.fail(ErrorCode::InvalidParams, inQuotes(uri) + " is not the URI of a file");
    request.targets.push_back({std::move(path)});
  }
  if (request.targets.empty())
    for (const AbsolutePath &folder : projects_.folders())
      request.targets.push_back({folder});
  if (request.targets.empty())
    return reply.fail(ErrorCode::RequestFailed, "There is no workspace folder to check");
  const std::string token = progress_.begin("Checking spelling", reply);
  request.progress = progress_.fileCounter(token, [reply] { return !reply.isAnswered(); });
  workspaceChecker_.post([this, request = std::move(request), reply, token,
                          settings = projects_.editorSettings(),
                          encoding = client_.can().encoding]() mutable {
    request.editorSettings = &settings;
    checker_.post([this, reply, token, result = checkSavedFiles(request, encoding)] {
      progress_.end(token);
      reply(result);
    });
  });
}

} // namespace spelld::lsp
