#include "server/lsp/renamer.h"

#include "server/change/name_uses.h"
#include "server/lsp/question.h"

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
  AcceptedDoubts accepted;
  /// An edit that the language server made before its index was complete has left uses out.
  bool awaitsIndex = false;

  // These belong to the current attempt.
  Versions versions;
  DelegatedRenameResult answer;
};

void Renamer::onRename(const RenameArgument &rename, const Callback<bool> &reply) {
  const auto job = std::make_shared<Job>(Job{rename, client_.replyThatCanWait(reply)});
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
  if (mustStartAgain(*job, {}))
    return start(job);
  if (objection)
    return refuse(job, *objection);
  search(job);
}

void Renamer::search(const JobPointer &job) {
  progress_.report(job->progressToken, "Searching the project");
  plan(job->rename, job->answer, job->reply,
       [this, job](PlannedEdit planned) { decide(job, std::move(planned)); });
}

void Renamer::decide(const JobPointer &job, PlannedEdit planned) {
  const change::Plan &plan = planned.plan;
  WorkspaceEdit &edit = planned.edit;
  if (mustStartAgain(*job, edit))
    return start(job);
  // Once its index is complete, the language server may reach the uses that it has left out.
  const bool leavesUses = job->answer.edit && !plan.isFromLanguageServer;
  if (job->answer.provisional && leavesUses && !std::exchange(job->awaitsIndex, true))
    return start(job);
  if (plan.refusal)
    return refuse(job, plan.refusal->reason);
  if (!job->accepted.cover(plan.doubts))
    return ask(job, plan);
  if (edit.documents.empty() && edit.renames.empty())
    return finish(job, false);
  client_.applyEdit(titleOf(job->rename), std::move(edit),
                    [this, job](bool isApplied) { finish(job, isApplied); });
}

void Renamer::ask(const JobPointer &job, const change::Plan &plan) {
  const bool reachesFurther = plan.has(Doubt::Kind::UnexpectedUses);
  std::vector<std::string> lines = {reachesFurther
                                        ? "Replace " + inQuotes(job->rename.name) + " with " +
                                              inQuotes(job->rename.newName) + " everywhere?"
                                        : titleOf(job->rename) + " anyway?"};
  if (job->answer.provisional)
    lines.push_back("The index of " + job->answer.serverName +
                    " is unfinished, so it may not know every use.");
  client_.ask(questionAbout(plan, std::move(lines)),
              reachesFurther ? "Replace everywhere" : "Rename anyway",
              [this, job, doubts = plan.doubts](bool isAgreed) {
                if (!isAgreed || job->reply.isAnswered())
                  return finish(job, false);
                job->accepted.add(doubts);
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

void Renamer::plan(const RenameArgument &rename, DelegatedRenameResult answer, const Reply &request,
                   std::function<void(PlannedEdit)> done) {
  planner_.plan(
      request,
      [input = requestFor(rename), answer = std::move(answer),
       encoding = client_.can().encoding]() mutable {
        return planWithAnswer(std::move(input), answer, encoding);
      },
      std::move(done));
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

bool Renamer::mustStartAgain(const Job &job, const WorkspaceEdit &edit) const {
  return isOutdated(job.versions, documents_, job.rename.uri, edit, job.rename.name);
}

} // namespace spelld::lsp
