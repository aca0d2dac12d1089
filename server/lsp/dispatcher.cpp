#include "server/lsp/dispatcher.h"

#include "server/platform/log.h"

namespace spelld::lsp {

void Dispatcher::dispatchRequest(llvm::StringRef method, const json::Value &params,
                                 const Reply &reply) const {
  if (const auto found = requests_.find(method); found != requests_.end())
    found->second(params, reply);
  else
    reply.fail(ErrorCode::MethodNotFound, "Unknown method " + method.str());
}

void Dispatcher::dispatchCommand(llvm::StringRef name, const json::Value &argument,
                                 const Reply &reply) const {
  if (const auto found = commands_.find(name); found != commands_.end())
    found->second(argument, reply);
  else
    reply.fail(ErrorCode::InvalidParams, "Unknown command '" + name.str() + "'");
}

void Dispatcher::dispatchNotification(llvm::StringRef method, const json::Value &params) const {
  const auto found = notifications_.find(method);
  if (found == notifications_.end())
    return;
  if (llvm::Error error = found->second(params))
    platform::logError("ignoring ", method.str(), ": ", llvm::toString(std::move(error)));
}

std::vector<std::string> Dispatcher::commandNames() const {
  std::vector<std::string> names;
  for (const auto &[name, handler] : commands_)
    names.push_back(name.str());
  return names;
}

} // namespace spelld::lsp
