#include "server/lsp/client.h"

namespace spelld::lsp {

using namespace protocol;

Message userMessage(MessageType type, std::string_view text) {
  return Message::notification("window/showMessage", json::Object{{"type", static_cast<int>(type)},
                                                                  {"message", jsonText(text)}});
}

void Client::setCapabilities(const json::Value &capabilities) {
  capabilities_ = ClientCapabilities::parse(capabilities);
  renames_ = flagAt(capabilities, "experimental.spelld.rename");
  commandSuffix_ = stringAt(capabilities, "experimental.spelld.commandSuffix");
}

void Client::notify(std::string method, json::Value params) {
  send_(Message::notification(std::move(method), std::move(params)));
}

void Client::request(std::string method, json::Value params, ResponseHandler handler) {
  const std::string id = newId();
  if (handler)
    awaited_.emplace(keyOf(id), std::move(handler));
  send_(Message::request(id, std::move(method), std::move(params)));
}

void Client::handleResponse(const Message &response) {
  if (auto awaited = awaited_.extract(keyOf(response.id)))
    awaited.mapped()(response);
}

void Client::ask(std::string_view question, const std::string &choice,
                 std::function<void(bool)> done) {
  json::Object params{
      {"type", static_cast<int>(MessageType::Warning)},
      {"message", jsonText(question)},
      {"actions", json::Array{json::Object{{"title", choice}}, json::Object{{"title", "Cancel"}}}}};
  request("window/showMessageRequest", std::move(params),
          [this, question = std::string(question), choice,
           done = std::move(done)](const Message &response) {
            if (response.error)
              show(MessageType::Warning, question);
            done(stringAt(response.content, "title") == choice);
          });
}

void Client::applyEdit(std::string_view label, json::Value edit, std::function<void(bool)> done) {
  request("workspace/applyEdit",
          json::Object{{"label", jsonText(label)}, {"edit", std::move(edit)}},
          [this, done = std::move(done)](const Message &response) {
            const bool refused = response.error || valueAt(response.content, "applied") == false;
            if (refused)
              show(MessageType::Error,
                   "The editor did not apply spelld's edit. " +
                       (response.error ? response.error->message
                                       : stringAt(response.content, "failureReason")));
            done(!refused);
          });
}

std::string Client::beginProgress(std::string_view title, std::optional<Reply> request) {
  std::string token = newId();
  if (!capabilities_.progress)
    return token;
  const bool cancellable = request.has_value();
  progress_[token].request = std::move(request);
  sendProgress(token, json::Object{{"kind", "begin"},
                                   {"title", jsonText(title)},
                                   {"percentage", 0},
                                   {"cancellable", cancellable}});
  this->request("window/workDoneProgress/create", json::Object{{"token", token}},
                [this, token](const Message &answer) { progressCreated(token, !answer.error); });
  return token;
}

void Client::progressCreated(const std::string &token, bool accepted) {
  Progress &progress = progress_.at(token);
  std::optional<json::Array> unsent = std::exchange(progress.unsent, std::nullopt);
  if (accepted)
    for (json::Value &params : *unsent)
      notify("$/progress", std::move(params));
  if (!accepted || progress.ended)
    progress_.erase(token);
}

void Client::sendProgress(const std::string &token, json::Object value) {
  const auto found = progress_.find(token);
  if (found == progress_.end() || found->second.ended)
    return;
  json::Object params{{"token", token}, {"value", std::move(value)}};
  if (found->second.unsent)
    found->second.unsent->push_back(std::move(params));
  else
    notify("$/progress", std::move(params));
}

void Client::reportProgress(const std::string &token, std::string_view text,
                            std::optional<unsigned> percentage) {
  json::Object value{{"kind", "report"}, {"message", jsonText(text)}};
  if (percentage)
    value["percentage"] = *percentage;
  sendProgress(token, std::move(value));
}

void Client::endProgress(const std::string &token) {
  sendProgress(token, json::Object{{"kind", "end"}});
  const auto found = progress_.find(token);
  if (found == progress_.end())
    return;
  found->second.ended = true;
  if (!found->second.unsent)
    progress_.erase(found);
}

void Client::cancelProgress(const std::string &token) {
  if (const auto found = progress_.find(token); found != progress_.end() && found->second.request)
    found->second.request->cancel();
  endCancelledProgress();
}

void Client::endCancelledProgress() {
  std::vector<std::string> cancelled;
  for (const auto &[token, progress] : progress_)
    if (progress.request && progress.request->answered())
      cancelled.push_back(token);
  for (const std::string &token : cancelled)
    endProgress(token);
}

} // namespace spelld::lsp
