#include "server/change/whole_rename.h"

#include "server/change/language_kind.h"
#include "server/change/new_name.h"
#include "server/change/protected_files.h"
#include "server/change/rename_doubts.h"
#include "server/platform/file_system.h"
#include "support/assert.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include <algorithm>
#include <map>

namespace spelld::change {
namespace {

using llvm::StringRef;

bool isMention(const NameUse &use) { return use.kind == NameUse::Kind::Mention; }

class Planner {
public:
  Planner(const RenameRequest &request, const ProjectFiles &project, RenameSearch search)
      : request_(request), named_(request, project), protected_(request.root),
        search_(std::move(search)),
        answer_(request.languageServer ? &*request.languageServer : nullptr),
        hasServerEdit_(answer_ && !answer_->files.empty()) {}

  Plan run() {
    if (answer_ && !answer_->declaration.empty() && !search_.reachesDeclaration)
      return Plan::refused(declinedBecause() + "It is declared outside the project, in " +
                           answer_->declaration.string());
    if (std::optional<Refusal> refusal = refuseImports())
      return {.refusal = refusal};
    dropUsesThatStay();
    // A language server knows scopes, so a clash that it has allowed is only a doubt.
    if (std::optional<Refusal> refusal = refuseNewName(request_, search_, !hasServerEdit_))
      return {.refusal = refusal};

    Plan plan;
    Doubt unexpected = findUnexpectedUses();
    plan.isFromLanguageServer = hasServerEdit_ && unexpected.count == 0 && serverMovesAll();
    if (!plan.isFromLanguageServer)
      if (std::optional<Refusal> obstacle = named_.findObstacle())
        return {.refusal = obstacle};
    plan.moves = plan.isFromLanguageServer ? answer_->moves : named_.moves();
    plan.doubts = findDoubts(request_, search_, named_, plan);
    if (Doubt doubt = findProtected(plan.moves); doubt.count > 0)
      plan.doubts.push_back(std::move(doubt));
    if (unexpected.count > 0)
      plan.doubts.insert(plan.doubts.begin(), std::move(unexpected));
    for (SearchedFile &file : search_.files)
      if (std::vector<Edit> edits = plan.isFromLanguageServer ? serverEdits(file) : ownEdits(file);
          !edits.empty())
        plan.files.push_back({file.path, file.bufferId, std::move(file.content), std::move(edits)});
    return plan;
  }

private:
  std::string declinedBecause() const {
    const StringRef reason = answer_ && answer_->declinedBecause
                                 ? StringRef(*answer_->declinedBecause).rtrim('.')
                                 : StringRef();
    return reason.empty() ? "" : reason.str() + ". ";
  }

  bool isForeignImport(const SearchedFile &file, const NameUse &use) const {
    return use.isImported && !named_.isReference(file, use);
  }

  /// An import of a file from outside the project keeps its path. That is safe only if nothing else
  /// that would change can mean the same file.
  std::optional<Refusal> refuseImports() const {
    const bool isInData = llvm::any_of(search_.files, [](const SearchedFile &file) {
      return llvm::any_of(file.uses, [](const NameUse &use) { return use.isData; });
    });
    for (const SearchedFile &file : search_.files) {
      for (const NameUse &use : file.uses) {
        if (isMention(use) || !isForeignImport(file, use) || named_.longerNameAt(file, use))
          continue;
        // Rust can give a module's file another name.
        if (use.kind == NameUse::Kind::Identifier &&
            StringRef(file.content.text).contains("#[path"))
          continue;
        if (!named_.paths().empty())
          return Refusal{"It is not clear whether " + file.placeOf(use) + " imports " +
                         showPath(request_, named_.paths().front())};
        if (use.kind == NameUse::Kind::Identifier || isInData)
          return Refusal{file.placeOf(use) + " imports " + inQuotes(request_.name) +
                         ", which is no file of the project"};
      }
    }
    return std::nullopt;
  }

  void dropUsesThatStay() {
    for (SearchedFile &file : search_.files) {
      std::erase_if(file.uses, [&](const NameUse &use) {
        return named_.longerNameAt(file, use) ||
               (use.kind != NameUse::Kind::Identifier && isForeignImport(file, use));
      });
      if (canStay(file))
        file.uses.clear();
    }
  }

  /// Whether the file has only mentions that are better left. If a variable is named with a plain
  /// misspelled word, that is no reason to edit each comment that has the same mistake.
  bool canStay(const SearchedFile &file) const {
    const auto isPlainMention = [](const NameUse &use) {
      return isMention(use) && !use.isInPath && !use.isInQuotedCode;
    };
    if (file.isOrigin || file.uses.empty() || !file.languageServerEdits.empty() ||
        !llvm::all_of(file.uses, isPlainMention))
      return false;
    return (request_.expected != RenameRequest::Expected::Everywhere &&
            llvm::all_of(StringRef(request_.name).drop_front(), llvm::isLower)) ||
           protected_.reasonFor(file.path, file.content.text);
  }

  /// The origin is left out, because the user has chosen to change it.
  Doubt findProtected(const std::vector<Move> &moves) const {
    std::map<AbsolutePath, std::string_view> texts;
    for (const Move &move : moves)
      texts[move.from] = {};
    for (const SearchedFile &file : search_.files)
      if (!file.uses.empty() && !file.isOrigin)
        texts[file.path] = file.content.text;
    Doubt doubt{Doubt::Kind::Protected};
    for (const auto &[path, text] : texts)
      if (std::optional<std::string> reason = protected_.reasonFor(path, text))
        doubt.add({showPath(request_, path), 0, std::move(*reason)});
    doubt.summary = counted(doubt.count, "file") + " that spelld does not fix would change too";
    return doubt;
  }

  Doubt findUnexpectedUses() const {
    Doubt doubt{Doubt::Kind::UnexpectedUses};
    if (!answer_ && request_.expected == RenameRequest::Expected::Everywhere)
      return doubt;
    size_t files = 0;
    for (const SearchedFile &file : search_.files) {
      std::vector<NameUse> uses = file.uses;
      std::erase_if(uses, [&](const NameUse &use) {
        return isMention(use) || (answer_ ? isRenamedByServer(file, use) : file.isOrigin);
      });
      files += !uses.empty();
      addLines(doubt, file, uses);
    }
    const std::string name = inQuotes(request_.name);
    doubt.summary = hasServerEdit_ ? "The language server's rename would leave " + name
                    : answer_      ? declinedBecause() + name + " is used"
                                   : name + " is also used";
    doubt.summary += " on " + counted(doubt.count, "line") + " in " + counted(files, "file");
    return doubt;
  }

  static const Edit *serverEditAt(const SearchedFile &file, const Edit &ours) {
    const std::vector<Edit> &edits = file.languageServerEdits;
    const auto edit = std::ranges::upper_bound(edits, ours.begin, {}, &Edit::end);
    return edit != edits.end() && edit->begin < ours.end ? &*edit : nullptr;
  }

  /// TypeScript's server answers `old as new` or `old: new`, which leaves the old name in use.
  bool isRenamedByServer(const SearchedFile &file, const NameUse &use) const {
    const Edit *edit = serverEditAt(file, editOf(file, use));
    if (!edit)
      return false;
    // Some servers replace a whole file, with comments that keep the name.
    return llvm::all_of(findUses(edit->replacement, *file.language, request_.name), isMention);
  }

  bool serverMovesAll() const {
    return llvm::all_of(named_.paths(), [&](const AbsolutePath &path) {
      return llvm::any_of(answer_->moves,
                          [&](const Move &move) { return platform::isSameFile(move.from, path); });
    });
  }

  /// A use in another case keeps its style.
  Edit editOf(const SearchedFile &file, const NameUse &use) const {
    const StringRef written = StringRef(file.content.text).substr(use.offset, request_.name.size());
    const StringRef newName = request_.newName;
    Edit edit{use.offset, static_cast<uint32_t>(use.offset + written.size()), request_.newName};
    if (written != request_.name && written == written.upper())
      edit.replacement = newName.upper();
    else if (written != request_.name && written == written.lower())
      edit.replacement = newName.lower();
    else if (written.front() != request_.name.front())
      edit.replacement.front() = llvm::isUpper(written.front()) ? llvm::toUpper(newName.front())
                                                                : llvm::toLower(newName.front());
    return edit;
  }

  std::vector<Edit> ownEdits(const SearchedFile &file) const {
    std::vector<Edit> edits;
    edits.reserve(file.uses.size());
    for (const NameUse &use : file.uses)
      edits.push_back(editOf(file, use));
    return edits;
  }

  std::vector<Edit> serverEdits(const SearchedFile &file) const {
    std::vector<Edit> edits = file.languageServerEdits;
    for (const NameUse &use : file.uses) {
      Edit ours = editOf(file, use);
      const Edit *theirs = serverEditAt(file, ours);
      SPELLD_ASSERT(theirs || isMention(use));
      if (!theirs)
        edits.push_back(std::move(ours));
      // clangd counts a byte-order mark in a file that is not open, and so is off by one there.
      else if (theirs->replacement == ours.replacement &&
               theirs->end - theirs->begin <= request_.name.size())
        edits[theirs - file.languageServerEdits.data()] = std::move(ours);
    }
    std::ranges::stable_sort(edits, {},
                             [](const Edit &edit) { return std::pair(edit.begin, edit.end); });
    return edits;
  }

  const RenameRequest &request_;
  const NamedFiles named_;
  const ProtectedFiles protected_;
  RenameSearch search_;
  const LanguageServerAnswer *answer_;
  const bool hasServerEdit_;
};

} // namespace

Plan planWholeRename(const RenameRequest &request, const ProjectFiles &project) {
  if (!isValidNewName(request.newName, request.name))
    return Plan::refused(inQuotes(request.newName) + " is not a valid name", true);
  if (request.newName == request.name)
    return Plan::refused(inQuotes(request.newName) + " is the name that it has", true);
  llvm::Expected<RenameSearch> search = searchForRename(request, project);
  if (!search)
    return Plan::refused(llvm::toString(search.takeError()));
  return Planner(request, project, std::move(*search)).run();
}

} // namespace spelld::change
