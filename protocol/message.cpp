#include "protocol/message.h"

#include <algorithm>
#include <cmath>

namespace spelld::protocol {
namespace {

Message invalid(json::Value id, ErrorCode code, std::string reason) {
  Message message = Message::failure(std::move(id), code, std::move(reason));
  message.kind = Message::Kind::Invalid;
  return message;
}

/// `1e999` is read as infinity, which JSON cannot write.
bool isId(const json::Value &value) {
  return value.getAsString() || std::isfinite(value.getAsNumber().value_or(NAN));
}

json::Value take(json::Object &object, llvm::StringRef key) {
  json::Value *value = object.get(key);
  return value ? std::move(*value) : nullptr;
}

Message readResponse(json::Value id, json::Object &object) {
  const json::Value error = take(object, "error");
  if (isNull(error))
    return Message::response(std::move(id), take(object, "result"));
  // A malformed error still says that the request failed.
  ResponseError read = tryParse<ResponseError>(error).value_or(
      ResponseError{ErrorCode::UnknownErrorCode, toString(error)});
  return Message::failure(std::move(id), read.code, std::move(read.message));
}

Message readMessage(json::Object &object) {
  const bool hasId = object.get("id") != nullptr;
  json::Value id = take(object, "id");
  if (!isId(id))
    id = nullptr;
  // A response is never answered, or two confused peers would go on for ever.
  if (!object.get("method") && (object.get("result") || object.get("error")))
    return readResponse(std::move(id), object);
  if (object.getString("jsonrpc") != "2.0")
    return invalid(std::move(id), ErrorCode::InvalidRequest, R"("jsonrpc" must be "2.0")");
  const std::optional<llvm::StringRef> method = object.getString("method");
  if (!method)
    return invalid(std::move(id), ErrorCode::InvalidRequest, R"("method" must be a string)");
  if (!hasId)
    return Message::notification(method->str(), take(object, "params"));
  if (isNull(id))
    return invalid(nullptr, ErrorCode::InvalidRequest, R"("id" must be a number or a string)");
  return Message::request(std::move(id), method->str(), take(object, "params"));
}

/// Where the quote is that closes the string opened at `open`; the size of `text` if none does.
size_t closingQuote(std::string_view text, size_t open) {
  for (size_t at = text.find('"', open + 1); at != std::string_view::npos;
       at = text.find('"', at + 1)) {
    const size_t backslashes = at - 1 - text.find_last_not_of('\\', at - 1);
    if (backslashes % 2 == 0)
      return at;
  }
  return text.size();
}

/// The string or number that follows a key, given the text after that key; otherwise null.
json::Value scalarAfterKey(llvm::StringRef text) {
  text = text.ltrim();
  if (!text.consume_front(":"))
    return nullptr;
  text = text.ltrim();
  const size_t size =
      text.starts_with('"') ? closingQuote(text, 0) + 1 : text.find_first_not_of("+-.0123456789eE");
  return llvm::expectedToOptional(json::parse(text.take_front(size))).value_or(nullptr);
}

} // namespace

Message parseMessage(std::string_view body) {
  if (Envelope envelope = skimMessage(body); envelope.nesting > kMaxNesting)
    return invalid(std::move(envelope.id), ErrorCode::ParseError,
                   "JSON is nested deeper than the limit of " + std::to_string(kMaxNesting));
  llvm::Expected<json::Value> value = json::parse(body);
  if (!value)
    return invalid(nullptr, ErrorCode::ParseError, llvm::toString(value.takeError()));
  if (json::Object *object = value->getAsObject())
    return readMessage(*object);
  return invalid(nullptr, ErrorCode::InvalidRequest, "A message must be a JSON object");
}

std::string serialize(const Message &message) {
  std::string body;
  llvm::raw_string_ostream stream(body);
  json::OStream out(stream);
  out.object([&] {
    out.attribute("jsonrpc", "2.0");
    if (message.kind != Message::Kind::Notification)
      out.attribute("id", message.id);
    if (message.error) {
      out.attribute("error", *message.error);
    } else if (message.kind == Message::Kind::Response) {
      out.attribute("result", message.content);
    } else {
      out.attribute("method", message.method);
      if (!isNull(message.content))
        out.attribute("params", message.content);
    }
  });
  return body;
}

Envelope skimMessage(std::string_view body) {
  Envelope envelope;
  size_t depth = 0;
  for (size_t at = 0; at < body.size(); ++at) {
    const char c = body[at];
    if (c == '{' || c == '[') {
      envelope.nesting = std::max(envelope.nesting, ++depth);
    } else if ((c == '}' || c == ']') && depth > 0) {
      --depth;
    } else if (c == '"') {
      const size_t open = std::exchange(at, closingQuote(body, at));
      const std::string_view key = body.substr(open + 1, at - open - 1);
      if (depth != 1 || at == body.size() || (key != "id" && key != "method"))
        continue;
      json::Value value = scalarAfterKey(body.substr(at + 1));
      if (key == "id" && isId(value))
        envelope.id = std::move(value);
      else if (const std::optional<llvm::StringRef> method = value.getAsString())
        envelope.method = *method;
    }
  }
  return envelope;
}

bool fromJSON(const json::Value &value, ResponseError &result, json::Path path) {
  ObjectMapper object(value, path);
  int code = 0;
  if (!object || !object.map("code", code) || !object.mapOptional("message", result.message))
    return false;
  result.code = static_cast<ErrorCode>(code);
  return true;
}

json::Value toJSON(const ResponseError &error) {
  return json::Object{{"code", static_cast<int>(error.code)}, {"message", jsonText(error.message)}};
}

Message Message::request(json::Value id, std::string method, json::Value params) {
  return {Kind::Request, std::move(id), std::move(method), std::move(params)};
}

Message Message::notification(std::string method, json::Value params) {
  return {Kind::Notification, nullptr, std::move(method), std::move(params)};
}

Message Message::response(json::Value id, json::Value result) {
  return {Kind::Response, std::move(id), {}, std::move(result)};
}

Message Message::failure(json::Value id, ErrorCode code, std::string message) {
  return {Kind::Response, std::move(id), {}, nullptr, ResponseError{code, std::move(message)}};
}

} // namespace spelld::protocol
