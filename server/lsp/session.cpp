#include "server/lsp/session.h"

#include "server/platform/log.h"

namespace spelld::lsp {
namespace {

using namespace protocol;
using namespace std::chrono_literals;

/// How often the files that hold settings and git's HEAD are looked at, since some clients watch no
/// files.
constexpr auto kPollInterval = 500ms;

Registration registration(llvm::StringRef method, json::Value options) {
  return {(kIdPrefix + method).str(), method.str(), std::move(options)};
}

} // namespace

Session::Session(platform::Worker &checker, const Sender &send,
                 std::function<bool()> hasQueuedEdits, bool obeysEnable)
    : checker_(checker), log_(send), client_(send), progress_(checker, client_),
      projects_(
          checker, client_, progress_,
          [this](const Project &project) {
            if (stage_ == Stage::Running)
              sync_.projectChanged(project);
            workspaceList_.noteChange();
          },
          [this] { workspaceList_.noteChange(); }),
      settings_(client_, projects_, obeysEnable, [this] { sync_.reassignProjects(); }),
      diagnostics_(checker, client_, documents_, std::move(hasQueuedEdits)),
      sync_(client_, documents_, projects_, diagnostics_),
      renamer_(checker, client_, progress_, documents_),
      fixer_(checker, client_, documents_, projects_),
      codeActions_(checker, client_, documents_, projects_, renamer_, fixer_),
      commands_(client_, projects_), workspaceList_(checker, client_, progress_, projects_) {
  bindHandlers();
}

/// Every message that the server takes, but for `exit`, which the Server handles.
void Session::bindHandlers() {
  Dispatcher &d = dispatcher_;
  // clang-format off
  d.bindRequest("initialize", this, &Session::onInitialize);
  d.bindRequest("shutdown", this, &Session::onShutdown);
  d.bindRequest("textDocument/codeAction", &codeActions_, &CodeActions::onCodeAction);
  d.bindRequest("textDocument/diagnostic", &diagnostics_, &Diagnostics::onPull);
  d.bindRequest("workspace/executeCommand", this, &Session::onExecuteCommand);

  d.bindNotification("initialized", this, &Session::onInitialized);
  d.bindNotification("textDocument/didOpen", &sync_, &DocumentSync::onDidOpen);
  d.bindNotification("textDocument/didChange", &sync_, &DocumentSync::onDidChange);
  d.bindNotification("textDocument/didSave", &sync_, &DocumentSync::onDidSave);
  d.bindNotification("textDocument/didClose", &sync_, &DocumentSync::onDidClose);
  d.bindNotification("workspace/didChangeConfiguration", &settings_, &EditorSettings::onDidChangeConfiguration);
  d.bindNotification("workspace/didChangeWatchedFiles", &projects_, &Projects::onDidChangeWatchedFiles);
  d.bindNotification("workspace/didChangeWorkspaceFolders", this, &Session::onDidChangeWorkspaceFolders);
  d.bindNotification("window/workDoneProgress/cancel", &progress_, &ProgressReporter::onCancel);
  d.bindNotification("$/cancelRequest", &progress_, &ProgressReporter::onCancelRequest);
  d.bindNotification("$/progress", &progress_, &ProgressReporter::onProgress);
  d.bindNotification("$/setTrace", this, &Session::onSetTrace);

  d.bindCommand(kAddWordCommand, &commands_, &Commands::onAddWord);
  d.bindCommand(kApplyEditCommand, &commands_, &Commands::onApplyEdit);
  d.bindCommand(kCheckWorkspaceCommand, &workspaceList_, &WorkspaceList::onCheck);
  d.bindCommand(kCorrectCommand, &fixer_, &Fixer::onCorrect);
  d.bindCommand(kFixAllCommand, &fixer_, &Fixer::onFixAll);
  d.bindCommand(kForgetWorkspaceCommand, &workspaceList_, &WorkspaceList::onForget);
  d.bindCommand(kRenameCommand, &renamer_, &Renamer::onRename);
  // clang-format on
}

void Session::handleRequest(const std::string &method, const json::Value &params,
                            const Reply &reply) {
  if (reply.isAnswered())
    return;
  platform::logDebug("request ", method);
  if (stage_ == Stage::Starting && method != "initialize")
    reply.fail(ErrorCode::ServerNotInitialized, "Send initialize first");
  else if (stage_ == Stage::Running && method == "initialize")
    reply.fail(ErrorCode::InvalidRequest, "The server is already initialized");
  else if (stage_ == Stage::ShutDown)
    reply.fail(ErrorCode::InvalidRequest, "The server has shut down");
  else
    dispatcher_.dispatchRequest(method, params, reply);
}

void Session::handleMessage(const Message &message) {
  if (stage_ != Stage::Running)
    return;
  if (message.kind == Message::Kind::Response) {
    client_.handleResponse(message);
  } else {
    platform::logDebug("notification ", message.method);
    dispatcher_.dispatchNotification(message.method, message.content);
  }
  diagnostics_.flush();
}

void Session::onInitialize(const InitializeParams &params,
                           const Callback<InitializeResult> &reply) {
  stage_ = Stage::Running;
  log_.setTrace(params.trace);
  platform::logInfo("spelld " SPELLD_VERSION " serves the client ",
                    inQuotes(params.clientInfo.name), " ", params.clientInfo.version);
  client_.initialize(params);
  addWorkspaceFolders(params);
  settings_.setInitializationOptions(params.initializationOptions);
  pollFiles();
  reply({capabilities(), {"spelld", SPELLD_VERSION}});
}

void Session::addWorkspaceFolders(const InitializeParams &params) {
  for (const WorkspaceFolder &folder : params.workspaceFolders)
    projects_.addFolder(folder.uri);
  if (projects_.folders().empty() && params.rootUri)
    projects_.addFolder(*params.rootUri);
  if (projects_.folders().empty() && params.rootPath)
    if (const std::optional<AbsolutePath> path = AbsolutePath::parse(*params.rootPath))
      projects_.addFolder(uriOf(*path));
  if (projects_.folders().empty())
    platform::logInfo("the editor named no workspace folder");
}

ServerCapabilities Session::capabilities() const {
  ServerCapabilities result{.positionEncoding = client_.can().encoding};
  if (client_.can().codeActionLiterals)
    result.codeActionKinds = CodeActions::kinds();
  for (const std::string &command : dispatcher_.commandNames())
    result.commands.push_back(client_.commandName(command));
  if (client_.can().pullsDiagnostics)
    result.diagnosticIdentifier = "spelld";
  return result;
}

void Session::onInitialized(const NoParams &) {
  RegistrationParams wanted;
  if (client_.can().registersWatchers)
    wanted.registrations.push_back(
        registration("workspace/didChangeWatchedFiles",
                     DidChangeWatchedFilesRegistrationOptions{{FileSystemWatcher{"**/*"}}}));
  if (client_.can().registersConfiguration)
    wanted.registrations.push_back(registration("workspace/didChangeConfiguration",
                                                ConfigurationItem{kSettingsSection.str()}));
  if (!wanted.registrations.empty())
    client_.request("client/registerCapability", wanted);
  settings_.askClient();
}

void Session::onDidChangeWorkspaceFolders(const DidChangeWorkspaceFoldersParams &params) {
  for (const WorkspaceFolder &folder : params.event.removed)
    projects_.removeFolder(folder.uri);
  for (const WorkspaceFolder &folder : params.event.added)
    projects_.addFolder(folder.uri);
  sync_.reassignProjects();
  settings_.askClient(EditorSettings::Wanted::Folders);
  workspaceList_.noteChange();
}

void Session::onSetTrace(const SetTraceParams &params) {
  const bool wasTracing = log_.isTracing();
  log_.setTrace(params.value);
  if (wasTracing || !log_.isTracing())
    return;
  // A user turns tracing on when something already looks wrong, so say how things stand.
  for (const AbsolutePath &folder : projects_.folders())
    platform::logInfo("workspace folder: ", folder);
  projects_.choices().log();
  for (const auto &[uri, document] : documents_)
    document.logState();
}

void Session::onShutdown(const NoParams &, const Callback<NoParams> &reply) {
  stage_ = Stage::ShutDown;
  reply({});
}

void Session::onExecuteCommand(const ExecuteCommandParams &params,
                               const Callback<json::Value> &reply) {
  llvm::StringRef name = params.command;
  name.consume_back(client_.can().commandSuffix);
  dispatcher_.dispatchCommand(
      name, params.arguments.empty() ? nullptr : params.arguments.front().value, reply);
}

void Session::pollFiles() {
  checker_.after(kPollInterval, [this] {
    if (stage_ != Stage::Running)
      return;
    sync_.reassignProjects();
    projects_.reloadSettings();
    projects_.followBranches();
    pollFiles();
  });
}

std::vector<TextDocumentItem> Session::listDocuments() const {
  std::vector<TextDocumentItem> items;
  for (const auto &[uri, document] : documents_)
    items.push_back({uri, document.languageId(), document.version(), document.text()});
  return items;
}

} // namespace spelld::lsp
