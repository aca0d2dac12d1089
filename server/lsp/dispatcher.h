#pragma once

#include "server/lsp/reply.h"
#include "support/assert.h"

#include <functional>
#include <map>
#include <string>
#include <vector>

namespace spelld::lsp {

/// Finds the handler of a message, and reads the parameters into the struct that the handler takes.
/// If they do not fit, the handler is not called: a request fails with `InvalidParams`, and a
/// notification leaves an error in the log.
class Dispatcher {
public:
  template <typename Owner, typename Params, typename Result>
  using RequestMethod = void (Owner::*)(const Params &, const Callback<Result> &);

  template <typename Owner, typename Params, typename Result>
  void bindRequest(llvm::StringRef method, Owner *owner,
                   RequestMethod<Owner, Params, Result> handler) {
    add(requests_, method, withTypes(owner, handler, "params"));
  }

  /// A command of `workspace/executeCommand`, which takes one argument.
  template <typename Owner, typename Params, typename Result>
  void bindCommand(llvm::StringRef name, Owner *owner,
                   RequestMethod<Owner, Params, Result> handler) {
    add(commands_, name, withTypes(owner, handler, "argument"));
  }

  template <typename Owner, typename Params>
  void bindNotification(llvm::StringRef method, Owner *owner,
                        void (Owner::*handler)(const Params &)) {
    add(notifications_, method, [owner, handler](const json::Value &raw) -> llvm::Error {
      llvm::Expected<Params> params = protocol::parse<Params>(raw, "params");
      if (params)
        (owner->*handler)(*params);
      return params.takeError();
    });
  }

  void dispatchRequest(llvm::StringRef method, const json::Value &params, const Reply &reply) const;
  void dispatchCommand(llvm::StringRef name, const json::Value &argument, const Reply &reply) const;
  /// One with no handler is passed over, as LSP asks.
  void dispatchNotification(llvm::StringRef method, const json::Value &params) const;

  std::vector<std::string> commandNames() const;

private:
  template <typename Handler> using Table = std::map<llvm::StringRef, Handler>;
  using RequestHandler = std::function<void(const json::Value &, const Reply &)>;
  using NotificationHandler = std::function<llvm::Error(const json::Value &)>;

  template <typename Owner, typename Params, typename Result>
  static RequestHandler withTypes(Owner *owner, RequestMethod<Owner, Params, Result> handler,
                                  llvm::StringRef nameInErrors) {
    return [owner, handler, nameInErrors](const json::Value &raw, const Reply &reply) {
      if (llvm::Expected<Params> params = protocol::parse<Params>(raw, nameInErrors))
        (owner->*handler)(*params, Callback<Result>(reply));
      else
        reply.fail(ErrorCode::InvalidParams, llvm::toString(params.takeError()));
    };
  }

  /// `name` must outlive the table, as a literal does.
  static void add(auto &table, llvm::StringRef name, auto handler) {
    SPELLD_ASSERT(!table.contains(name));
    table.emplace(name, std::move(handler));
  }

  Table<RequestHandler> requests_;
  Table<RequestHandler> commands_;
  Table<NotificationHandler> notifications_;
};

} // namespace spelld::lsp
