#include "server/lsp/code_actions.h"

#include "server/config/dictionaries.h"
#include "server/lsp/quick_fixes.h"

namespace spelld::lsp {
namespace {

using namespace protocol;
using namespace std::chrono_literals;
using llvm::StringRef;
using spell::Finding;

constexpr StringRef kQuickFixKind = "quickfix";
constexpr StringRef kFixAllKind = "source.fixAll";
constexpr StringRef kOwnFixAllKind = "source.fixAll.spelld";
/// A selection may hold thousands of findings, and a menu only a few.
constexpr size_t kMaxFindings = 10;
/// Enough to index most projects. In a larger one, the answer leaves out what needs the index.
constexpr auto kIndexWait = 1s;

/// Kinds form a hierarchy: `source` asks for `source.fixAll` too.
bool asksFor(const std::vector<std::string> &only, StringRef kind) {
  return std::ranges::any_of(only, [&](const std::string &asked) {
    return kind == asked || kind.starts_with(asked + ".");
  });
}

/// The findings that the range touches; failing that, those in a name that it touches.
std::vector<Finding> findingsAt(Document &document, Range range) {
  const uint32_t begin = document.positions().offsetOf(range.start);
  const uint32_t end = document.positions().offsetOf(range.end);
  std::vector<Finding> touched;
  std::vector<Finding> inName;
  for (const Finding &finding : document.findings()) {
    if (finding.nameBegin > end || touched.size() == kMaxFindings)
      break;
    if (finding.begin <= end && begin <= finding.end)
      touched.push_back(finding);
    else if (begin <= finding.nameEnd && inName.size() < kMaxFindings)
      inName.push_back(finding);
  }
  return touched.empty() ? inName : touched;
}

bool wantsMoreSuggestions(const Finding &finding, const spell::Options &options) {
  const auto &otherLanguages = finding.context == spell::Context::Identifier
                                   ? options.identifierDictionaries
                                   : options.textDictionaries;
  return finding.rule == spell::Rule::Spelling && !finding.forbidden &&
         (finding.suggestions.empty() || !otherLanguages.empty());
}

/// `name` is the text from the finding's `nameBegin` to its `nameEnd`.
void appendMoreSuggestions(Finding &finding, std::string_view name, const spell::Options &options) {
  Finding within = finding;
  for (uint32_t *offset : {&within.begin, &within.end, &within.nameBegin, &within.nameEnd})
    *offset -= finding.nameBegin;
  llvm::append_range(finding.suggestions,
                     spell::moreSuggestions(within, name, options, config::bundledEnglish()));
}

bool sendsEditLater(const CodeAction &action) {
  return action.command && !action.disabledReason &&
         (action.command->command == kRenameCommand || action.command->command == kCorrectCommand);
}

} // namespace

struct CodeActions::Request {
  Callback<Result> reply;
  std::string uri;
  int64_t version = 0;
  Range range;
  bool hasRenameProvider = false;
  bool wantsQuickFixes = false;
  bool asksForFixAll = false;
  /// The kind to give that action; empty if it is not offered.
  StringRef fixAllKind;

  bool hasWaited = false;
  std::vector<Finding> findings;
  std::vector<CodeAction> actions;
};

std::vector<std::string> CodeActions::kinds() {
  return {kQuickFixKind.str(), kFixAllKind.str(), kOwnFixAllKind.str()};
}

void CodeActions::onCodeAction(const CodeActionParams &params, const Callback<Result> &reply) {
  Document *document = findDocument(documents_, params.textDocument.uri);
  if (!document)
    return reply({});

  const auto request = std::make_shared<Request>(Request{
      reply, document->uri(), document->version(), params.range, params.context.hasRenameProvider});
  const std::vector<std::string> &only = params.context.only;
  request->wantsQuickFixes = only.empty() || asksFor(only, kQuickFixKind);
  request->asksForFixAll = asksFor(only, kOwnFixAllKind);
  const std::vector<Finding> findings = findingsAt(*document, params.range);
  // VS Code asks for `source.fixAll`, and then drops by their kind the actions that the user has
  // opted out of.
  if (request->asksForFixAll)
    request->fixAllKind = kOwnFixAllKind;
  else if (only.empty() && !findings.empty())
    request->fixAllKind = kFixAllKind;

  // Only the index knows which other files use a name, and which words are names.
  const bool countsFiles =
      request->wantsQuickFixes && !request->hasRenameProvider &&
      std::ranges::count(findings, spell::Context::Identifier, &Finding::context) > 0;
  if (!document->project()->isIndexed && (request->asksForFixAll || countsFiles))
    awaitIndex(request, *document->project());
  else
    addSuggestions(request);
}

Document *CodeActions::documentOf(const Request &request) const {
  Document *document = findDocument(documents_, request.uri);
  if (!document || document->version() != request.version)
    request.reply.fail(ErrorCode::ContentModified, "The document has changed");
  return request.reply.isAnswered() ? nullptr : document;
}

void CodeActions::awaitIndex(const RequestPointer &request, Project &project) {
  const auto proceed = [this, request] {
    if (!std::exchange(request->hasWaited, true))
      addSuggestions(request);
  };
  projects_.whenIndexed(project, proceed);
  checker_.after(kIndexWait, proceed);
}

void CodeActions::addSuggestions(const RequestPointer &request) {
  Document *document = documentOf(*request);
  if (!document)
    return;
  if (request->wantsQuickFixes)
    request->findings = findingsAt(*document, request->range);
  std::vector<std::pair<Finding *, std::string>> lacking;
  for (Finding &finding : request->findings)
    if (wantsMoreSuggestions(finding, document->settings()->options))
      lacking.emplace_back(&finding, finding.nameIn(document->text()));
  if (lacking.empty())
    return gatherActions(request);
  suggester_.post([this, request, lacking = std::move(lacking), settings = document->settings()] {
    for (const auto &[finding, name] : lacking)
      if (!request->reply.isAnswered())
        appendMoreSuggestions(*finding, name, settings->options);
    checker_.post([this, request] { gatherActions(request); });
  });
}

void CodeActions::gatherActions(const RequestPointer &request) {
  Document *document = documentOf(*request);
  if (!document)
    return;
  std::vector<CodeAction> &actions = request->actions;
  const ActionContext context{*document, documents_, client_,
                              request->hasRenameProvider && client_.can().delegatesRenames};
  for (const Finding &finding : request->findings)
    for (CodeAction &action : quickFixes(context, finding)) {
      // A name or a word that the range holds twice is renamed or accepted by one action.
      const auto isSame = [&](const CodeAction &earlier) { return earlier.title == action.title; };
      if (action.edit || std::ranges::none_of(actions, isSame))
        actions.push_back(std::move(action));
    }
  addFixAll(request, *document);
}

void CodeActions::addFixAll(const RequestPointer &request, Document &document) {
  if (request->fixAllKind.empty() || !document.project()->isIndexed)
    return embedEdits(request);
  CodeAction action{.title = "Fix all safe spelling mistakes", .kind = request->fixAllKind.str()};
  // Proving a fix safe takes a search of the project. Only a request that asks for these fixes, as
  // a save does, waits for that. A menu gets a command, which searches if the user picks it.
  if (request->asksForFixAll)
    return fixer_.planSafeFixes(document, request->reply,
                                [this, request, action](WorkspaceEdit edit, size_t count) mutable {
                                  action.edit = std::move(edit);
                                  if (count > 0)
                                    request->actions.push_back(std::move(action));
                                  embedEdits(request);
                                });
  action.command = Command{.command = kFixAllCommand.str(),
                           .argument = FixAllArgument{document.uri(), /*saysIfNone=*/true}};
  if (client_.can().appliesEdits && Fixer::mayHaveSafeFixes(document))
    request->actions.push_back(std::move(action));
  embedEdits(request);
}

/// A client that cannot be sent an edit gets it inside the action, in place of the command.
void CodeActions::embedEdits(const RequestPointer &request) {
  if (!documentOf(*request))
    return;
  const auto action = std::ranges::find_if(request->actions, sendsEditLater);
  if (client_.can().appliesEdits || client_.can().delegatesRenames ||
      action == request->actions.end())
    return send(*request);
  const Command command = *std::exchange(action->command, std::nullopt);
  const auto embed = [this, request, action](PlannedEdit planned) {
    if (llvm::Expected<WorkspaceEdit> edit = std::move(planned).editUnlessDoubtful())
      action->edit = std::move(*edit);
    else
      action->disabledReason = llvm::toString(edit.takeError());
    embedEdits(request);
  };
  if (command.command == kRenameCommand)
    renamer_.plan(*tryParse<RenameArgument>(command.argument), {}, request->reply, embed);
  else
    fixer_.planCorrection(*tryParse<CorrectArgument>(command.argument), request->reply, embed);
}

void CodeActions::send(Request &request) const {
  Result result;
  for (CodeAction &action : request.actions)
    if (!action.disabledReason ||
        (client_.can().disabledCodeActions && client_.can().codeActionLiterals))
      result.push_back(adaptToClient(std::move(action)));
  request.reply(result);
}

CodeActionOrCommand CodeActions::adaptToClient(CodeAction action) const {
  if (action.edit)
    action.edit = client_.adapt(std::move(*action.edit));
  // A client that takes neither code actions nor `workspace/applyEdit` gets code actions anyway,
  // since a command could not change its text.
  const bool takesOnlyCommands = !client_.can().codeActionLiterals && client_.can().appliesEdits;
  if (takesOnlyCommands && action.edit)
    action.command = Command{"", kApplyEditCommand.str(), ApplyEditArgument{*action.edit}};
  if (action.command) {
    action.command->title = action.title;
    action.command->command = client_.commandName(action.command->command);
  }
  if (!takesOnlyCommands)
    return action;
  SPELLD_ASSERT(action.command.has_value());
  return std::move(*action.command);
}

} // namespace spelld::lsp
