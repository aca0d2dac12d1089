#include "server/clangd/semantic_rename.h"

#include "server/platform/file_uri.h"

namespace spelld::clangd {
namespace {

using namespace protocol;
using llvm::StringRef;

/// clangd gives its reasons only as text. These two mean that the rename is wrong, or may be. Any
/// other only means that clangd cannot do it, so a replacement by text can be offered.
constexpr StringRef kBadName = "invalid name";
constexpr StringRef kUnsupportedSymbol = "not a supported kind";

bool isMacroOrNamespace(const SymbolDetails &symbol) {
  const std::string usr = symbol.usr.value_or("");
  const StringRef kind = StringRef(usr).rsplit('@').first;
  return kind.ends_with("@macro") || kind.ends_with("@N") || kind.ends_with("@NA");
}

/// Empty if the request failed.
template <typename Entry> std::vector<Entry> entriesOf(const Message &answer) {
  return tryParse<std::vector<Entry>>(answer.content).value_or(std::vector<Entry>());
}

/// Each step asks clangd one thing, and its answer goes to the next step.
class Rename : public std::enable_shared_from_this<Rename> {
public:
  Rename(json::Value id, DelegatedRenameParams params, Supervisor &clangd, IndexWatcher &index,
         std::function<void(Message)> toSpelling)
      : id_(std::move(id)), params_(std::move(params)), clangd_(clangd), index_(index),
        toSpelling_(std::move(toSpelling)) {}

  /// clangd needs no index to refuse, so it is asked for that before any wait.
  void start() {
    report({.message = "Waiting for clangd"});
    ask("textDocument/prepareRename", place(), &Rename::onPrepared);
  }

private:
  void onPrepared(const Message &answer) {
    if (answer.error)
      return onRefused(answer);
    // A large project takes an hour to index, so the first attempt does not wait. If its edit
    // reaches every use, as for a local variable, the spelling server sees that and does not ask
    // again.
    if (!params_.awaitIndex)
      return askForEdit();
    const auto self = shared_from_this();
    index_.await({.progress =
                      [self](const WorkDoneProgress &progress) {
                        const std::string text = "Waiting for clangd's index " + progress.message;
                        self->report({.message = StringRef(text).rtrim().str(),
                                      .percentage = progress.percentage});
                      },
                  .done = [self] { self->askForEdit(); }});
  }

  void askForEdit() {
    isProvisional_ = !index_.isComplete();
    ask("textDocument/rename", static_cast<const RenameParams &>(params_), &Rename::onRenamed);
  }

  void onRenamed(const Message &answer) {
    if (answer.error)
      return onRefused(answer);
    auto edit = resultOf<std::optional<WorkspaceEdit>>(answer);
    if (!edit)
      return fail(llvm::toString(edit.takeError()));
    respond({.edit = std::move(*edit).value_or(WorkspaceEdit()),
             .provisional = isProvisional_,
             .serverName = "clangd"});
  }

  void onRefused(const Message &answer) {
    reason_ = answer.error->message;
    if (StringRef(reason_).contains(kBadName))
      fail(reason_);
    else
      ask("textDocument/declaration", place(), &Rename::onDeclarationFound);
  }

  void onDeclarationFound(const Message &answer) {
    if (const auto locations = entriesOf<Location>(answer); !locations.empty())
      declaration_ = locations.front().uri;
    if (StringRef(reason_).contains(kUnsupportedSymbol))
      ask("textDocument/symbolInfo", place(), &Rename::onSymbolIdentified);
    else
      decline();
  }

  /// clangd gives the same reason for a macro or a namespace, which can be replaced by text, as for
  /// a symbol of a system header, which must not be.
  void onSymbolIdentified(const Message &answer) {
    if (std::ranges::any_of(entriesOf<SymbolDetails>(answer), isMacroOrNamespace))
      return decline();
    fail(reason_ + ". It is declared in a system or generated header, " +
         platform::pathOfUri(declaration_.value_or("")).string() + ".");
  }

  const TextDocumentPositionParams &place() const { return params_; }

  void ask(std::string method, json::Value params, void (Rename::*next)(const Message &)) {
    clangd_.request(
        std::move(method), std::move(params),
        [self = shared_from_this(), next](const Message &answer) { (self.get()->*next)(answer); });
  }

  void report(WorkDoneProgress progress) {
    toSpelling_(Message::notification("$/progress",
                                      ProgressParams{params_.workDoneToken, std::move(progress)}));
  }

  void decline() { respond({.declined = "clangd: " + reason_, .declaration = declaration_}); }
  void respond(const DelegatedRenameResult &result) { toSpelling_(Message::response(id_, result)); }
  void fail(const std::string &reason) {
    toSpelling_(Message::failure(id_, ErrorCode::RequestFailed, "clangd: " + reason));
  }

  json::Value id_;
  DelegatedRenameParams params_;
  Supervisor &clangd_;
  IndexWatcher &index_;
  std::function<void(Message)> toSpelling_;
  bool isProvisional_ = false;
  std::string reason_;
  std::optional<std::string> declaration_;
};

} // namespace

void renameWithClangd(json::Value id, DelegatedRenameParams params, Supervisor &clangd,
                      IndexWatcher &index, std::function<void(Message)> toSpelling) {
  std::make_shared<Rename>(std::move(id), std::move(params), clangd, index, std::move(toSpelling))
      ->start();
}

} // namespace spelld::clangd
