#include "server/change/dependants.h"

#include "server/change/project_files.h"
#include "server/config/baseline.h"
#include "server/config/plan_file.h"
#include "server/platform/file_system.h"
#include "server/platform/log.h"
#include "server/project/file_role.h"
#include "spell/syntax/certainty.h"

#include <set>

namespace spelld::change {
namespace {

/// Whether a sentence in this file is only there for people to read. In a patch, a translation or a
/// file of unknown type, it may be a copy that has to match its original.
bool holdsOwnSentences(const FileToFix &file, config::Role role) {
  const bool hasSyntax =
      file.language != &spell::allLanguages().front() && file.language->name != "diff";
  return hasSyntax && role != config::Role::Data;
}

/// A forbidden phrase such as `Node.JS` is running text, though its punctuation suggests code.
bool startsPhraseToFix(const FileToFix &file, const spell::LexedText &text, uint32_t offset) {
  const auto found = std::ranges::lower_bound(file.findings, offset, {}, &spell::Finding::begin);
  return found != file.findings.end() && found->begin == offset && found->fixableUnseen &&
         found->ban && found->ban->isPhrase() && !text.isInLabel(offset);
}

std::string shownName(const AbsolutePath &path, const FixScope &scope) {
  return path.empty() ? "an unsaved text" : path.seenFrom(scope.configuration->baseOf(path));
}

class Searcher {
public:
  Searcher(const PhraseFinder &phrases, const FixScope &scope)
      : phrases_(phrases), scope_(scope),
        result_{std::vector<Dependants>(phrases.phrases().size())} {}

  DependantSearch run(std::span<const FileToFix> files) && {
    std::set<AbsolutePath> given;
    for (const std::span<const FileToFix> list : {files, std::span(scope_.buffers)})
      for (const FileToFix &file : list)
        if (given.insert(file.path).second || !file.bufferId.empty()) {
          searchPath(file.path);
          searchText(file, /*mayEdit=*/list.data() == files.data());
        }
    for (const AbsolutePath &path : scope_.searched) {
      ProjectFiles project =
          platform::isFolder(path) ? listProjectFiles(path) : ProjectFiles{.files = {path}};
      std::erase_if(project.files, [&](const auto &file) { return !given.insert(file).second; });
      searchProject(path, project);
    }
    return std::move(result_);
  }

private:
  void searchProject(const AbsolutePath &folder, const ProjectFiles &project) {
    for (const auto *paths : {&project.files, &project.links, &project.notCheckedOut})
      for (const AbsolutePath &path : *paths)
        searchPath(path);
    const auto search = [&](const AbsolutePath &path, text::TextFile content) {
      if (isBinary(content.text) || config::Baseline::isBaseline(content.text) ||
          config::isPlanFile(content.text))
        return;
      const spell::Language &language = spell::languageOf(path.string(), content.text);
      const FileToFix &file =
          result_.otherFiles.emplace_back(FileToFix{path, "", std::move(content), &language});
      if (!searchText(file, scope_.mayEditOtherFiles))
        result_.otherFiles.pop_back();
    };
    for (const UnreadPath &unread : readFiles(project.files, search))
      platform::logInfo("cannot search ", unread.path,
                        " for what depends on a fix: ", unread.cause);

    if (project.notCheckedOut.empty())
      return;
    for (const auto [index, phrase] : llvm::enumerate(phrases_.phrases())) {
      auto found = searchNotCheckedOut(folder, project, phrase.front());
      if (!found)
        return platform::logInfo("cannot search outside the sparse checkout: ",
                                 llvm::toString(found.takeError()));
      // Git's search knows no phrases, and the first word of one is in nearly every file.
      if (!found->empty() && phrase.size() == 1)
        addOther(index, {shownName(found->front(), scope_), 0, "outside the sparse checkout"});
    }
  }

  void searchPath(const AbsolutePath &path) {
    if (path.empty())
      return;
    phrases_.find(path.relativeTo(scope_.configuration->baseOf(path)),
                  [&](size_t phrase, uint32_t) {
                    addOther(phrase, {shownName(path, scope_), 0, "in its path"});
                  });
  }

  /// It names a forbidden word only to have it replaced.
  bool isSettingsFile(const AbsolutePath &path) const {
    if (path.empty())
      return false;
    const config::Exclusions exclusions = scope_.configuration->exclusionsBeside(path);
    const auto exclusion = exclusions.find(path, /*isFolder=*/false);
    return exclusion && exclusion->cause == config::Exclusion::Cause::SettingsFile;
  }

  /// Returns whether it noted a link in the file.
  bool searchText(const FileToFix &file, bool mayEdit) {
    std::vector<std::pair<size_t, uint32_t>> found;
    phrases_.find(file.content.text, [&](size_t phrase, uint32_t offset) {
      if (!result_.byPhrase[phrase].other)
        found.emplace_back(phrase, offset);
    });
    if (found.empty() || isSettingsFile(file.path))
      return false;

    const spell::LexedText text(file.content.text, *file.language);
    const bool hasOwnSentences = holdsOwnSentences(
        file, project::roleOf(*scope_.configuration, file.path, text.text()).role);
    std::optional<bool> mayEditLinks;
    for (const auto &[phrase, offset] : found) {
      if (hasOwnSentences &&
          (text.isRunningText(offset) || startsPhraseToFix(file, text, offset)) &&
          (scope_.fixesStrings || text.spanAt(offset)->context != spell::Context::String))
        continue;
      const std::optional<HeadingLink> link = headingLinkAt(text, file.path, offset);
      if (link && !mayEditLinks)
        mayEditLinks = mayEdit && !reasonNotToFix(file, scope_);
      if (link && *mayEditLinks) {
        result_.byPhrase[phrase].links.push_back({&file, *link});
      } else {
        addOther(phrase, exampleAt(file, text.lines(), offset, scope_));
      }
    }
    return mayEditLinks.value_or(false);
  }

  void addOther(size_t phrase, Example example) {
    if (std::optional<Example> &other = result_.byPhrase[phrase].other; !other)
      other = std::move(example);
  }

  const PhraseFinder &phrases_;
  const FixScope &scope_;
  DependantSearch result_;
};

} // namespace

DependantSearch findDependants(const PhraseFinder &phrases, std::span<const FileToFix> files,
                               const FixScope &scope) {
  if (phrases.phrases().empty())
    return {};
  return Searcher(phrases, scope).run(files);
}

Example exampleAt(const FileToFix &file, const LineTable &lines, uint32_t offset,
                  const FixScope &scope) {
  constexpr size_t kLongestLine = 100;
  const uint32_t line = lines.lineAt(offset);
  return {shownName(file.path, scope), line + 1,
          llvm::StringRef(lines.lineText(line)).trim().take_front(kLongestLine).str()};
}

std::optional<std::string> reasonNotToFix(const FileToFix &file, const FixScope &scope) {
  if (!scope.configuration->settingsFor(file.path)->allowsFixes)
    return "the settings say `fix = false`";
  const auto [role, reason] = project::roleOf(*scope.configuration, file.path, file.content.text);
  if (!config::allowsUnseenFixes(role))
    return "its role is " + std::string(nameOf(role)) + ", since " + std::string(reason);
  if (!spell::isLexedWithCertainty(file.content.text, *file.language))
    return "its comments and running text cannot be told from the rest for certain";
  return std::nullopt;
}

} // namespace spelld::change
