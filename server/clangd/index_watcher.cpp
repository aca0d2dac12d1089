#include "server/clangd/index_watcher.h"

namespace spelld::clangd {
namespace {

using namespace protocol;
using namespace std::chrono_literals;

constexpr llvm::StringRef kIndexToken = "backgroundIndexProgress";
/// clangd starts its index on another thread than the one that parses, so the first sign of it may
/// come a little after the parse. If it comes later still, the search finds the uses that are left.
constexpr auto kIndexStartTime = 1s;

} // namespace

bool IndexWatcher::observe(const Message &message) {
  if (stringAt(message.content, "token") != kIndexToken)
    return false;
  if (message.kind == Message::Kind::Request) {
    state_ = State::Announced;
    announcementId_ = message.id;
  } else if (stringAt(message.content, "value.kind") == "end") {
    release();
  } else {
    state_ = State::Indexing;
    for (const Waiter &waiter : waiters_)
      waiter.progress(valueAt(message.content, "value"));
  }
  return true;
}

void IndexWatcher::observeAnswer(const Message &response) {
  if (state_ == State::Announced && response.error && response.id == announcementId_)
    release();
}

std::optional<Message> IndexWatcher::reset() {
  const bool hadBegun = state_ == State::Indexing;
  state_ = State::Unknown;
  for (const Waiter &waiter : std::exchange(waiters_, {}))
    waiter.done();
  if (!hadBegun)
    return std::nullopt;
  return Message::notification(
      "$/progress", json::Object{{"token", kIndexToken}, {"value", json::Object{{"kind", "end"}}}});
}

void IndexWatcher::await(Waiter waiter) {
  if (state_ == State::Idle)
    return waiter.done();
  waiter.progress(nullptr);
  waiters_.push_back(std::move(waiter));
  if (state_ == State::Unknown)
    loop_.after(kIndexStartTime, [this] {
      if (state_ == State::Unknown)
        release();
    });
}

void IndexWatcher::release() {
  state_ = State::Idle;
  for (const Waiter &waiter : std::exchange(waiters_, {}))
    waiter.done();
}

} // namespace spelld::clangd
