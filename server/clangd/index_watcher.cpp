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

void IndexWatcher::observe(const Message &message) {
  if (message.kind == Message::Kind::Request) {
    if (const auto params = tryParse<ProgressTokenParams>(message.content);
        params && params->token == kIndexToken) {
      state_ = State::Announced;
      announcementId_ = message.id;
    }
    return;
  }
  const auto params = tryParse<ProgressParams>(message.content);
  if (!params || params->token != kIndexToken)
    return;
  if (params->value.kind == WorkDoneProgress::Kind::End)
    return release(State::Complete);
  state_ = State::Indexing;
  for (const Waiter &waiter : waiters_)
    waiter.progress(params->value);
}

void IndexWatcher::observeAnswer(const Message &response) {
  if (state_ == State::Announced && response.error && response.id == announcementId_)
    release(State::Silent);
}

std::optional<Message> IndexWatcher::reset() {
  const bool hadBegun = state_ == State::Indexing;
  release(State::NotStarted);
  if (!hadBegun)
    return std::nullopt;
  return Message::notification("$/progress",
                               ProgressParams{kIndexToken, {WorkDoneProgress::Kind::End}});
}

void IndexWatcher::await(Waiter waiter) {
  if (state_ == State::Complete || state_ == State::Silent)
    return waiter.done();
  waiter.progress({});
  waiters_.push_back(std::move(waiter));
  if (state_ == State::NotStarted)
    loop_.after(kIndexStartTime, [this] {
      if (state_ == State::NotStarted)
        release(State::Silent);
    });
}

void IndexWatcher::release(State state) {
  state_ = state;
  for (const Waiter &waiter : std::exchange(waiters_, {}))
    waiter.done();
}

} // namespace spelld::clangd
