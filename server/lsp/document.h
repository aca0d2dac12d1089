#pragma once

#include "protocol/positions.h"
#include "protocol/workspace_edit.h"
#include "server/lsp/projects.h"
#include "server/project/committed_lines.h"
#include "spell/draft.h"
#include "spell/safety/lexed_text.h"

#include <map>
#include <memory>
#include <span>
#include <string>

namespace spelld::lsp {

using TextChange = protocol::TextDocumentContentChangeEvent;

/// An open buffer and its findings. Used on the checking thread.
class Document {
public:
  Document(const protocol::TextDocumentItem &item, std::shared_ptr<Project> project,
           protocol::PositionEncoding encoding);

  void edit(int64_t version, std::span<const TextChange> changes);
  void moveTo(std::shared_ptr<Project> project);
  /// Takes up the project's current settings, baseline and index.
  void refresh();
  /// Tells the log its language and its project, or why it is not checked.
  void logState() const;

  /// In the order of the text, which is checked first if it has changed.
  const std::vector<spell::Finding> &findings();

  /// Valid until the next edit. The first call after one lexes the whole text.
  const spell::LexedText &lexed();

  /// Whether the last edit was a keystroke in this finding's word.
  bool isBeingTyped(const spell::Finding &finding) const {
    return caret_ && finding.nameBegin <= *caret_ && *caret_ <= finding.nameEnd;
  }
  /// Whether that keystroke followed another at the same place, with no pause between.
  bool isTypingContinuously() const { return isTypingContinuously_; }
  void stopTyping() { caret_.reset(); }

  /// Valid until the next edit.
  protocol::PositionMapper positions() const { return {draft_.lines(), encoding_}; }
  protocol::WorkspaceEdit editOf(std::vector<protocol::TextEdit> edits) const {
    return {.documents = {{{uri_, version_}, std::move(edits)}}};
  }

  const std::string &uri() const { return uri_; }
  /// Empty unless the URI is a file's.
  const AbsolutePath &path() const { return path_; }
  const std::string &languageId() const { return languageId_; }
  int64_t version() const { return version_; }
  /// Whether the text may differ from what the index has read.
  bool isEdited() const { return edited_ || counted_.empty(); }
  const std::string &text() const { return draft_.text(); }
  const spell::Draft &draft() const { return draft_; }
  const std::shared_ptr<Project> &project() const { return project_; }
  const std::shared_ptr<const config::Settings> &settings() const { return settings_; }
  /// Whether the project's vocabulary counts this file among those that hold `name`.
  bool isCountedAsUsing(std::string_view name) const;

private:
  void readProject();
  const project::CommittedLines &committedLines();
  void apply(const TextChange &change);
  void replace(uint32_t begin, uint32_t end, std::string_view replacement);
  const spell::Language &detectLanguage(std::string_view text) const;
  spell::Draft makeDraft(std::string text) const;

  std::string uri_;
  AbsolutePath path_;
  std::string languageId_;
  int64_t version_;
  protocol::PositionEncoding encoding_;
  std::shared_ptr<Project> project_;
  std::shared_ptr<const config::Settings> settings_;
  bool excluded_ = false;
  bool edited_ = false;
  spell::Draft draft_;
  /// What the project's index holds for the saved file.
  spell::Summary counted_;
  std::optional<std::vector<spell::Finding>> findings_;
  std::optional<spell::LexedText> lexed_;
  /// Read when first needed, and again once the project's HEAD is no longer `committedAt_`.
  std::optional<project::CommittedLines> committed_;
  std::string committedAt_;
  /// Where the last edit ended, if it was a keystroke in a word.
  std::optional<uint32_t> caret_;
  bool isTypingContinuously_ = false;
};

/// By URI, as the client spells it.
using Documents = std::map<std::string, Document, std::less<>>;

inline Document *findDocument(Documents &documents, std::string_view uri) {
  const auto found = documents.find(uri);
  return found == documents.end() ? nullptr : &found->second;
}

} // namespace spelld::lsp
