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
/// Time for most projects to be indexed; a larger one gets the cautious answer meanwhile.
constexpr auto kIndexWait = 1s;

/// Kinds form a hierarchy: `source` asks for `source.fixAll` too.
bool asksFor(const json::Array &only, StringRef kind) {
  return std::ranges::any_of(only, [&](const json::Value &entry) {
    const StringRef asked = entry.getAsString().value_or("");
    return kind == asked || kind.starts_with((asked + ".").str());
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

} // namespace

struct CodeActions::Request {
  Reply reply;
  std::string uri;
  int64_t version = 0;
  Range range;
  bool hasRenameProvider = false;
  bool wantsQuickFixes = false;
  /// Empty if not wanted.
  StringRef fixAllKind;

  bool hasWaited = false;
  std::vector<Finding> findings;
  std::vector<Action> actions;
};

json::Value CodeActions::options() const {
  if (!client_.can().codeActionLiterals)
    return true;
  return json::Object{{"codeActionKinds", json::Array{kQuickFixKind, kFixAllKind, kOwnFixAllKind}}};
}

void CodeActions::answer(const json::Value &params, const Reply &reply) {
  const std::string uri = stringAt(params, "textDocument.uri");
  const std::optional<Range> range = parseAt<Range>(params, "range");
  if (uri.empty() || !range)
    return reply.fail(ErrorCode::InvalidParams, "Expected textDocument.uri and range");
  Document *document = findDocument(documents_, uri);
  if (!document)
    return reply(json::Array());

  const auto request = std::make_shared<Request>(Request{
      reply, uri, document->version(), *range, flagAt(params, "context.hasRenameProvider")});
  const json::Array &only = arrayAt(params, "context.only");
  request->wantsQuickFixes = only.empty() || asksFor(only, kQuickFixKind);
  const bool asksForFixAll = asksFor(only, kOwnFixAllKind);
  const std::vector<Finding> findings = findingsAt(*document, *range);
  if (asksForFixAll || (only.empty() && !findings.empty()))
    request->fixAllKind = only.empty() || asksFor(only, kFixAllKind) ? kFixAllKind : kOwnFixAllKind;

  // Only the index knows which other files use a name, and which words are names.
  const bool countsFiles =
      request->wantsQuickFixes && !request->hasRenameProvider &&
      std::ranges::count(findings, spell::Context::Identifier, &Finding::context) > 0;
  if (!document->project()->indexed && (asksForFixAll || countsFiles))
    awaitIndex(request, *document->project());
  else
    addSuggestions(request);
}

Document *CodeActions::documentOf(const Request &request) const {
  Document *document = findDocument(documents_, request.uri);
  if (!document || document->version() != request.version)
    request.reply.fail(ErrorCode::ContentModified, "The document has changed");
  return request.reply.answered() ? nullptr : document;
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
      if (!request->reply.answered())
        appendMoreSuggestions(*finding, name, settings->options);
    checker_.post([this, request] { gatherActions(request); });
  });
}

void CodeActions::gatherActions(const RequestPointer &request) {
  Document *document = documentOf(*request);
  if (!document)
    return;
  std::vector<Action> &actions = request->actions;
  const RenameOffer offer{*document, documents_, client_,
                          request->hasRenameProvider && client_.renames()};
  for (const Finding &finding : request->findings)
    for (Action &action : quickFixes(offer, finding)) {
      const auto isSame = [&](const Action &earlier) { return earlier.title == action.title; };
      if (action.command.empty() || std::ranges::none_of(actions, isSame))
        actions.push_back(std::move(action));
    }
  if (!request->fixAllKind.empty() && document->project()->indexed)
    if (std::vector<TextEdit> edits = safeFixes(*document); !edits.empty())
      actions.push_back({.title = "Fix all safe spelling mistakes",
                         .edit = document->editOf(std::move(edits)),
                         .kind = request->fixAllKind});
  if (client_.can().appliesEdits || client_.renames())
    send(*request);
  else
    embedRenames(request);
}

/// A client that cannot be sent an edit gets each rename's edit in its action.
void CodeActions::embedRenames(const RequestPointer &request) {
  if (!documentOf(*request))
    return;
  const auto action = std::ranges::find_if(request->actions, [](const Action &action) {
    return action.command == kRenameCommand && action.disabled.empty();
  });
  if (action == request->actions.end())
    return send(*request);
  renamer_.plan(*RenameRequest::parse(action->argument), [this, request, action](RenamePlan plan) {
    action->command = "";
    action->edit = std::move(plan.edit);
    if (const std::optional<std::string> &taker = plan.clash ? plan.clash : plan.namesake)
      action->disabled = "The new name is already in use in " + *taker;
    embedRenames(request);
  });
}

void CodeActions::send(Request &request) const {
  json::Array result;
  for (Action &action : request.actions)
    if (action.disabled.empty() || client_.can().disabledCodeActions)
      result.push_back(toJson(std::move(action)));
  request.reply(std::move(result));
}

json::Value CodeActions::toJson(Action action) const {
  const auto command = [&](StringRef name, json::Value argument) {
    return json::Object{{"title", action.title},
                        {"command", client_.commandName(name)},
                        {"arguments", json::Array{std::move(argument)}}};
  };
  // A client that declares neither can only be helped by a literal.
  if (!client_.can().codeActionLiterals && client_.can().appliesEdits) {
    if (action.edit)
      return command(kApplyEditCommand, json::Object{{"edit", client_.toJson(*action.edit)}});
    return command(action.command, std::move(action.argument));
  }

  json::Object result{{"title", action.title}, {"kind", action.kind}};
  if (!isNull(action.diagnostic))
    result["diagnostics"] = json::Array{std::move(action.diagnostic)};
  if (!action.disabled.empty()) {
    result["disabled"] = json::Object{{"reason", jsonText(action.disabled)}};
    return result;
  }
  if (action.preferred)
    result["isPreferred"] = true;
  if (action.edit)
    result["edit"] = client_.toJson(*action.edit);
  if (!action.command.empty())
    result["command"] = command(action.command, std::move(action.argument));
  return result;
}

} // namespace spelld::lsp
