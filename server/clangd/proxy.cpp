#include "server/clangd/proxy.h"

#include "protocol/code_action.h"
#include "protocol/lifecycle.h"
#include "server/clangd/semantic_rename.h"
#include "server/lsp/client.h"
#include "server/lsp/client_log.h"
#include "server/lsp/command_arguments.h"
#include "spell/syntax/language.h"

namespace spelld::clangd {
namespace {

using namespace protocol;
using Kind = Message::Kind;

/// How long we go on waiting for clangd to start, after the editor has said `exit`.
constexpr std::chrono::seconds kStartTime(3);

bool isSpellingId(const json::Value &id) {
  return id.getAsString().value_or("").starts_with(lsp::kIdPrefix);
}

bool isSpellingCommand(const Message &request) {
  if (request.method != "workspace/executeCommand")
    return false;
  const auto params = tryParse<ExecuteCommandParams>(request.content);
  return params && params->command.starts_with(lsp::kCommandPrefix);
}

/// Whether the editor is cancelling or reporting on progress that the spelling server started.
bool isAboutSpellingProgress(const Message &notification) {
  const auto params = tryParse<ProgressTokenParams>(notification.content);
  return params && isSpellingId(params->token);
}

bool isCFamily(const TextDocumentItem &item) {
  constexpr std::string_view kLanguages[] = {"c", "cpp", "objective-c", "cuda", "opencl"};
  return llvm::is_contained(kLanguages, spell::languageOf(item.uri, "", item.languageId).name);
}

} // namespace

Proxy::Proxy(lsp::EditorConnection &editor, Launcher launcher)
    : editor_(editor), spelling_(editor.loop(),
                                 {.send = std::bind_front(&Proxy::fromSpelling, this),
                                  .exit = std::bind_front(&lsp::EditorConnection::finish, &editor)},
                                 /*obeysEnable=*/true),
      clangd_(editor.loop(), std::move(launcher),
              {.received = std::bind_front(&Proxy::fromClangd, this),
               .initialized = std::bind_front(&Proxy::initializeSpelling, this),
               .lost = std::bind_front(&Proxy::clangdLost, this),
               .listDocuments = std::bind_front(&lsp::Server::listDocuments, &spelling_)}),
      actions_(editor, clangd_), index_(editor.loop()) {}

void Proxy::receive(Message message, std::string body) {
  if (stage_ == Stage::New) {
    if (message.kind == Kind::Request && message.method == "initialize")
      initialize(std::move(message));
    else
      spelling_.receive(std::move(message));
  } else if (stage_ != Stage::Running) {
    early_.emplace_back(std::move(message), std::move(body));
  } else if (message.kind == Kind::Request) {
    routeRequest(std::move(message), std::move(body));
  } else if (message.kind == Kind::Notification) {
    routeNotification(std::move(message), std::move(body));
  } else if (isSpellingId(message.id)) {
    spelling_.receive(std::move(message));
  } else {
    index_.observeAnswer(message);
    clangd_.forward(message, std::move(body));
  }
}

void Proxy::routeRequest(Message request, std::string body) {
  if (request.method == "shutdown") {
    clangd_.shutDown();
    spelling_.receive(std::move(request));
  } else if (request.method == "textDocument/codeAction") {
    routeCodeAction(std::move(request));
  } else if (isSpellingCommand(request) || !clangdResult_) {
    // If clangd never started, only spelling's capabilities were announced.
    spelling_.receive(std::move(request));
  } else {
    clangd_.forward(request, std::move(body));
  }
}

void Proxy::routeCodeAction(Message request) {
  if (clangd_.isAvailable())
    actions_.begin(request);
  if (const auto params = tryParse<CodeActionParams>(request.content))
    ensureObject(*request.content.getAsObject(), "context")["hasRenameProvider"] =
        clangdServes(params->textDocument.uri);
  spelling_.receive(std::move(request));
}

void Proxy::routeNotification(Message notification, std::string body) {
  if (notification.method == "exit")
    return exit();
  if (notification.method == "$/cancelRequest")
    if (const auto params = tryParse<CancelParams>(notification.content))
      actions_.cancel(params->id);
  followDocuments(notification);
  if (!isAboutSpellingProgress(notification))
    clangd_.forward(notification, std::move(body));
  spelling_.receive(std::move(notification));
}

void Proxy::followDocuments(const Message &notification) {
  if (notification.method == "textDocument/didOpen") {
    if (const auto params = tryParse<DidOpenTextDocumentParams>(notification.content)) {
      diagnostics_.opened(params->textDocument);
      if (isCFamily(params->textDocument))
        cFamilyDocuments_.insert(params->textDocument.uri);
    }
  } else if (notification.method == "textDocument/didChange") {
    if (const auto params = tryParse<DidChangeTextDocumentParams>(notification.content))
      diagnostics_.changed(*params, encoding_);
  } else if (notification.method == "textDocument/didClose") {
    if (const auto params = tryParse<TextDocumentParams>(notification.content)) {
      diagnostics_.closed(params->textDocument.uri);
      cFamilyDocuments_.erase(params->textDocument.uri);
    }
  }
}

void Proxy::fromClangd(const Envelope &envelope, std::string body) {
  if (envelope.method == "textDocument/publishDiagnostics") {
    if (std::optional<std::string> merged = diagnostics_.fromClangd(std::move(body)))
      editor_.sendBytes(std::move(*merged));
    return;
  }
  const bool isProgress =
      envelope.method == "$/progress" || envelope.method == "window/workDoneProgress/create";
  if (isProgress)
    index_.observe(parseMessage(body));
  if (!isProgress || editorShowsProgress_) {
    editor_.sendBytes(std::move(body));
  } else if (!isNull(envelope.id)) {
    const Message accepted = Message::response(envelope.id, nullptr);
    clangd_.forward(accepted, serialize(accepted));
  }
}

void Proxy::fromSpelling(Message message) {
  if (message.kind == Kind::Response) {
    if (stage_ == Stage::AwaitingSpelling && message.id == initializeRequest_.id)
      finishInitializing(std::move(message));
    else if (!actions_.takeSpelling(message))
      editor_.send(message);
  } else if (message.method == "textDocument/publishDiagnostics") {
    if (const auto merged = diagnostics_.fromSpelling(std::move(message), !clangd_.isAvailable()))
      editor_.send(*merged);
  } else if (message.method == "spelld/rename") {
    delegateRename(message);
  } else {
    editor_.send(message);
  }
}

void Proxy::delegateRename(const Message &request) {
  auto params = llvm::cantFail(parse<DelegatedRenameParams>(request.content, "params"));
  if (!clangdServes(params.textDocument.uri))
    return spelling_.receive(Message::response(request.id, DelegatedRenameResult()));
  renameWithClangd(request.id, std::move(params), clangd_, index_,
                   std::bind_front(&lsp::Server::receive, &spelling_));
}

void Proxy::initialize(Message request) {
  const auto params = tryParse<InitializeParams>(request.content);
  // The spelling server answers with what is wrong.
  if (!params)
    return spelling_.receive(std::move(request));
  stage_ = Stage::AwaitingClangd;
  initializeRequest_ = std::move(request);
  editorShowsProgress_ = params->capabilities.workDoneProgress;
  json::Object forClangd = *initializeRequest_.content.getAsObject();
  // A rename must know when the index is complete, even if the editor shows no progress.
  ensureObject(ensureObject(forClangd, "capabilities"), "window")["workDoneProgress"] = true;
  {
    // The spelling server will send the log to the editor, but clangd's command line comes first.
    lsp::ClientLog log([this](const Message &message) { editor_.send(message); });
    log.setTrace(params->trace);
    clangd_.start(std::move(forClangd));
  }
}

void Proxy::initializeSpelling(json::Value clangdResult) {
  stage_ = Stage::AwaitingSpelling;
  Message request = initializeRequest_;
  json::Object &params = *request.content.getAsObject();
  // With this section present, the spelling server leaves the other options to clangd.
  ensureObject(ensureObject(params, "initializationOptions"), "spelld");
  if (json::Object *result = clangdResult.getAsObject()) {
    encoding_ = tryParse<ChosenEncoding>(clangdResult).value_or(ChosenEncoding()).encoding;
    clangdResult_ = std::move(*result);
    json::Object &capabilities = ensureObject(params, "capabilities");
    ensureObject(capabilities, "general")["positionEncodings"] = json::Array{encoding_};
    ensureObject(ensureObject(capabilities, "experimental"), "spelld")["rename"] = true;
    // clangd only pushes its diagnostics, and an editor must not both pull and be pushed to.
    ensureObject(capabilities, "textDocument").erase("diagnostic");
  }
  spelling_.receive(std::move(request));
}

void Proxy::finishInitializing(Message spellingResponse) {
  stage_ = Stage::Running;
  if (json::Object *result = spellingResponse.content.getAsObject(); result && clangdResult_) {
    mergeServerCapabilities(ensureObject(*result, "capabilities"),
                            ensureObject(*clangdResult_, "capabilities"));
    *result = *clangdResult_;
  }
  editor_.send(spellingResponse);
  for (auto &[message, body] : std::exchange(early_, {}))
    receive(std::move(message), std::move(body));
}

void Proxy::clangdLost(const std::string &notice) {
  if (const std::optional<Message> ended = index_.reset(); ended && editorShowsProgress_)
    editor_.send(*ended);
  for (const Message &update : diagnostics_.forgetClangd())
    editor_.send(update);
  const auto type = clangd_.isAvailable() ? MessageType::Warning : MessageType::Error;
  if (!notice.empty())
    editor_.send(Message::notification("window/showMessage",
                                       MessageParams{type, "spelld-clangd: " + notice}));
}

bool Proxy::clangdServes(const std::string &uri) const {
  return clangd_.isAvailable() && cFamilyDocuments_.contains(uri);
}

void Proxy::exit() {
  const auto leave = [this] {
    clangd_.exit([this] { spelling_.receive(Message::notification("exit", nullptr)); });
  };
  if (stage_ == Stage::New || stage_ == Stage::Running)
    return leave();
  // A script may send a whole conversation at once. It gets its answers, unless clangd hangs.
  const Message request = Message::notification("exit", nullptr);
  early_.emplace_back(request, serialize(request));
  editor_.loop().after(kStartTime, leave);
}

} // namespace spelld::clangd
