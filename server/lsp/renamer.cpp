#include "server/lsp/renamer.h"

#include "server/change/name_uses.h"
#include "server/lsp/rename_question.h"

#include <algorithm>
#include <utility>

namespace spelld::lsp {
namespace {

using namespace protocol;
using change::Doubt;
using change::NameUse;
using Subject = RenameArgument::Subject;

std::string titleOf(const RenameArgument &rename) {
  return "Rename " + inQuotes(rename.name) + " to " + inQuotes(rename.newName);
}

/// Where the name stands now. An identifier may have moved since the action was offered, and any of
/// its uses will do. A word in a text must still be in its place, since only that one may change.
std::optional<Position> findOrigin(const Document &document, const RenameArgument &rename) {
  auto positions = document.positions();
  const int64_t wanted = positions.offsetOf(rename.position);
  if (rename.subject == Subject::Text) {
    const bool isInPlace =
        std::string_view(document.text()).substr(wanted).starts_with(rename.name);
    return isInPlace ? std::optional(rename.position) : std::nullopt;
  }
  std::optional<uint32_t> nearest;
  for (const NameUse &use : change::findUses(document.draft(), rename.name))
    if (use.kind == NameUse::Kind::Identifier &&
        (!nearest || std::abs(use.offset - wanted) < std::abs(*nearest - wanted)))
      nearest = use.offset;
  if (!nearest)
    return std::nullopt;
  return positions.positionOf(*nearest);
}

change::Plan planWithAnswer(change::RenameRequest request, const DelegatedRenameResult &result,
                            PositionEncoding encoding) {
  if (result.edit || result.declined) {
    auto answer = toLanguageServerAnswer(result, request.buffers, encoding);
    if (!answer)
      return change::Plan::refused(llvm::toString(answer.takeError()));
    request.languageServer = std::move(*answer);
  }
  return change::planRename(request);
}

} // namespace

struct Renamer::Job {
  RenameArgument rename;
  Callback<bool> reply;
  std::string progressToken;
  /// For each kind of doubt that the user has agreed to, how many places the question counted.
  std::map<Doubt::Kind, size_t> agreed;
  /// An edit that the language server made before its index was complete has left uses out.
  bool awaitsIndex = false;

  // These belong to the current attempt.
  Versions versions;
  DelegatedRenameResult answer;

  bool isAgreed(const Doubt &doubt) const {
    const auto found = agreed.find(doubt.kind);
    return found != agreed.end() && doubt.count <= found->second;
  }
};

void Renamer::onRename(const RenameArgument &rename, const Callback<bool> &reply) {
  const auto job = std::make_shared<Job>(Job{rename, reply});
  // A client that stops waiting would close our question too. It is answered at once, and the
  // rename goes on with a reply that nobody receives.
  if (client_.timesOutCommands()) {
    reply.succeedWithoutResult();
    job->reply = Callback<bool>(Reply(nullptr, [](const Message &) {}));
  }
  job->progressToken = progress_.begin(titleOf(rename), job->reply);
  start(job);
}

void Renamer::start(const JobPointer &job) {
  RenameArgument &rename = job->rename;
  const Document *document = findDocument(documents_, rename.uri);
  if (!document)
    return refuse(job, "Its file is no longer open");
  const std::optional<Position> position = findOrigin(*document, rename);
  if (!position)
    return refuse(job, "The name is no longer there");
  rename.position = *position;
  job->versions = versionsOf(documents_);
  job->answer = {};
  if (!client_.can().delegatesRenames || rename.subject == Subject::Text)
    return search(job);
  const RenameParams params{{{rename.uri}, rename.position}, rename.newName};
  client_.request<AnyValue>(
      "spelld/rename", DelegatedRenameParams{params, job->awaitsIndex, job->progressToken},
      [this, job](llvm::Expected<AnyValue> answer) { takeAnswer(job, std::move(answer)); });
}

void Renamer::takeAnswer(const JobPointer &job, llvm::Expected<AnyValue> answer) {
  std::optional<std::string> objection;
  if (!answer)
    objection = llvm::toString(answer.takeError());
  else if (auto result = parse<DelegatedRenameResult>(answer->value, "result"))
    job->answer = std::move(*result);
  else
    job->answer.declined =
        "The language server's edit cannot be used: " + llvm::toString(result.takeError());

  if (job->reply.isAnswered())
    return;
  if (isOutdated(*job, {}))
    return start(job);
  if (objection)
    return refuse(job, *objection);
  search(job);
}

void Renamer::search(const JobPointer &job) {
  progress_.report(job->progressToken, "Searching the project");
  plan(job->rename, job->answer, [this, job](const change::Plan &plan, WorkspaceEdit edit) {
    decide(job, plan, std::move(edit));
  });
}

void Renamer::decide(const JobPointer &job, const change::Plan &plan, WorkspaceEdit edit) {
  if (job->reply.isAnswered())
    return;
  if (isOutdated(*job, edit))
    return start(job);
  // Once its index is complete, the language server may reach the uses that it has left out.
  const bool leavesUses = job->answer.edit && !plan.isFromLanguageServer;
  if (job->answer.provisional && leavesUses && !std::exchange(job->awaitsIndex, true))
    return start(job);
  if (plan.refusal)
    return refuse(job, plan.refusal->reason);
  if (!std::ranges::all_of(plan.doubts, [&](const Doubt &doubt) { return job->isAgreed(doubt); }))
    return ask(job, plan);
  if (edit.documents.empty() && edit.renames.empty())
    return finish(job, false);
  client_.applyEdit(titleOf(job->rename), std::move(edit),
                    [this, job](bool isApplied) { finish(job, isApplied); });
}

void Renamer::ask(const JobPointer &job, const change::Plan &plan) {
  const Question question =
      questionAbout(job->rename, plan,
                    job->answer.provisional ? std::optional(job->answer.serverName) : std::nullopt);
  client_.ask(question.text, question.choice, [this, job, doubts = plan.doubts](bool isAgreed) {
    if (!isAgreed || job->reply.isAnswered())
      return finish(job, false);
    for (const Doubt &doubt : doubts)
      job->agreed[doubt.kind] = std::max(job->agreed[doubt.kind], doubt.count);
    start(job);
  });
}

void Renamer::refuse(const JobPointer &job, const std::string &reason) {
  client_.show(MessageType::Error, inQuotes(job->rename.name) + " was not renamed. " +
                                       llvm::StringRef(reason).rtrim('.').str() + ".");
  finish(job, false);
}

void Renamer::finish(const JobPointer &job, bool isRenamed) {
  progress_.end(job->progressToken);
  job->reply(isRenamed);
}

void Renamer::planWithoutAsking(const RenameArgument &rename,
                                std::function<void(llvm::Expected<WorkspaceEdit>)> done) {
  plan(rename, {}, [done = std::move(done)](const change::Plan &plan, WorkspaceEdit edit) {
    if (plan.refusal)
      done(llvm::createStringError(plan.refusal->reason));
    else if (!plan.doubts.empty())
      done(llvm::createStringError(plan.doubts.front().summary));
    else
      done(std::move(edit));
  });
}

void Renamer::plan(const RenameArgument &rename, DelegatedRenameResult answer, PlanHandler done) {
  searcher_.post([this, request = requestFor(rename), answer = std::move(answer),
                  versions = versionsOf(documents_), encoding = client_.can().encoding,
                  done = std::move(done)]() mutable {
    change::Plan plan = planWithAnswer(std::move(request), answer, encoding);
    WorkspaceEdit edit = toWorkspaceEdit(plan, versions, encoding);
    checker_.post([plan = std::move(plan), edit = std::move(edit),
                   done = std::move(done)]() mutable { done(plan, std::move(edit)); });
  });
}

change::RenameRequest Renamer::requestFor(const RenameArgument &rename) const {
  using Expected = change::RenameRequest::Expected;
  using OriginKind = change::RenameOrigin::Kind;
  const Document &origin = documents_.at(rename.uri);
  const bool isEverywhere = rename.reach == RenameArgument::Reach::Everywhere;
  return {.name = rename.name,
          .newName = rename.newName,
          .origin = {.kind = rename.subject == Subject::Text ? OriginKind::Text
                                                             : OriginKind::Identifier,
                     .bufferId = rename.uri,
                     .offset = origin.positions().offsetOf(rename.position)},
          .root = searchRootOf(origin),
          .buffers = buffersOf(documents_, origin),
          .expected = isEverywhere ? Expected::Everywhere : Expected::InOrigin,
          .canMoveFiles = client_.can().renamesFiles};
}

/// Whether a document that the rename concerns was opened, changed or closed during this attempt.
bool Renamer::isOutdated(const Job &job, const WorkspaceEdit &edit) const {
  const auto hasChanged = [&](const std::string &uri) {
    const Document *document = findDocument(documents_, uri);
    const auto known = job.versions.find(uri);
    if (known == job.versions.end())
      return document != nullptr;
    return !document || document->version() != known->second;
  };
  return hasChanged(job.rename.uri) ||
         std::ranges::any_of(edit.documents,
                             [&](const auto &file) { return hasChanged(file.textDocument.uri); }) ||
         std::ranges::any_of(documents_, [&](const auto &entry) {
           return hasChanged(entry.first) &&
                  llvm::StringRef(entry.second.text()).contains(job.rename.name);
         });
}

} // namespace spelld::lsp
