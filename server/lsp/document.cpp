#include "server/lsp/document.h"

#include "server/lsp/notebook_cell.h"
#include "server/platform/log.h"
#include "server/project/git_head.h"

#include <llvm/ADT/StringExtras.h>

#include <algorithm>

namespace spelld::lsp {
namespace {

bool isWordByte(char c) { return llvm::isAlnum(c) || c == '_' || c == '\'' || !llvm::isASCII(c); }

/// Whether an edit is typing within a word: one letter added or removed, or several added to a word
/// by a client that gathers keystrokes. A word that arrives whole was pasted, completed or fixed.
bool isTyping(std::string_view before, std::string_view removed, std::string_view inserted) {
  const std::string_view letters = inserted.empty() ? removed : inserted;
  if ((!removed.empty() && !inserted.empty()) || !std::ranges::all_of(letters, isWordByte))
    return false;
  const bool extendsWord = !inserted.empty() && !before.empty() && isWordByte(before.back());
  return extendsWord || protocol::unitsIn(letters, protocol::PositionEncoding::Utf32) == 1;
}

std::shared_ptr<const spell::Options>
optionsOf(const std::shared_ptr<const config::Settings> &settings) {
  return {settings, &settings->options};
}

} // namespace

Document::Document(const protocol::TextDocumentItem &item, std::shared_ptr<Project> project,
                   protocol::PositionEncoding encoding)
    : uri_(item.uri), path_(fileOf(uri_)), languageId_(item.languageId),
      version_(item.version.value_or(0)), encoding_(encoding), project_(std::move(project)),
      settings_(project_->configuration->settingsFor(path_)), draft_(makeDraft(item.text)) {
  // The file may have been moved here a moment ago.
  if (project_->baseline)
    project_->baseline->forgetMoves();
  readProject();
  logState();
}

spell::Draft Document::makeDraft(std::string text) const {
  const spell::Language &language = detectLanguage(text);
  return {std::move(text), language, optionsOf(settings_)};
}

const spell::Language &Document::detectLanguage(std::string_view text) const {
  // A URI of another scheme often ends in a file name too, before its query.
  const std::string_view name =
      path_.empty() ? std::string_view(uri_).substr(0, uri_.find_first_of("?#")) : path_.string();
  return spell::languageOf(name, text, languageId_);
}

void Document::edit(int64_t version, std::span<const TextChange> changes) {
  version_ = version;
  edited_ = true;
  lexed_.reset();
  findings_.reset();
  for (const TextChange &change : changes)
    apply(change);
}

void Document::apply(const TextChange &change) {
  if (change.range) {
    const uint32_t start = positions().offsetOf(change.range->start);
    const uint32_t end = positions().offsetOf(change.range->end);
    return replace(std::min(start, end), std::max(start, end), change.text);
  }
  // The client has sent the whole text. Replacing only the part that differs keeps the check quick,
  // and lets us see that a word is being typed.
  std::string_view before = text();
  std::string_view after = change.text;
  const size_t prefix = std::ranges::mismatch(before, after).in1 - before.begin();
  before.remove_prefix(prefix);
  after.remove_prefix(prefix);
  const size_t suffix =
      std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first -
      before.rbegin();
  replace(prefix, prefix + before.size() - suffix, after.substr(0, after.size() - suffix));
}

void Document::replace(uint32_t begin, uint32_t end, std::string_view replacement) {
  const std::string_view old = text();
  isTypingContinuously_ = caret_ == begin || caret_ == end;
  caret_.reset();
  if (isTyping(old.substr(0, begin), old.substr(begin, end - begin), replacement))
    caret_ = begin + replacement.size();
  const bool inFirstLine = draft_.lines().lineAt(begin) == 0;
  draft_.replace(begin, end, replacement);
  if (inFirstLine && &detectLanguage(text()) != &draft_.language()) {
    draft_ = makeDraft(text());
    draft_.setCountedSummary(counted_);
  }
}

void Document::logState() const {
  if (!project_->choices.isEnabled)
    return platform::logInfo(uri_, " is not checked: spelld.enable is false");
  if (excluded_) {
    const config::Exclusions exclusions = project_->configuration->exclusionsBeside(path_);
    if (const auto exclusion = exclusions.find(path_, /*isFolder=*/false))
      return platform::logInfo(uri_, " is not checked: ", exclusion->describe());
  }
  const AbsolutePath &root = project_->root();
  platform::logInfo(uri_, " has the language ", draft_.language().name,
                    root.empty() ? " and is in no project" : " and is in the project ", root);
}

void Document::moveTo(std::shared_ptr<Project> project) {
  project_ = std::move(project);
  readProject();
  logState();
}

void Document::refresh() {
  const bool wasExcluded = excluded_;
  readProject();
  if (excluded_ != wasExcluded)
    logState();
}

void Document::readProject() {
  config::Configuration &configuration = *project_->configuration;
  if (auto settings = configuration.settingsFor(path_); settings != settings_) {
    settings_ = std::move(settings);
    draft_.setOptions(optionsOf(settings_));
  }
  excluded_ = !project_->choices.isEnabled ||
              (!path_.empty() && configuration.excludes(path_, /*isFolder=*/false));
  if (spell::Summary counted = project_->index.summaryOf(path_); counted != counted_) {
    counted_ = std::move(counted);
    draft_.setCountedSummary(counted_);
  }
  findings_.reset();
}

const std::vector<spell::Finding> &Document::findings() {
  if (findings_)
    return *findings_;
  if (excluded_)
    return findings_.emplace();
  findings_ = draft_.findings(project_->index.vocabulary());
  if (project_->baseline && !path_.empty())
    project_->baseline->hide(path_, text(), *findings_);
  if (project_->choices.changedLinesOnly && !findings_->empty())
    committedLines().hide(draft_.lines(), *findings_);
  return *findings_;
}

const project::CommittedLines &Document::committedLines() {
  if (committed_ && committedAt_ == project_->headStamp)
    return *committed_;
  committedAt_ = project_->headStamp;
  const AbsolutePath saved = savedFileOf(uri_);
  const auto texts = project::readCommitted(project_->root(), {&saved, 1});
  return committed_.emplace(notebookOf(uri_).empty()
                                ? project::CommittedLines(texts.front())
                                : project::CommittedLines::ofNotebook(texts.front()));
}

const spell::LexedText &Document::lexed() {
  return lexed_ ? *lexed_ : lexed_.emplace(text(), draft_.language());
}

bool Document::isCountedAsUsing(std::string_view name) const {
  spell::Vocabulary own;
  own.add(counted_);
  return own.filesUsing(name) > 0;
}

} // namespace spelld::lsp
