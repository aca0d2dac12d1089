#include "server/lsp/progress.h"

namespace spelld::lsp {

using namespace protocol;
using Kind = WorkDoneProgress::Kind;

std::string ProgressReporter::begin(std::string title, std::optional<Reply> request) {
  std::string token = client_.newId();
  if (!client_.can().workDoneProgress)
    return token;
  const bool cancellable = request.has_value();
  work_[token].request = std::move(request);
  send(token, {.kind = Kind::Begin,
               .percentage = 0,
               .title = std::move(title),
               .cancellable = cancellable});
  client_.request<NoParams>("window/workDoneProgress/create", ProgressTokenParams{token},
                            [this, token](llvm::Expected<NoParams> answer) {
                              tokenAnswered(token, !llvm::errorToBool(answer.takeError()));
                            });
  return token;
}

void ProgressReporter::tokenAnswered(const std::string &token, bool isAccepted) {
  Work &work = work_.at(token);
  work.isAccepted = isAccepted;
  if (isAccepted)
    for (WorkDoneProgress &progress : std::exchange(work.unsent, {}))
      client_.notify("$/progress", ProgressParams{token, std::move(progress)});
  if (!isAccepted || work.hasEnded)
    work_.erase(token);
}

void ProgressReporter::send(const std::string &token, WorkDoneProgress progress) {
  const auto found = work_.find(token);
  if (found == work_.end() || found->second.hasEnded)
    return;
  if (found->second.isAccepted)
    client_.notify("$/progress", ProgressParams{token, std::move(progress)});
  else
    found->second.unsent.push_back(std::move(progress));
}

void ProgressReporter::report(const std::string &token, std::string text,
                              std::optional<unsigned> percentage) {
  send(token, {Kind::Report, std::move(text), percentage});
}

void ProgressReporter::end(const std::string &token) {
  send(token, {Kind::End});
  const auto found = work_.find(token);
  if (found == work_.end())
    return;
  found->second.hasEnded = true;
  if (found->second.isAccepted)
    work_.erase(found);
}

project::Progress ProgressReporter::fileCounter(std::string token, std::function<bool()> isWanted) {
  return [this, token = std::move(token), isWanted = std::move(isWanted),
          shown = std::make_shared<std::atomic<unsigned>>(0)](size_t done, size_t total) {
    // Only the first thread to reach each percentage reports it.
    const unsigned percentage = total == 0 ? 0 : 100 * done / total;
    if (unsigned last = *shown;
        percentage > last && shown->compare_exchange_strong(last, percentage))
      checker_.post([this, token, done, total, percentage] {
        report(token, std::to_string(done) + "/" + std::to_string(total) + " files", percentage);
      });
    return isWanted();
  };
}

void ProgressReporter::onCancel(const ProgressTokenParams &params) {
  const auto found = work_.find(params.token.getAsString().value_or("").str());
  if (found != work_.end() && found->second.request)
    found->second.request->cancel();
  endCancelled();
}

void ProgressReporter::onCancelRequest(const CancelParams &) { endCancelled(); }

void ProgressReporter::onProgress(const ProgressParams &params) {
  if (const std::optional<llvm::StringRef> token = params.token.getAsString())
    report(token->str(), params.value.message, params.value.percentage);
}

void ProgressReporter::endCancelled() {
  std::vector<std::string> cancelled;
  for (const auto &[token, work] : work_)
    if (work.request && work.request->isAnswered())
      cancelled.push_back(token);
  for (const std::string &token : cancelled)
    end(token);
}

} // namespace spelld::lsp
