#include "server/lsp/fixer.h"

#include "server/change/safe_fixes.h"
#include "support/assert.h"

#include <algorithm>

namespace spelld::lsp {
namespace {

using protocol::WorkspaceEdit;

/// Copies of all that a fix in one document depends on, for the planner's thread.
struct FixInput {
  change::FileToFix file;
  change::FixScope scope;
  /// Keeps `scope.configuration` alive.
  std::shared_ptr<config::Configuration> configuration;
};

FixInput inputFor(const Document &origin, const Documents &documents) {
  FixInput input{.configuration = origin.project()->configuration};
  input.scope.configuration = input.configuration.get();
  if (AbsolutePath root = searchRootOf(origin); !root.empty())
    input.scope.searched.push_back(std::move(root));
  for (change::Buffer &buffer : buffersOf(documents, origin)) {
    change::FileToFix file{buffer.path, buffer.id, {std::move(buffer.text)}, buffer.language};
    if (buffer.id == origin.uri())
      input.file = std::move(file);
    else if (buffer.isInScope)
      input.scope.buffers.push_back(std::move(file));
  }
  return input;
}

/// Null if the text has changed since the correction was offered.
const spell::Finding *findingOf(Document &document, const CorrectArgument &correction) {
  const uint32_t begin = document.positions().offsetOf(correction.position);
  const auto found = std::ranges::find_if(document.findings(), [&](const spell::Finding &finding) {
    return finding.begin == begin && finding.textIn(document.text()) == correction.text;
  });
  return found == document.findings().end() ? nullptr : &*found;
}

} // namespace

bool Fixer::mayHaveSafeFixes(Document &document) {
  return document.settings()->allowsFixes &&
         std::ranges::any_of(document.findings(), &spell::Finding::hasSafeFix);
}

void Fixer::planSafeFixes(Document &document, const Reply &request,
                          std::function<void(WorkspaceEdit, size_t)> done) {
  SPELLD_ASSERT(document.project()->isIndexed);
  if (!mayHaveSafeFixes(document))
    return done({}, 0);
  FixInput input = inputFor(document, documents_);
  input.file.findings = document.findings();
  // Saving one file must not change another behind the user's back.
  input.scope.mayEditOtherFiles = false;
  const auto count = std::make_shared<size_t>(0);
  planner_.plan(
      request,
      [input = std::move(input), count]() mutable {
        const size_t findingsBefore = input.file.findings.size();
        std::vector<change::Plan> plans = change::planSafeFixes({&input.file, 1}, input.scope);
        SPELLD_ASSERT(plans.size() <= 1);
        *count = findingsBefore - input.file.findings.size();
        return plans.empty() ? change::Plan() : std::move(plans.front());
      },
      [count, done = std::move(done)](PlannedEdit planned) {
        SPELLD_ASSERT(planned.plan.doubts.empty());
        done(std::move(planned.edit), *count);
      });
}

void Fixer::onFixAll(const FixAllArgument &argument, const Callback<size_t> &reply) {
  Document *document = findDocument(documents_, argument.uri);
  if (!document)
    return reply.fail(ErrorCode::InvalidParams, inQuotes(argument.uri) + " is not open");
  if (!document->project()->isIndexed)
    return projects_.whenIndexed(*document->project(), [this, argument, reply] {
      if (!reply.isAnswered())
        onFixAll(argument, reply);
    });
  const auto apply = [this, argument, reply, version = document->version()](WorkspaceEdit edit,
                                                                            size_t count) {
    if (const Document *now = findDocument(documents_, argument.uri);
        !now || now->version() != version)
      return onFixAll(argument, reply);
    if (count > 0)
      return client_.applyEdit("Fix spelling", std::move(edit),
                               [reply, count](bool isApplied) { reply(isApplied ? count : 0); });
    if (argument.saysIfNone)
      client_.show(MessageType::Info, "No fix in this file is safe to make without a look at it.");
    reply(0);
  };
  planSafeFixes(*document, reply, apply);
}

void Fixer::planCorrection(const CorrectArgument &correction, const Reply &request,
                           std::function<void(PlannedEdit)> done) {
  Document *document = findDocument(documents_, correction.uri);
  const spell::Finding *finding = document ? findingOf(*document, correction) : nullptr;
  if (!finding)
    return done({change::Plan::refused("It is no longer there")});
  planner_.plan(
      request,
      [input = inputFor(*document, documents_), finding = *finding, correction] {
        return change::planFix(input.file, finding, correction.replacement, input.scope);
      },
      std::move(done));
}

void Fixer::onCorrect(const CorrectArgument &correction, const Callback<bool> &reply) {
  correct(correction, {}, client_.replyThatCanWait(reply));
}

void Fixer::correct(const CorrectArgument &correction, AcceptedDoubts accepted,
                    const Callback<bool> &reply) {
  const auto decide = [this, correction, accepted = std::move(accepted), reply,
                       versions = versionsOf(documents_)](PlannedEdit planned) {
    const change::Plan &plan = planned.plan;
    if (isOutdated(versions, documents_, correction.uri, planned.edit, correction.text))
      return correct(correction, accepted, reply);
    if (plan.refusal) {
      client_.show(MessageType::Error,
                   inQuotes(correction.text) + " was not changed. " + plan.refusal->reason + ".");
      return reply(false);
    }
    if (accepted.cover(plan.doubts))
      return client_.applyEdit("Fix spelling", std::move(planned.edit), reply);
    AcceptedDoubts all = accepted;
    all.add(plan.doubts);
    const std::string question = "Change " + inQuotes(correction.text) + " to " +
                                 inQuotes(correction.replacement) + " anyway?";
    client_.ask(questionAbout(plan, {question}), "Change anyway",
                [this, correction, all, reply](bool isAgreed) {
                  if (isAgreed)
                    correct(correction, all, reply);
                  else
                    reply(false);
                });
  };
  planCorrection(correction, reply, decide);
}

} // namespace spelld::lsp
