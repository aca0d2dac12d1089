#include "server/lsp/commands.h"

#include "protocol/uri.h"
#include "server/config/word_file.h"
#include "server/lsp/diagnostics.h"
#include "server/lsp/file_progress.h"
#include "server/lsp/quick_fixes.h"
#include "server/project/check_paths.h"

namespace spelld::lsp {
namespace {

using namespace protocol;

constexpr size_t kMaxWorkspaceDiagnostics = 50000;

json::Value reportOn(const project::CheckRequest &request, PositionEncoding encoding) {
  json::Array files;
  size_t room = kMaxWorkspaceDiagnostics;
  bool truncated = false;
  const project::CheckOutcome outcome =
      project::checkPaths(request, [&](const project::CheckedFile &checked) {
        const size_t count = std::min({checked.findings.size(), kMaxDiagnosticsPerFile, room});
        truncated |= count < checked.findings.size();
        room -= count;
        if (count == 0)
          return;
        const LineTable lines(checked.file.text);
        PositionMapper positions(lines, encoding);
        json::Array diagnostics;
        for (const spell::Finding &finding : std::span(checked.findings).first(count))
          diagnostics.push_back(toDiagnostic(finding, checked.file.text,
                                             positions.rangeOf(finding.begin, finding.end),
                                             checked.settings->severity));
        files.push_back(json::Object{{"uri", uriOfPath(checked.path)},
                                     {"diagnostics", std::move(diagnostics)}});
      });
  json::Array problems;
  for (const config::ConfigProblem &problem : outcome.problems)
    problems.push_back(jsonText(problem.describe()));
  for (const project::PathError &error : outcome.errors)
    problems.push_back(jsonText(error.path + ": " + error.cause));
  return json::Object{{"filesChecked", outcome.filesChecked},
                      {"files", std::move(files)},
                      {"problems", std::move(problems)},
                      {"truncated", truncated}};
}

} // namespace

const std::map<llvm::StringRef, Commands::Handler> &Commands::handlers() {
  static const std::map<llvm::StringRef, Handler> table = {
      {kAddWordCommand, &Commands::addWord},
      {kApplyEditCommand, &Commands::applyEdit},
      {kCheckWorkspaceCommand, &Commands::checkWorkspace},
      {kFixAllCommand, &Commands::fixAll},
      {kRenameCommand, &Commands::rename},
  };
  return table;
}

json::Array Commands::names() const {
  json::Array names;
  for (const auto &[name, handler] : handlers())
    names.push_back(client_.commandName(name));
  return names;
}

void Commands::execute(const json::Value &params, const Reply &reply) {
  const std::string command = stringAt(params, "command");
  const json::Array &arguments = arrayAt(params, "arguments");
  for (const auto &[name, handler] : handlers())
    if (command == name || command == client_.commandName(name))
      return (this->*handler)(arguments.empty() ? nullptr : arguments.front(), reply);
  reply.fail(ErrorCode::InvalidParams, "Unknown command " + inQuotes(command));
}

void Commands::addWord(const json::Value &argument, const Reply &reply) {
  const std::string word = stringAt(argument, "word");
  const std::string scope = stringAt(argument, "scope");
  if (word.empty() || (!scope.empty() && scope != "project" && scope != "user"))
    return reply.fail(ErrorCode::InvalidParams,
                      R"(Expected a word, and a scope of "project" or "user")");
  std::string file = config::userWordFile();
  if (scope != "user") {
    const std::string root = projects_.projectOf(pathOfUri(stringAt(argument, "uri")))->root();
    if (root.empty())
      return reply.fail(ErrorCode::RequestFailed, "The file is in no project");
    file = config::projectWordFile(root);
  }
  if (llvm::Error error = config::addWords(file, {word}).takeError())
    return reply.fail(ErrorCode::RequestFailed,
                      "Cannot add " + inQuotes(word) + ": " + llvm::toString(std::move(error)));
  projects_.reloadSettings(Projects::Reindex::No);
  reply(nullptr);
}

void Commands::applyEdit(const json::Value &argument, const Reply &reply) {
  const json::Value &edit = valueAt(argument, "edit");
  if (!edit.getAsObject())
    return reply.fail(ErrorCode::InvalidParams, "Expected an edit");
  client_.applyEdit("Fix spelling", edit, reply);
}

void Commands::checkWorkspace(const json::Value &argument, const Reply &reply) {
  project::CheckRequest request;
  for (const json::Value &uri : arrayAt(argument, "uris")) {
    std::string path = pathOfUri(uri.getAsString().value_or(""));
    if (path.empty())
      return reply.fail(ErrorCode::InvalidParams, "Expected file URIs");
    request.targets.push_back({std::move(path)});
  }
  if (request.targets.empty())
    for (const std::string &folder : projects_.folders)
      request.targets.push_back({folder});
  if (request.targets.empty())
    return reply.fail(ErrorCode::RequestFailed, "There is no workspace folder to check");
  const std::string token = client_.beginProgress("Checking spelling", reply);
  request.progress = fileProgress(checker_, client_, token, [reply] { return !reply.answered(); });
  workspaceChecker_.post([this, request = std::move(request), reply, token,
                          settings = projects_.editorSettings(),
                          encoding = client_.can().encoding]() mutable {
    request.editorSettings = &settings;
    checker_.post([this, reply, token, report = reportOn(request, encoding)]() mutable {
      client_.endProgress(token);
      reply(std::move(report));
    });
  });
}

void Commands::fixAll(const json::Value &argument, const Reply &reply) {
  const std::string uri = stringAt(argument, "uri");
  Document *document = findDocument(documents_, uri);
  if (!document)
    return reply.fail(ErrorCode::InvalidParams, "Expected the uri of an open document");
  if (!document->project()->indexed)
    return projects_.whenIndexed(*document->project(), [this, argument, reply] {
      if (!reply.answered())
        fixAll(argument, reply);
    });
  std::vector<TextEdit> edits = safeFixes(*document);
  const size_t count = edits.size();
  if (count == 0)
    return reply(0);
  client_.applyEdit("Fix spelling", client_.toJson(document->editOf(std::move(edits))),
                    [reply, count](bool applied) { reply(applied ? count : 0); });
}

void Commands::rename(const json::Value &argument, const Reply &reply) {
  if (std::optional<RenameRequest> request = RenameRequest::parse(argument))
    renamer_.rename(std::move(*request), reply);
  else
    reply.fail(ErrorCode::InvalidParams, "Expected uri, position, name and newName");
}

} // namespace spelld::lsp
