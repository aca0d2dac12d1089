#include "server/clangd/semantic_rename.h"

#include "protocol/uri.h"

namespace spelld::clangd {
namespace {

using namespace protocol;
using llvm::StringRef;

/// clangd gives its reasons in words alone. These two say that the rename itself is wrong, or may
/// be; after any other, clangd merely cannot do it.
constexpr StringRef kBadName = "invalid name";
constexpr StringRef kUnsupportedSymbol = "not a supported kind";

/// Whether a symbol is of a kind that clangd never renames, by its Unified Symbol Resolution.
bool isMacroOrNamespace(StringRef usr) {
  const StringRef kind = usr.rsplit('@').first;
  return kind.ends_with("@macro") || kind.ends_with("@N") || kind.ends_with("@NA");
}

class Rename : public std::enable_shared_from_this<Rename> {
public:
  Rename(Message request, Supervisor &clangd, IndexWatcher &index,
         std::function<void(Message)> toSpelling)
      : request_(std::move(request)), clangd_(clangd), index_(index),
        toSpelling_(std::move(toSpelling)) {}

  /// A refusal needs no index, so it is worth asking for first.
  void start() {
    report("Waiting for clangd", nullptr);
    ask("textDocument/prepareRename", &Rename::prepared);
  }

private:
  void prepared(const Message &answer) {
    if (answer.error)
      return refused(answer);
    // A large project takes an hour to index. If an edit made without the index reaches every use,
    // as for a local variable, the spelling server sees that and need not ask again.
    provisional_ = !index_.isIdle() && !flagAt(request_.content, "awaitIndex");
    if (provisional_)
      return ask("textDocument/rename", &Rename::renamed);
    const auto self = shared_from_this();
    index_.await({.progress =
                      [self](const json::Value &value) {
                        self->report("Waiting for clangd's index " + stringAt(value, "message"),
                                     valueAt(value, "percentage"));
                      },
                  .done = [self] { self->ask("textDocument/rename", &Rename::renamed); }});
  }

  void renamed(const Message &answer) {
    if (answer.error)
      refused(answer);
    else
      respond(json::Object{{"edit", isNull(answer.content) ? json::Object() : answer.content},
                           {"provisional", provisional_}});
  }

  void refused(const Message &answer) {
    reason_ = answer.error->message;
    if (StringRef(reason_).contains(kBadName))
      fail(reason_);
    else
      ask("textDocument/declaration", &Rename::located);
  }

  void located(const Message &answer) {
    if (const json::Array *places = answer.content.getAsArray(); places && !places->empty())
      declaration_ = stringAt(places->front(), "uri");
    if (StringRef(reason_).contains(kUnsupportedSymbol))
      ask("textDocument/symbolInfo", &Rename::identified);
    else
      decline();
  }

  /// clangd has the same words for a macro as for a symbol of a system header.
  void identified(const Message &answer) {
    for (const json::Value &symbol : arrayAt(answer.content, ""))
      if (isMacroOrNamespace(stringAt(symbol, "usr")))
        return decline();
    fail(reason_ + ". It is declared in a system or generated header, " + pathOfUri(declaration_) +
         ".");
  }

  void ask(std::string method, void (Rename::*next)(const Message &)) {
    json::Object params;
    for (const StringRef key : {"textDocument", "position", "newName"})
      params[key] = valueAt(request_.content, key);
    clangd_.request(
        std::move(method), std::move(params),
        [self = shared_from_this(), next](const Message &answer) { (self.get()->*next)(answer); });
  }

  void report(const std::string &text, const json::Value &percentage) {
    toSpelling_(Message::notification(
        "$/progress",
        json::Object{{"token", valueAt(request_.content, "workDoneToken")},
                     {"value", json::Object{{"kind", "report"},
                                            {"message", StringRef(text).rtrim().str()},
                                            {"percentage", percentage}}}}));
  }

  void decline() {
    respond(json::Object{{"declined", "clangd: " + reason_}, {"declaration", declaration_}});
  }
  void respond(json::Value result) {
    toSpelling_(Message::response(request_.id, std::move(result)));
  }
  void fail(const std::string &reason) {
    toSpelling_(Message::failure(request_.id, ErrorCode::RequestFailed, "clangd: " + reason));
  }

  Message request_;
  Supervisor &clangd_;
  IndexWatcher &index_;
  std::function<void(Message)> toSpelling_;
  bool provisional_ = false;
  std::string reason_;
  std::string declaration_;
};

} // namespace

void renameWithClangd(Message request, Supervisor &clangd, IndexWatcher &index,
                      std::function<void(Message)> toSpelling) {
  std::make_shared<Rename>(std::move(request), clangd, index, std::move(toSpelling))->start();
}

} // namespace spelld::clangd
