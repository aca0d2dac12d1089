#include "server/lsp/session.h"

#include "protocol/uri.h"
#include "server/platform/paths.h"

namespace spelld::lsp {
namespace {

using namespace protocol;
using namespace std::chrono_literals;

/// How often the few files that hold settings are looked at, since a client may watch none.
constexpr auto kSettingsInterval = 500ms;
/// Keys that editors keep for themselves in the `spelld` section.
constexpr llvm::StringRef kClientKeys[] = {"enable", "path", "trace"};

std::vector<std::string> folderPaths(const json::Array &folders) {
  std::vector<std::string> paths;
  for (const json::Value &folder : folders)
    if (std::string path = pathOfUri(stringAt(folder, "uri")); !path.empty())
      paths.push_back(std::move(path));
  return paths;
}

json::Value registration(llvm::StringRef method, json::Object options) {
  return json::Object{{"id", (kIdPrefix + method).str()},
                      {"method", method},
                      {"registerOptions", std::move(options)}};
}

} // namespace

Session::Session(EventLoop &checker, Sender send, std::function<bool()> overtaken)
    : checker_(checker), client_(std::move(send)),
      projects_(checker, client_, [this](const Project &project) { projectChanged(project); }),
      diagnostics_(checker, client_, documents_, std::move(overtaken)),
      renamer_(checker, client_, documents_),
      codeActions_(checker, client_, documents_, projects_, renamer_),
      commands_(checker, client_, documents_, projects_, renamer_) {}

void Session::handleRequest(const std::string &method, const json::Value &params,
                            const Reply &reply) {
  if (reply.answered())
    return;
  if (stage_ == Stage::Starting && method != "initialize")
    return reply.fail(ErrorCode::ServerNotInitialized, "Send initialize first");
  if (stage_ == Stage::ShutDown)
    return reply.fail(ErrorCode::InvalidRequest, "The server has shut down");

  if (method == "initialize") {
    if (stage_ != Stage::Starting)
      reply.fail(ErrorCode::InvalidRequest, "The server is already initialized");
    else if (!params.getAsObject())
      reply.fail(ErrorCode::InvalidParams, "Expected an object");
    else
      reply(initialize(params));
  } else if (method == "shutdown") {
    stage_ = Stage::ShutDown;
    reply(nullptr);
  } else if (method == "textDocument/diagnostic" && client_.can().pullsDiagnostics) {
    if (const std::string uri = stringAt(params, "textDocument.uri"); !uri.empty())
      diagnostics_.pull(uri, reply);
    else
      reply.fail(ErrorCode::InvalidParams, "Expected textDocument.uri");
  } else if (method == "textDocument/codeAction") {
    codeActions_.answer(params, reply);
  } else if (method == "workspace/executeCommand") {
    commands_.execute(params, reply);
  } else {
    reply.fail(ErrorCode::MethodNotFound, "Unknown method " + method);
  }
}

void Session::handleMessage(const Message &message) {
  static const std::map<std::string_view, void (Session::*)(const json::Value &)> handlers = {
      {"initialized", &Session::initialized},
      {"textDocument/didOpen", &Session::didOpen},
      {"textDocument/didChange", &Session::didChange},
      {"textDocument/didSave", &Session::didSave},
      {"textDocument/didClose", &Session::didClose},
      {"workspace/didChangeConfiguration", &Session::didChangeConfiguration},
      {"workspace/didChangeWatchedFiles", &Session::didChangeWatchedFiles},
      {"workspace/didChangeWorkspaceFolders", &Session::didChangeWorkspaceFolders},
      {"window/workDoneProgress/cancel", &Session::cancelProgress},
      {"$/cancelRequest", &Session::cancelRequest},
      {"$/progress", &Session::relayProgress},
  };
  if (stage_ != Stage::Running)
    return;
  if (message.kind == Message::Kind::Response)
    client_.handleResponse(message);
  else if (const auto handler = handlers.find(message.method); handler != handlers.end())
    (this->*handler->second)(message.content);
  diagnostics_.flush();
}

json::Value Session::initialize(const json::Value &params) {
  stage_ = Stage::Running;
  client_.setCapabilities(valueAt(params, "capabilities"));
  projects_.folders = folderPaths(arrayAt(params, "workspaceFolders"));
  for (const std::string &root :
       {pathOfUri(stringAt(params, "rootUri")), stringAt(params, "rootPath")})
    if (projects_.folders.empty() && root.starts_with('/'))
      projects_.folders.push_back(root);
  const json::Value &options = valueAt(params, "initializationOptions");
  const json::Value &section = valueAt(options, "spelld");
  initialSettings_ = isNull(section) ? options : section;
  applySettings(nullptr);
  watchSettings();
  return json::Object{
      {"capabilities", capabilities()},
      {"serverInfo", json::Object{{"name", "spelld"}, {"version", SPELLD_VERSION}}}};
}

json::Value Session::capabilities() const {
  const auto incremental = static_cast<int>(llvm::lsp::TextDocumentSyncKind::Incremental);
  json::Object result{
      {"positionEncoding", nameOf(client_.can().encoding)},
      {"textDocumentSync",
       json::Object{{"openClose", true}, {"change", incremental}, {"save", true}}},
      {"codeActionProvider", codeActions_.options()},
      {"executeCommandProvider", json::Object{{"commands", commands_.names()}}},
      {"workspace",
       json::Object{
           {"workspaceFolders", json::Object{{"supported", true}, {"changeNotifications", true}}}}},
  };
  if (client_.can().pullsDiagnostics)
    result["diagnosticProvider"] = json::Object{{"identifier", "spelld"},
                                                {"interFileDependencies", false},
                                                {"workspaceDiagnostics", false}};
  return result;
}

void Session::initialized(const json::Value &) {
  json::Array registrations;
  if (client_.can().registersWatchers)
    registrations.push_back(registration(
        "workspace/didChangeWatchedFiles",
        json::Object{{"watchers", json::Array{json::Object{{"globPattern", "**/*"}}}}}));
  if (client_.can().registersConfiguration)
    registrations.push_back(
        registration("workspace/didChangeConfiguration", json::Object{{"section", "spelld"}}));
  if (!registrations.empty())
    client_.request("client/registerCapability",
                    json::Object{{"registrations", std::move(registrations)}});
  askForSettings();
}

void Session::didOpen(const json::Value &params) {
  const json::Value &item = valueAt(params, "textDocument");
  const std::string uri = stringAt(item, "uri");
  const std::optional<llvm::StringRef> text = valueAt(item, "text").getAsString();
  if (uri.empty() || !text) {
    llvm::errs() << "spelld: ignoring a malformed didOpen\n";
    return;
  }
  if (refuseIfTooLarge(uri, text->size()))
    return;
  const std::string path = pathOfUri(uri);
  const std::shared_ptr<Project> project = projects_.projectOf(path);
  documents_.erase(uri);
  const auto [opened, isNew] = documents_.try_emplace(
      uri, uri, stringAt(item, "languageId"), valueAt(item, "version").getAsInteger().value_or(0),
      text->str(), project, client_.can().encoding);
  diagnostics_.edited(opened->second);
  diagnostics_.flush();
  projects_.showProblems(*project);
  projects_.fileOpened(*project, path);
  projects_.ensureIndexed(project);
}

void Session::didChange(const json::Value &params) {
  const std::string uri = stringAt(params, "textDocument.uri");
  Document *document = findDocument(documents_, uri);
  const auto changes = parseAt<std::vector<TextChange>>(params, "contentChanges");
  if (!document || !changes) {
    llvm::errs() << "spelld: ignoring a didChange that is malformed or for no open document\n";
    return;
  }
  const std::optional<int64_t> version = valueAt(params, "textDocument.version").getAsInteger();
  document->edit(version.value_or(document->version()), *changes);
  if (!refuseIfTooLarge(uri, document->text().size()))
    diagnostics_.edited(*document);
}

void Session::didSave(const json::Value &params) {
  const std::string uri = stringAt(params, "textDocument.uri");
  if (Document *document = findDocument(documents_, uri))
    diagnostics_.stopTyping(*document);
  projects_.reloadSettings();
  projects_.fileChanged(pathOfUri(uri));
}

void Session::didClose(const json::Value &params) { close(stringAt(params, "textDocument.uri")); }

void Session::close(const std::string &uri) {
  if (documents_.erase(uri) > 0)
    diagnostics_.closed(uri);
}

bool Session::refuseIfTooLarge(const std::string &uri, size_t size) {
  if (size <= kMaxDocumentBytes)
    return false;
  close(uri);
  client_.show(MessageType::Warning, "spelld does not check " + uri + ": it is larger than " +
                                         std::to_string(kMaxDocumentBytes >> 20) + " MB");
  return true;
}

json::Array Session::listDocuments() const {
  json::Array items;
  for (const auto &[uri, document] : documents_)
    items.push_back(json::Object{{"uri", uri},
                                 {"languageId", document.languageId()},
                                 {"version", document.version()},
                                 {"text", document.text()}});
  return items;
}

void Session::didChangeConfiguration(const json::Value &params) {
  if (const json::Value &section = valueAt(params, "settings.spelld"); !isNull(section))
    applySettings(section);
  else if (client_.can().configuration)
    askForSettings();
  else
    applySettings(nullptr);
}

void Session::askForSettings() {
  if (!client_.can().configuration)
    return;
  client_.request("workspace/configuration",
                  json::Object{{"items", json::Array{json::Object{{"section", "spelld"}}}}},
                  [this](const Message &response) {
                    const json::Array *sections = response.content.getAsArray();
                    if (sections && !sections->empty())
                      applySettings(sections->front());
                  });
}

void Session::applySettings(const json::Value &section) {
  json::Object settings;
  for (const json::Object *layer :
       {std::as_const(initialSettings_).getAsObject(), section.getAsObject()})
    if (layer)
      for (const auto &[key, value] : *layer)
        if (!llvm::is_contained(kClientKeys, llvm::StringRef(key)))
          settings[key] = value;
  projects_.setEditorSettings(std::move(settings));
}

void Session::watchSettings() {
  checker_.after(kSettingsInterval, [this] {
    if (stage_ != Stage::Running)
      return;
    reassignProjects();
    projects_.reloadSettings();
    watchSettings();
  });
}

void Session::didChangeWatchedFiles(const json::Value &params) {
  projects_.reloadSettings();
  for (const json::Value &change : arrayAt(params, "changes"))
    projects_.fileChanged(pathOfUri(stringAt(change, "uri")));
}

void Session::didChangeWorkspaceFolders(const json::Value &params) {
  for (const std::string &path : folderPaths(arrayAt(params, "event.removed")))
    std::erase(projects_.folders, path);
  llvm::append_range(projects_.folders, folderPaths(arrayAt(params, "event.added")));
  reassignProjects();
}

/// A new configuration file, repository or workspace folder can give a file another root.
void Session::reassignProjects() {
  std::map<std::string_view, std::shared_ptr<Project>> byFolder;
  for (auto &[uri, document] : documents_) {
    std::shared_ptr<Project> &project = byFolder[platform::folderOf(document.path())];
    if (!project)
      project = projects_.projectOf(document.path());
    if (project == document.project())
      continue;
    document.moveTo(project);
    diagnostics_.refreshed(document);
    projects_.ensureIndexed(project);
  }
  diagnostics_.flush();
}

void Session::projectChanged(const Project &project) {
  if (stage_ != Stage::Running)
    return;
  for (auto &[uri, document] : documents_) {
    if (document.project().get() != &project)
      continue;
    document.refresh();
    diagnostics_.refreshed(document);
  }
  diagnostics_.flush();
}

void Session::cancelRequest(const json::Value &) { client_.endCancelledProgress(); }

void Session::cancelProgress(const json::Value &params) {
  client_.cancelProgress(stringAt(params, "token"));
}

/// A client that works on `spelld/rename` reports under the token that came with it.
void Session::relayProgress(const json::Value &params) {
  client_.reportProgress(stringAt(params, "token"), stringAt(params, "value.message"),
                         valueAt(params, "value.percentage").getAsUINT64());
}

} // namespace spelld::lsp
