#include "server/lsp/workspace_list.h"

#include "server/lsp/workspace_check.h"

namespace spelld::lsp {
namespace {

using namespace protocol;
using namespace std::chrono_literals;

/// Lets the events of one save or checkout arrive together.
constexpr auto kShortestWait = 100ms;
/// A build changes files without end, so a refresh rests for this many times its own length.
constexpr int kRestFactor = 4;

} // namespace

void WorkspaceList::onCheck(const CheckWorkspaceArgument &argument,
                            const Callback<CheckWorkspaceResult> &reply) {
  std::vector<AbsolutePath> paths;
  for (const std::string &uri : argument.uris)
    if (paths.emplace_back(fileOf(uri)).empty())
      return reply.fail(ErrorCode::InvalidParams, inQuotes(uri) + " is not the URI of a file");
  if (paths.empty() && projects_.folders().empty())
    return reply.fail(ErrorCode::RequestFailed, "There is no workspace folder to check");
  const std::string token = progress_.begin("Checking spelling", reply);
  start(paths, progress_.fileCounter(token, [reply] { return !reply.isAnswered(); }),
        [this, reply, token, paths, keep = argument.keep,
         changes = changes_](const CheckWorkspaceResult &result) {
          progress_.end(token);
          if (keep && !reply.isAnswered()) {
            (kept_ ? *kept_ : kept_.emplace()).paths = paths;
            kept_->stoppedBy = result.stoppedBy;
            // A refresh that is under way is one of the old paths.
            *std::exchange(abandoned_, std::make_shared<std::atomic<bool>>(false)) = true;
            changesListed_ = changes;
            publish(result);
            scheduleRefresh();
          }
          reply(result);
        });
}

void WorkspaceList::onForget(const NoParams &, const Callback<NoParams> &reply) {
  if (kept_)
    publish({});
  kept_.reset();
  *abandoned_ = true;
  reply({});
}

void WorkspaceList::noteChange() {
  ++changes_;
  scheduleRefresh();
}

void WorkspaceList::start(const std::vector<AbsolutePath> &paths, project::Progress progress,
                          std::function<void(const CheckWorkspaceResult &)> done) {
  WorkspaceCheck check{paths.empty() ? projects_.folders() : paths, projects_.choices(),
                       client_.can().encoding, std::move(progress)};
  worker_.post([this, check = std::move(check), done = std::move(done)] {
    checker_.post([done, result = check.run()] { done(result); });
  });
}

void WorkspaceList::scheduleRefresh() {
  if (!kept_ || changesListed_ == changes_ || std::exchange(isRefreshing_, true))
    return;
  const auto rest = std::chrono::ceil<std::chrono::milliseconds>(restUntil_ - Clock::now());
  checker_.after(std::max(rest, kShortestWait), [this] { refresh(); });
}

void WorkspaceList::refresh() {
  if (!kept_) {
    isRefreshing_ = false;
    return;
  }
  start(
      kept_->paths, [abandoned = abandoned_](size_t, size_t) { return !*abandoned; },
      [this, abandoned = abandoned_, changes = changes_,
       began = Clock::now()](const CheckWorkspaceResult &result) {
        isRefreshing_ = false;
        restUntil_ = Clock::now() + kRestFactor * (Clock::now() - began);
        if (!*abandoned) {
          changesListed_ = changes;
          publish(result);
        }
        scheduleRefresh();
      });
}

void WorkspaceList::publish(const CheckWorkspaceResult &result) {
  WorkspaceFindingsParams changed;
  auto before = std::exchange(kept_->files, {});
  for (const PublishDiagnosticsParams &file : result.files) {
    json::Value diagnostics = file.diagnostics;
    if (const auto old = before.extract(file.uri); !old || old.mapped() != diagnostics)
      changed.files.push_back(file);
    kept_->files.emplace(file.uri, std::move(diagnostics));
  }
  for (const auto &[uri, diagnostics] : before)
    changed.files.push_back({uri});
  if (!changed.files.empty())
    client_.notify("spelld/workspaceFindings", changed);

  if (std::exchange(kept_->stoppedBy, result.stoppedBy).empty() && !result.stoppedBy.empty())
    client_.show(MessageType::Warning,
                 "spelld cannot list the workspace's mistakes until this is corrected: " +
                     result.stoppedBy);
  std::vector<std::shared_ptr<Project>> held;
  for (const AbsolutePath &path : kept_->paths.empty() ? projects_.folders() : kept_->paths)
    held.push_back(projects_.projectOf(path));
  kept_->projects = std::move(held);
}

} // namespace spelld::lsp
