// Each fix takes one of three ways:
//
//   - A word in an identifier or in a file's name is a rename. All the words of one name change in
//     a single rename, and all the renames are merged into a single plan.
//   - A word that only refers to something, such as `maxSize` in a comment or "key" in a string,
//     changes if all that has the same name changes too. Otherwise the two would drift apart.
//   - A word in a sentence changes by itself.
#include "server/change/chosen_fixes.h"

#include "server/change/finding_rename.h"
#include "server/change/fix_planner.h"
#include "server/change/merged_renames.h"
#include "server/change/rename_batch.h"
#include "server/project/file_role.h"
#include "server/project/path_findings.h"
#include "spell/safety/author_intent.h"
#include "spell/safety/headings.h"

#include <llvm/ADT/STLExtras.h>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace spelld::change {
namespace {

using Fixes = std::vector<const ChosenFix *>;

bool needsRename(const spell::Finding &finding) {
  return finding.context == spell::Context::Path ||
         (finding.context == spell::Context::Identifier && !finding.meansOtherName);
}

/// The fixes to all the words of one name, wherever it stands.
struct Name {
  RenameRequest request;
  /// The fix that the request starts from.
  const ChosenFix *origin = nullptr;
  /// Edits to the name, by their offsets.
  std::map<uint32_t, Edit> words;
  Fixes fixes;

  std::vector<Edit> edits() const {
    std::vector<Edit> edits;
    for (const auto &[begin, edit] : words)
      if (edits.empty() || edits.back().end <= begin)
        edits.push_back(edit);
    return edits;
  }
};

class ChosenFixPlanner {
public:
  ChosenFixPlanner(const FixScope &scope, const std::vector<AbsolutePath> &named,
                   DoubtSettler settle)
      : scope_(scope), named_(named), settle_(settle) {}

  ChosenPlans run(std::span<const ChosenFix> fixes) && {
    std::map<AbsolutePath, Fixes> byFile;
    for (const ChosenFix &fix : fixes)
      byFile[fix.file->path].push_back(&fix);
    for (auto &[path, inFile] : byFile) {
      std::ranges::stable_sort(inFile, {},
                               [](const ChosenFix *fix) { return fix->finding->begin; });
      sortOut(*inFile.front()->file, inFile);
    }
    planNames();
    planText();
    std::erase_if(result_.left, [&](const ChosenPlans::Left &left) { return isRenamed(left.fix); });
    return std::move(result_);
  }

private:
  void sortOut(const project::CheckedFile &file, const Fixes &fixes) {
    const std::string &text = file.file.text;
    if (const auto [role, why] = project::roleOf(*scope_.configuration, file.path, text);
        !config::allowsUnseenFixes(role))
      return leave(fixes, "The file's role is " + std::string(nameOf(role)));
    if (!file.settings->allowsFixes)
      return leave(fixes, "The settings say `fix = false`");
    const spell::Language &language = spell::languageOf(file.path.string(), text);
    const spell::LexedText lexed(text, language);
    UseClassifier uses(text, language);
    for (const ChosenFix *fix : fixes) {
      const spell::Finding &finding = *fix->finding;
      if (needsRename(finding)) {
        addToName(*fix, /*mayStartRename=*/true);
        continue;
      }
      if (spell::isWrittenOnPurpose(finding, lexed)) {
        leave({fix}, "It seems to be written so on purpose");
        continue;
      }
      const bool mayRefer = finding.rule == spell::Rule::Spelling && !finding.meansOtherName;
      const bool mayNameFile = mayRefer && uses.mayNameFile(finding.nameBegin, finding.nameEnd);
      if (mayNameFile || (mayRefer && !lexed.isRunningText(finding.begin)))
        addToName(*fix, mayNameFile);
      else
        textFixes_.push_back(fix);
      chosenInText_.emplace(file.path, finding.nameBegin);
    }
  }

  /// An identifier is the best place to start a rename from, then a file's name, then text.
  static int rankOf(const ChosenFix &fix) {
    return fix.finding->context == spell::Context::Identifier ? 0
           : fix.finding->context == spell::Context::Path     ? 1
                                                              : 2;
  }

  void addToName(const ChosenFix &fix, bool mayStartRename) {
    RenameRequest request = renameRequestFor(*fix.file, *fix.finding, named_);
    Name &name = names_[request.name];
    const bool isOrigin = mayStartRename && (!name.origin || rankOf(fix) < rankOf(*name.origin));
    if (isOrigin || name.fixes.empty())
      name.request = std::move(request);
    const Edit word = editToName(*fix.finding, fix.replacement);
    if (isOrigin) {
      name.origin = &fix;
      name.words.insert_or_assign(word.begin, word);
    }
    name.words.try_emplace(word.begin, word);
    name.fixes.push_back(&fix);
  }

  void planNames() {
    std::vector<RenameRequest> requests;
    for (auto &[written, name] : names_) {
      name.request.newName = applyEdits(written, name.edits());
      requests.push_back(name.request);
    }
    const RenameBatch batch(requests);
    // The rename of the file `my-parser.h` also reaches the name `parser` in an include of it. So
    // the names that were found in text alone come last.
    std::vector<const Name *> inText;
    for (const auto &[written, name] : names_) {
      if (name.origin && needsRename(*name.origin->finding))
        addRename(name, batch.plan(name.request));
      else
        inText.push_back(&name);
    }
    for (const Name *name : inText)
      planNameInText(*name, batch);

    Plan merged{.moves = renames_.moves()};
    llvm::append_range(merged.files, llvm::make_second_range(renames_.files()));
    if (!merged.files.empty() || !merged.moves.empty())
      result_.plans.push_back(std::move(merged));
  }

  void addRename(const Name &name, Plan plan) {
    std::optional<std::string> reason =
        plan.refusal ? plan.refusal->reason : renames_.findClash(name.request, plan);
    if (!reason && !plan.doubts.empty())
      reason = settle_(*name.origin, plan);
    if (!reason)
      renames_.add(name.request, name.edits(), std::move(plan));
    // Those that a rename reaches are taken off the list in the end.
    leave(name.fixes, reason.value_or("The rename of that name does not reach this place"));
  }

  void planNameInText(const Name &name, const RenameBatch &batch) {
    if (name.origin && !isRenamed(*name.origin))
      if (Plan plan = batch.plan(name.request);
          plan.refusal || !plan.moves.empty() || !plan.doubts.empty())
        return addRename(name, std::move(plan));
    const size_t length = name.request.name.size();
    for (const SearchedFile &file : batch.findUses(name.request))
      for (const NameUse &use : file.uses)
        if (use.kind != NameUse::Kind::Mention &&
            (use.isImported || !chosenInText_.contains({file.path, use.offset})) &&
            !renames_.touches(file.path, use.offset, use.offset + length))
          return leave(name.fixes, inQuotes(name.request.name) + " stays in " + file.placeOf(use));
    llvm::append_range(textFixes_, name.fixes);
  }

  bool isRenamed(const ChosenFix &fix) const {
    if (fix.finding->context != spell::Context::Path)
      return renames_.touches(fix.file->path, fix.finding->begin, fix.finding->end);
    const std::vector<Move> moves = renames_.moves();
    return std::ranges::count(moves, project::ownerOf(*fix.finding, fix.file->path), &Move::from);
  }

  /// The files that have text to fix, and those that a link to a heading must be read from.
  std::vector<FileToFix> filesAfterRenames() const {
    std::map<AbsolutePath, text::TextFile> texts;
    for (const auto &[path, file] : renames_.files())
      texts[path] = {applyEdits(file.original.text, file.edits), file.original.encoding};
    for (const ChosenFix *fix : textFixes_)
      texts.try_emplace(fix->file->path, fix->file->file);
    std::vector<FileToFix> files;
    for (auto &[path, content] : texts) {
      const spell::Language &language = spell::languageOf(path.string(), content.text);
      files.push_back({path, "", std::move(content), &language});
    }
    return files;
  }

  /// The fix's finding in the text that the renames leave. Gives nothing if that text is not known.
  std::optional<spell::Finding> findingAfterRenames(const ChosenFix &fix) const {
    std::vector<spell::Finding> findings = {*fix.finding};
    if (const auto file = renames_.files().find(fix.file->path); file != renames_.files().end()) {
      if (file->second.original.text != fix.file->file.text)
        return std::nullopt;
      followEdits(findings, file->second.edits);
    }
    return std::move(findings.front());
  }

  /// In `@param lenght`, the word looks like part of a sentence.
  bool isNameInSameFile(const spell::Finding &finding, const FileToFix &file) {
    if (finding.rule != spell::Rule::Spelling || finding.meansOtherName || finding.forbidden)
      return false;
    const std::string_view name = finding.nameIn(file.content.text);
    const auto [known, isNew] = isIdentifierIn_.try_emplace({&file, name});
    if (isNew)
      known->second = hasIdentifier(findUses(file.content.text, *file.language, name));
    return known->second;
  }

  void planText() {
    std::erase_if(textFixes_, [&](const ChosenFix *fix) { return isRenamed(*fix); });
    std::ranges::sort(textFixes_, {}, [](const ChosenFix *fix) {
      return std::tie(fix->file->path, fix->finding->begin);
    });
    const std::vector<FileToFix> files = filesAfterRenames();
    FixPlanner planner(files, scope_);
    std::map<std::pair<const FileToFix *, uint32_t>, const ChosenFix *> added;
    const ChosenFix *last = nullptr;
    for (const ChosenFix *fix : textFixes_) {
      const FileToFix &file =
          *std::ranges::lower_bound(files, fix->file->path, {}, &FileToFix::path);
      const std::optional<spell::Finding> finding = findingAfterRenames(*fix);
      if (!finding) {
        leave({fix}, "The file has changed since it was read");
      } else if (last && last->file == fix->file && fix->finding->begin < last->finding->end) {
        leave({fix}, "Another correction changes the same text");
      } else if (isNameInSameFile(*finding, file)) {
        leave({fix}, inQuotes(finding->nameIn(file.content.text)) + " stays a name in that file");
      } else {
        const bool isInHeading = finding->context == spell::Context::Prose &&
                                 spell::headingAt(planner.lexed(file), finding->begin);
        planner.add(file, finding->rule, {finding->begin, finding->end, fix->replacement},
                    /*checksDependants=*/isInHeading);
        last = added[{&file, finding->begin}] = fix;
      }
    }
    const std::vector<Move> moves = renames_.moves();
    for (Plan &plan : planner.plan()) {
      for (FileChange &file : plan.files)
        file.path = pathAfter(moves, file.path);
      result_.plans.push_back(std::move(plan));
    }
    for (const FixPlanner::Obstacle &obstacle : planner.obstacles())
      leave({added.at({obstacle.file, obstacle.edit.begin})}, obstacle.doubt.summary);
  }

  void leave(const Fixes &fixes, const std::string &reason) {
    for (const ChosenFix *fix : fixes)
      result_.left.push_back({*fix, reason});
  }

  const FixScope &scope_;
  const std::vector<AbsolutePath> &named_;
  DoubtSettler settle_;
  std::map<std::string, Name> names_;
  Fixes textFixes_;
  /// Where the names start that are to be corrected in comments, prose and strings.
  std::set<std::pair<AbsolutePath, uint32_t>> chosenInText_;
  std::map<std::pair<const FileToFix *, std::string_view>, bool> isIdentifierIn_;
  MergedRenames renames_;
  ChosenPlans result_;
};

} // namespace

ChosenPlans planChosenFixes(std::span<const ChosenFix> fixes, const FixScope &scope,
                            const std::vector<AbsolutePath> &named, DoubtSettler settle) {
  return ChosenFixPlanner(scope, named, settle).run(fixes);
}

} // namespace spelld::change
