#include "server/clangd/proxy.h"

#include "server/clangd/semantic_rename.h"
#include "server/lsp/action.h"
#include "server/lsp/client.h"
#include "spell/syntax/language.h"

namespace spelld::clangd {
namespace {

using namespace protocol;
using Kind = Message::Kind;

/// How long an editor that has left keeps us waiting for clangd to start.
constexpr std::chrono::seconds kStartTime(3);

bool isSpellingId(const json::Value &id) {
  return id.getAsString().value_or("").starts_with(lsp::kIdPrefix);
}

bool isSpellingCommand(const Message &request) {
  return request.method == "workspace/executeCommand" &&
         stringAt(request.content, "command").starts_with(lsp::kCommandPrefix);
}

bool isCFamily(const json::Value &item) {
  constexpr std::string_view kLanguages[] = {"c", "cpp", "objective-c", "cuda", "opencl"};
  return llvm::is_contained(
      kLanguages, spell::languageOf(stringAt(item, "uri"), "", stringAt(item, "languageId")).name);
}

PositionEncoding encodingOf(const json::Value &initializeResult) {
  // `offsetEncoding` is clangd's extension from before LSP had its own.
  for (const llvm::StringRef path : {"capabilities.positionEncoding", "offsetEncoding"})
    if (const auto encoding = parseEncoding(stringAt(initializeResult, path)))
      return *encoding;
  return PositionEncoding::Utf16;
}

void mergeCapabilities(json::Value &clangd, const json::Value &spelling) {
  const auto append = [&](llvm::StringRef provider, llvm::StringRef list) {
    const std::string path = (provider + "." + list).str();
    json::Array all = arrayAt(clangd, path);
    for (const json::Value &entry : arrayAt(spelling, path))
      if (!llvm::is_contained(all, entry))
        all.push_back(entry);
    objectAt(clangd, provider)[list] = std::move(all);
  };
  append("executeCommandProvider", "commands");
  if (valueAt(clangd, "codeActionProvider").getAsObject())
    append("codeActionProvider", "codeActionKinds");
  objectAt(clangd, "workspace")
      .try_emplace("workspaceFolders", valueAt(spelling, "workspace.workspaceFolders"));
}

} // namespace

Proxy::Proxy(lsp::StandardStreams &editor, std::vector<std::string> arguments)
    : editor_(editor),
      spelling_(editor.loop(), {.send = std::bind_front(&Proxy::fromSpelling, this),
                                .exit = std::bind_front(&lsp::StandardStreams::finish, &editor)}),
      clangd_(editor.loop(), std::move(arguments),
              {.received = std::bind_front(&Proxy::fromClangd, this),
               .initialized = std::bind_front(&Proxy::initializeSpelling, this),
               .lost = std::bind_front(&Proxy::clangdLost, this),
               .listDocuments = std::bind_front(&lsp::Server::listDocuments, &spelling_)}),
      actions_(editor, clangd_), index_(editor.loop()) {}

void Proxy::fromEditor(Message message, std::string body) {
  if (stage_ == Stage::New) {
    if (message.kind == Kind::Request && message.method == "initialize" &&
        message.content.getAsObject())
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
    if (clangd_.isAvailable())
      actions_.begin(request);
    objectAt(request.content, "context")["hasRenameProvider"] = clangdServes(request.content);
    spelling_.receive(std::move(request));
  } else if (isSpellingCommand(request) || isNull(clangdResult_)) {
    // If clangd never started, only spelling's capabilities were announced.
    spelling_.receive(std::move(request));
  } else {
    clangd_.forward(request, std::move(body));
  }
}

void Proxy::routeNotification(Message notification, std::string body) {
  const json::Value &params = notification.content;
  if (notification.method == "exit")
    return exit();
  if (notification.method == "$/cancelRequest")
    actions_.cancel(valueAt(params, "id"));
  else if (notification.method == "textDocument/didClose")
    cFamilyDocuments_.erase(stringAt(params, "textDocument.uri"));
  else if (notification.method == "textDocument/didOpen" &&
           isCFamily(valueAt(params, "textDocument")))
    cFamilyDocuments_.insert(stringAt(params, "textDocument.uri"));
  diagnostics_.observe(notification, encoding_);
  if (!isSpellingId(valueAt(params, "token")))
    clangd_.forward(notification, std::move(body));
  spelling_.receive(std::move(notification));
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
  } else if (message.method != "spelld/rename") {
    editor_.send(message);
  } else if (clangdServes(message.content)) {
    renameWithClangd(std::move(message), clangd_, index_,
                     std::bind_front(&lsp::Server::receive, &spelling_));
  } else {
    spelling_.receive(Message::response(message.id, nullptr));
  }
}

void Proxy::initialize(Message request) {
  stage_ = Stage::AwaitingClangd;
  initializeRequest_ = std::move(request);
  json::Value params = initializeRequest_.content;
  editorShowsProgress_ = flagAt(params, "capabilities.window.workDoneProgress");
  // A rename must know when the index is complete, even if the editor shows no progress.
  objectAt(params, "capabilities.window")["workDoneProgress"] = true;
  clangd_.start(std::move(params));
}

void Proxy::initializeSpelling(json::Value clangdResult) {
  stage_ = Stage::AwaitingSpelling;
  clangdResult_ = std::move(clangdResult);
  Message request = initializeRequest_;
  json::Value &params = request.content;
  // With this section present, the other options are left to clangd.
  objectAt(params, "initializationOptions.spelld");
  if (!isNull(clangdResult_)) {
    encoding_ = encodingOf(clangdResult_);
    objectAt(params, "capabilities.general")["positionEncodings"] = json::Array{nameOf(encoding_)};
    objectAt(params, "capabilities.experimental.spelld")["rename"] = true;
    // clangd only pushes, and an editor must not get both.
    objectAt(params, "capabilities.textDocument").erase("diagnostic");
  }
  spelling_.receive(std::move(request));
}

void Proxy::finishInitializing(Message spellingResponse) {
  stage_ = Stage::Running;
  if (!isNull(clangdResult_)) {
    mergeCapabilities(objectAt(clangdResult_, "")["capabilities"],
                      valueAt(spellingResponse.content, "capabilities"));
    spellingResponse.content = clangdResult_;
  }
  editor_.send(spellingResponse);
  for (auto &[message, body] : std::exchange(early_, {}))
    fromEditor(std::move(message), std::move(body));
}

void Proxy::clangdLost(const std::string &notice) {
  if (const std::optional<Message> ended = index_.reset(); ended && editorShowsProgress_)
    editor_.send(*ended);
  for (const Message &update : diagnostics_.forgetClangd())
    editor_.send(update);
  const auto type = clangd_.isAvailable() ? lsp::MessageType::Warning : lsp::MessageType::Error;
  if (!notice.empty())
    editor_.send(lsp::userMessage(type, "spelld-clangd: " + notice));
}

bool Proxy::clangdServes(const json::Value &params) const {
  return clangd_.isAvailable() && cFamilyDocuments_.contains(stringAt(params, "textDocument.uri"));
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
