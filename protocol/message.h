// JSON-RPC 2.0 messages.
#pragma once

#include "protocol/json.h"

#include <llvm/Support/LSP/Protocol.h>

#include <optional>
#include <string>
#include <string_view>

namespace spelld::protocol {

using llvm::lsp::ErrorCode;

/// LLVM's parser recurses, so depth is checked first. Real requests are under 20 levels deep.
constexpr size_t kMaxNesting = 200;

struct ResponseError {
  ErrorCode code = ErrorCode::InternalError;
  std::string message;
};
bool fromJSON(const json::Value &, ResponseError &, json::Path);
json::Value toJSON(const ResponseError &);

struct Message {
  enum class Kind {
    Request,
    Notification,
    Response,
    Invalid, ///< Not JSON-RPC. Serializing it gives the error response to send back.
  };
  Kind kind = Kind::Invalid;
  json::Value id = nullptr;
  std::string method;
  /// The parameters, or a response's result.
  json::Value content = nullptr;
  std::optional<ResponseError> error;

  static Message request(json::Value id, std::string method, json::Value params);
  static Message notification(std::string method, json::Value params);
  static Message response(json::Value id, json::Value result);
  static Message failure(json::Value id, ErrorCode code, std::string message);
};

Message parseMessage(std::string_view body);
std::string serialize(const Message &message);

/// The result in a response; or else its error, or what is wrong with the result.
template <typename Result> llvm::Expected<Result> resultOf(const Message &response) {
  if (response.error)
    return llvm::createStringError(response.error->message);
  return parse<Result>(response.content, "result");
}

/// An id as the key of a map. The ids `1` and `"1"` have different keys.
inline std::string keyOf(const json::Value &id) { return toString(id); }

/// What routing needs to know of a message.
struct Envelope {
  json::Value id = nullptr;
  std::string method;
  size_t nesting = 0;
};

/// Skims a message without building or validating it, at any size and depth.
Envelope skimMessage(std::string_view body);

} // namespace spelld::protocol
