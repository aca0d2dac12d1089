#include "server/clangd/action_merger.h"

namespace spelld::clangd {
namespace {

using namespace protocol;
using namespace std::chrono_literals;

/// Ample for a parsed file, and short enough for a menu to feel prompt.
constexpr auto kClangdDeadline = 250ms;

} // namespace

void ActionMerger::begin(const Message &request) {
  const std::string key = keyOf(request.id);
  if (merges_.contains(key))
    return;
  const std::string clangdId =
      clangd_.request(request.method, request.content, [this, key](Message response) {
        Merge &merge = merges_.at(key);
        merge.fromClangd = std::move(response);
        if (merge.fromSpelling)
          finish(key);
      });
  merges_.emplace(key, Merge{request.id, clangdId});
}

bool ActionMerger::takeSpelling(Message &response) {
  const std::string key = keyOf(response.id);
  const auto found = merges_.find(key);
  if (found == merges_.end())
    return false;
  Merge &merge = found->second;
  json::Array *actions = response.content.getAsArray();
  merge.fromSpelling = actions ? std::move(*actions) : json::Array();
  if (merge.fromClangd || merge.cancelled)
    finish(key);
  else if (!merge.fromSpelling->empty())
    editor_.loop().after(kClangdDeadline, [this, key, clangdId = merge.clangdId] {
      if (const auto late = merges_.find(key);
          late != merges_.end() && late->second.clangdId == clangdId)
        finish(key);
    });
  return true;
}

void ActionMerger::cancel(const json::Value &id) {
  const auto found = merges_.find(keyOf(id));
  if (found == merges_.end())
    return;
  found->second.cancelled = true;
  if (found->second.fromSpelling)
    finish(keyOf(id));
}

void ActionMerger::finish(const std::string &key) {
  Merge merge = std::move(merges_.extract(key).mapped());
  clangd_.cancel(merge.clangdId);
  if (merge.cancelled)
    return editor_.send(Message::failure(merge.id, ErrorCode::RequestCancelled, "Cancelled"));
  json::Array &actions = *merge.fromSpelling;
  if (actions.empty()) {
    merge.fromClangd->id = merge.id;
    return editor_.send(*merge.fromClangd);
  }
  if (json::Array *more = merge.fromClangd ? merge.fromClangd->content.getAsArray() : nullptr)
    std::ranges::move(*more, std::back_inserter(actions));
  editor_.send(Message::response(merge.id, std::move(actions)));
}

} // namespace spelld::clangd
