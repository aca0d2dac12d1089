#include "server/lsp/renamer.h"

#include "protocol/uri.h"
#include "server/change/name_uses.h"
#include "server/lsp/action.h"

#include <llvm/ADT/StringExtras.h>

#include <array>

namespace spelld::lsp {
namespace {

using namespace protocol;
using change::NameUse;
using Reach = RenameRequest::Reach;

constexpr std::array<llvm::StringRef, 2> kReachNames = {"expected", "everywhere"};
/// As many as an editor's message box shows well.
constexpr size_t kMaxListedUses = 20;

std::string listOf(const std::vector<std::string> &places) {
  std::string list = llvm::join(llvm::ArrayRef(places).take_front(kMaxListedUses), ", ");
  if (places.size() > kMaxListedUses)
    list += " and " + std::to_string(places.size() - kMaxListedUses) + " more";
  return list;
}

/// The name may have moved since the action was offered.
std::optional<Position> nearestIdentifier(const Document &document, const RenameRequest &request) {
  auto positions = document.positions();
  const int64_t wanted = positions.offsetOf(request.position);
  std::optional<uint32_t> nearest;
  for (const NameUse &use : change::findUses(document.draft(), request.name))
    if (use.kind == NameUse::Kind::Identifier &&
        (!nearest || std::abs(use.offset - wanted) < std::abs(*nearest - wanted)))
      nearest = use.offset;
  if (!nearest)
    return std::nullopt;
  return positions.positionOf(*nearest);
}

} // namespace

struct Renamer::Job {
  enum class Basis { Text, SemanticEdit, Declined };

  RenameRequest request;
  Reply reply;
  std::string progress;
  /// The user has seen the list of uses and chosen to replace them all.
  bool confirmed = false;
  /// An edit made without the language server's index has left uses out.
  bool awaitsIndex = false;

  // What follows is of the current attempt.
  std::map<std::string, int64_t> versions;
  Basis basis = Basis::Text;
  bool provisional = false;
  std::string declinedBecause;
  std::string declaration;

  std::string title() const {
    return "Rename " + inQuotes(request.name) + " to " + inQuotes(request.newName);
  }
};

void Renamer::rename(RenameRequest request, const Reply &reply) {
  const auto job = std::make_shared<Job>(Job{std::move(request), reply});
  job->progress = client_.beginProgress(job->title(), reply);
  start(job);
}

void Renamer::start(const JobPointer &job) {
  const RenameRequest &request = job->request;
  const Document *document = findDocument(documents_, request.uri);
  if (!document)
    return refuse(job, "Its file is no longer open.");
  job->basis = Job::Basis::Text;
  job->versions.clear();
  for (const auto &[uri, open] : documents_)
    job->versions[uri] = open.version();

  const std::optional<Position> position = nearestIdentifier(*document, request);
  if (!position)
    return refuse(job, "The name is no longer in the file.");
  if (!client_.renames())
    return search(job, queryFor(request));
  client_.request("spelld/rename",
                  json::Object{{"textDocument", json::Object{{"uri", request.uri}}},
                               {"position", *position},
                               {"newName", request.newName},
                               {"awaitIndex", job->awaitsIndex},
                               {"workDoneToken", job->progress}},
                  [this, job](const Message &answer) { takeAnswer(job, answer); });
}

void Renamer::takeAnswer(const JobPointer &job, const Message &answer) {
  if (job->reply.answered())
    return;
  if (isOvertaken(*job, {}))
    return start(job);
  if (answer.error)
    return refuse(job, answer.error->message);
  RenameQuery query = queryFor(job->request);
  if (const json::Value &edit = valueAt(answer.content, "edit"); !isNull(edit)) {
    std::optional<WorkspaceEdit> parsed = WorkspaceEdit::parse(edit);
    if (!parsed)
      return refuse(job, "The language server's edit is malformed.");
    job->basis = Job::Basis::SemanticEdit;
    job->provisional = flagAt(answer.content, "provisional");
    query.semanticEdit = std::move(*parsed);
    query.semanticEncoding =
        parseEncoding(stringAt(answer.content, "positionEncoding")).value_or(query.encoding);
    query.expectsOrigin = false;
  } else if (!isNull(valueAt(answer.content, "declined"))) {
    job->basis = Job::Basis::Declined;
    job->declinedBecause = llvm::StringRef(stringAt(answer.content, "declined")).rtrim('.');
    job->declaration = query.declaration = stringAt(answer.content, "declaration");
    query.expectsOrigin = false;
  }
  search(job, std::move(query));
}

RenameQuery Renamer::queryFor(const RenameRequest &request) const {
  const Document &origin = documents_.at(request.uri);
  RenameQuery query{.name = request.name,
                    .newName = request.newName,
                    .root = origin.path().empty() ? "" : origin.project()->root(),
                    .encoding = client_.can().encoding,
                    .origin = request.uri,
                    .expectsOrigin = true,
                    .everyMention = request.reach == Reach::Everywhere};
  for (const auto &[uri, document] : documents_)
    query.openTexts.push_back(
        {uri, document.version(), document.text(), &document.draft().language(),
         uri == request.uri ||
             (!query.root.empty() && origin.project()->contains(document.path()))});
  return query;
}

void Renamer::plan(const RenameRequest &request, std::function<void(RenamePlan)> done) {
  runSearch(queryFor(request), std::move(done));
}

void Renamer::runSearch(RenameQuery query, std::function<void(RenamePlan)> done) {
  searcher_.post([this, query = std::move(query), done = std::move(done)]() mutable {
    checker_.post(
        [plan = planRename(query), done = std::move(done)]() mutable { done(std::move(plan)); });
  });
}

void Renamer::search(const JobPointer &job, RenameQuery query) {
  client_.reportProgress(job->progress, "Searching the project");
  runSearch(std::move(query), [this, job](const RenamePlan &plan) { decide(job, plan); });
}

/// Whether a document that the rename concerns has changed since this attempt started.
bool Renamer::isOvertaken(const Job &job, const WorkspaceEdit &edit) const {
  if (!documents_.contains(job.request.uri))
    return true;
  return std::ranges::any_of(job.versions, [&](const auto &entry) {
    const auto &[uri, version] = entry;
    const Document *document = findDocument(documents_, uri);
    if (document && document->version() == version)
      return false;
    return llvm::is_contained(llvm::map_range(edit.files, std::mem_fn(&FileEdit::uri)), uri) ||
           (document && llvm::StringRef(document->text()).contains(job.request.name));
  });
}

void Renamer::decide(const JobPointer &job, const RenamePlan &plan) {
  if (job->reply.answered())
    return;
  if (isOvertaken(*job, plan.edit))
    return start(job);
  const RenameRequest &request = job->request;
  const bool declined = job->basis == Job::Basis::Declined;
  if (plan.problem)
    return refuse(job, *plan.problem);
  if (declined && !job->declaration.empty() && !plan.reachesDeclaration)
    return refuse(job, job->declinedBecause + ". It is declared outside the project, in " +
                           pathOfUri(job->declaration) + ".");
  // A language server knows scopes, so its word counts for more than a match of text.
  if (plan.clash && job->basis != Job::Basis::SemanticEdit)
    return refuse(job, inQuotes(request.newName) + " is already in use in " + *plan.clash + ".");
  if (job->provisional && !plan.unexpectedUses.empty() && !std::exchange(job->awaitsIndex, true))
    return start(job);
  const bool agreed =
      job->confirmed || (job->basis == Job::Basis::Text && request.reach == Reach::Everywhere);
  if (!agreed && !plan.unexpectedUses.empty())
    return confirm(job, plan);
  if (plan.namesake && !job->confirmed)
    return ask(job,
               inQuotes(request.newName) + " is already a name in " + *plan.namesake + ". " +
                   job->title() + " anyway?",
               "Rename anyway");
  if (plan.edit.files.empty())
    return finish(job, false);
  client_.applyEdit(job->title(), client_.toJson(plan.edit),
                    [this, job](bool applied) { finish(job, applied); });
}

void Renamer::confirm(const JobPointer &job, const RenamePlan &plan) {
  const std::string name = inQuotes(job->request.name);
  const std::string newName = inQuotes(job->request.newName);
  std::string question = name + " is also used at ";
  if (job->basis == Job::Basis::SemanticEdit)
    question = "The language server's rename would leave " + name + " at ";
  else if (job->basis == Job::Basis::Declined)
    question = job->declinedBecause + ". " + name + " is used at ";
  question += listOf(plan.unexpectedUses) + ". ";
  if (const std::optional<std::string> &taker = plan.clash ? plan.clash : plan.namesake)
    question += "Note that " + newName + " is already in use in " + *taker + ". ";
  ask(job, question + "Replace it with " + newName + " everywhere?", "Replace everywhere");
}

void Renamer::ask(const JobPointer &job, const std::string &question, const std::string &choice) {
  client_.ask(question, choice, [this, job](bool agreed) {
    if (!agreed || job->reply.answered())
      return finish(job, false);
    job->confirmed = true;
    // From the start, since any file may have changed while the user read the question.
    start(job);
  });
}

void Renamer::refuse(const JobPointer &job, const std::string &reason) {
  client_.show(MessageType::Error, inQuotes(job->request.name) + " was not renamed. " + reason);
  finish(job, false);
}

void Renamer::finish(const JobPointer &job, bool renamed) {
  client_.endProgress(job->progress);
  job->reply(renamed);
}

json::Value RenameRequest::toJson() const {
  return json::Object{{"uri", uri},
                      {"position", position},
                      {"name", name},
                      {"newName", newName},
                      {"reach", kReachNames[static_cast<size_t>(reach)]}};
}

std::optional<RenameRequest> RenameRequest::parse(const json::Value &argument) {
  const std::optional<Position> position = parseAt<Position>(argument, "position");
  const auto *reach = std::ranges::find(kReachNames, llvm::StringRef(stringAt(argument, "reach")));
  RenameRequest request{stringAt(argument, "uri"), position.value_or(Position()),
                        stringAt(argument, "name"), stringAt(argument, "newName")};
  if (!position || request.name.empty() || request.newName.empty())
    return std::nullopt;
  if (reach != kReachNames.end())
    request.reach = static_cast<Reach>(reach - kReachNames.begin());
  return request;
}

} // namespace spelld::lsp
