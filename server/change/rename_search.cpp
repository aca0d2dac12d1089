#include "server/change/rename_search.h"

#include "server/change/language_kind.h"
#include "server/change/notebook.h"
#include "server/config/plan_file.h"
#include "server/platform/environment.h"
#include "server/platform/file_system.h"
#include "support/assert.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringRef.h>

#include <algorithm>
#include <map>

namespace spelld::change {
namespace {

using llvm::StringRef;

/// The same for all paths that lead to one file. Language servers resolve links; editors may not.
std::string identityOf(const AbsolutePath &path) {
  const auto status = platform::statusOf(path);
  if (!status)
    return path.string();
  return std::to_string(status->identity.first) + ":" + std::to_string(status->identity.second);
}

SearchedFile fromBuffer(const RenameRequest &request, const Buffer &buffer) {
  SPELLD_ASSERT(!buffer.id.empty() && buffer.language);
  return {.path = buffer.path,
          .bufferId = buffer.id,
          .content = {buffer.text},
          .language = buffer.language,
          .name = buffer.path.empty() ? buffer.id : showPath(request, buffer.path),
          .isSavedNotebook = !buffer.isNotebookCell && buffer.path.extension() == ".ipynb"};
}

SearchedFile fromDisk(const RenameRequest &request, const AbsolutePath &path, text::TextFile file) {
  const bool isNotebook = path.extension() == ".ipynb";
  const spell::Language &language =
      isNotebook ? languageOfNotebook(file.text) : spell::languageOf(path.string(), file.text);
  return {.path = path,
          .content = std::move(file),
          .language = &language,
          .name = showPath(request, path),
          .isSavedNotebook = isNotebook};
}

/// Also finds it in UTF-16, whose ASCII letters have a zero byte between them.
bool binaryHolds(std::string_view bytes, std::string_view name) {
  std::string wide;
  for (const char byte : name)
    (wide += byte) += '\0';
  wide.pop_back();
  return !findName(bytes, name).empty() || StringRef(bytes).contains(wide);
}

class Searcher {
public:
  explicit Searcher(const RenameRequest &request) : request_(request) {
    for (const Buffer &buffer : request.buffers)
      if (!buffer.path.empty())
        buffersByFile_.emplace(identityOf(buffer.path), &buffer);
  }

  llvm::Expected<RenameSearch> run(const ProjectFiles &project) {
    for (const Buffer &buffer : request_.buffers)
      if (buffer.isInScope || buffer.id == request_.origin.bufferId)
        add(buffer);
    search_.outOfReach = project.unlisted;
    const auto &saved = request_.filesWithNames ? *request_.filesWithNames : project.files;
    for (UnreadPath &unread : readFiles(saved, [&](const auto &path, text::TextFile file) {
           consider(path, std::move(file));
         }))
      if (!addBuffersOf(unread.path))
        search_.outOfReach.push_back(std::move(unread));
    addNotCheckedOut(project);
    if (request_.root.empty() && !request_.extraPaths.empty())
      addNeighbors(project);
    if (request_.languageServer)
      if (llvm::Error error = addAnswer(*request_.languageServer, project))
        return error;
    findAllUses();
    return std::move(search_);
  }

private:
  SearchedFile &add(const std::string &key, llvm::function_ref<SearchedFile()> make) {
    const auto [entry, isNew] = indexes_.try_emplace(key, search_.files.size());
    if (isNew)
      search_.files.push_back(make());
    return search_.files[entry->second];
  }

  SearchedFile &add(const Buffer &buffer) {
    return add("buffer " + buffer.id, [&] { return fromBuffer(request_, buffer); });
  }

  SearchedFile &add(const AbsolutePath &path, text::TextFile file) {
    return add(identityOf(path), [&] { return fromDisk(request_, path, std::move(file)); });
  }

  /// Returns the last of them, or null if the file is not open.
  SearchedFile *addBuffersOf(const AbsolutePath &path) {
    SearchedFile *added = nullptr;
    for (const auto &entry : llvm::make_range(buffersByFile_.equal_range(identityOf(path))))
      added = &add(*entry.second);
    return added;
  }

  void consider(const AbsolutePath &path, text::TextFile file) {
    if (!buffersByFile_.empty() && addBuffersOf(path))
      return;
    if (isBinary(file.text)) {
      if (binaryHolds(file.text, request_.name))
        search_.outOfReach.push_back({path, "it holds the name, but is binary"});
      return;
    }
    if (config::isPlanFile(file.text))
      return;
    const bool isExact =
        caseRuleOf(spell::languageOf(path.string(), file.text), path.string()) == CaseRule::Exact;
    const auto holds = [&](StringRef name) {
      const StringRef content = file.text;
      return isExact ? content.contains(name) : content.contains_insensitive(name);
    };
    if (holds(request_.name) || holds(request_.newName))
      add(path, std::move(file));
  }

  void addNotCheckedOut(const ProjectFiles &project) {
    auto found = searchNotCheckedOut(request_.root, project, request_.name);
    const std::string cause =
        found ? "it holds the name, but is outside the sparse checkout"
              : "outside the sparse checkout, and " + llvm::toString(found.takeError());
    for (const AbsolutePath &path : found ? *found : project.notCheckedOut)
      search_.outOfReach.push_back({path, cause});
  }

  /// Without a project, nothing tells how far a name reaches. The files beside the origin are the
  /// likeliest to use it.
  void addNeighbors(const ProjectFiles &project) {
    const AbsolutePath folder = request_.origin.path.parent();
    auto opened = platform::OpenFolder::open(folder);
    if (!opened)
      return;
    std::vector<AbsolutePath> neighbors;
    for (const platform::FolderEntry &entry : opened->readEntries())
      if (entry.type == platform::FileType::Regular &&
          kindOf(spell::languageOf(entry.name, {})) == LanguageKind::Program &&
          !std::ranges::binary_search(project.files, folder / entry.name))
        neighbors.push_back(folder / entry.name);
    std::ranges::sort(neighbors);
    readFiles(neighbors, [&](const AbsolutePath &path, const text::TextFile &file) {
      if (!findName(file.text, request_.name).empty())
        search_.outOfReach.push_back({path, "it holds the name, but is not among the given paths"});
    });
  }

  llvm::Error addAnswer(const LanguageServerAnswer &answer, const ProjectFiles &project) {
    for (const FileChange &change : answer.files) {
      const auto buffer = std::ranges::find(request_.buffers, change.bufferId, &Buffer::id);
      SearchedFile *file =
          buffer != request_.buffers.end() ? &add(*buffer) : addBuffersOf(change.path);
      llvm::append_range((file ? *file : add(change.path, change.original)).languageServerEdits,
                         change.edits);
    }
    for (SearchedFile &file : search_.files) {
      // Insertions at one place keep their order.
      std::ranges::stable_sort(file.languageServerEdits, {},
                               [](const Edit &edit) { return std::pair(edit.begin, edit.end); });
      if (!areInOrder(file.languageServerEdits, file.content.text.size()))
        return llvm::createStringError("The language server's edit does not fit " + file.name);
    }
    const auto isDeclaring = [&](const AbsolutePath &path) {
      return path.fileName() == answer.declaration.fileName() &&
             platform::isSameFile(path, answer.declaration);
    };
    search_.reachesDeclaration = llvm::any_of(project.files, isDeclaring) ||
                                 llvm::any_of(search_.files, [&](const SearchedFile &file) {
                                   return isDeclaring(file.path);
                                 });
    return llvm::Error::success();
  }

  void findAllUses() {
    const RenameOrigin &origin = request_.origin;
    for (SearchedFile &file : search_.files) {
      file.isOrigin = origin.bufferId.empty() ? platform::isSameFile(file.path, origin.path)
                                              : file.bufferId == origin.bufferId;
      file.uses = file.find(file.content.text, request_.name);
      file.usesOfNewName = file.find(file.content.text, request_.newName);
    }
    std::ranges::stable_sort(search_.files, {}, &SearchedFile::name);
  }

  const RenameRequest &request_;
  std::multimap<std::string, const Buffer *> buffersByFile_;
  /// Into `search_.files`.
  std::map<std::string, size_t> indexes_;
  RenameSearch search_;
};

} // namespace

ProjectFiles listScope(const RenameRequest &request) {
  ProjectFiles scope = request.root.empty() ? ProjectFiles() : listProjectFiles(request.root);
  std::vector<AbsolutePath> paths = request.extraPaths;
  // Git may ignore the origin.
  if (platform::isRegularFile(request.origin.path))
    paths.push_back(request.origin.path);
  for (const AbsolutePath &path : paths) {
    const ProjectFiles more =
        platform::isFolder(path) ? listProjectFiles(path) : ProjectFiles{.files = {path}};
    llvm::append_range(scope.files, more.files);
    llvm::append_range(scope.links, more.links);
    llvm::append_range(scope.unlisted, more.unlisted);
  }
  std::ranges::sort(scope.files);
  scope.files.erase(std::unique(scope.files.begin(), scope.files.end()), scope.files.end());
  return scope;
}

llvm::Expected<SearchedFile> searchOrigin(const RenameRequest &request) {
  const auto buffer = std::ranges::find(request.buffers, request.origin.bufferId, &Buffer::id);
  SearchedFile file;
  if (buffer != request.buffers.end()) {
    file = fromBuffer(request, *buffer);
  } else if (llvm::Expected<text::TextFile> saved = text::readTextFile(request.origin.path)) {
    file = fromDisk(request, request.origin.path, std::move(*saved));
  } else {
    return llvm::createStringError(showPath(request, request.origin.path) + ": " +
                                   llvm::toString(saved.takeError()));
  }
  file.uses = file.find(file.content.text, request.name);
  return file;
}

llvm::Expected<RenameSearch> searchForRename(const RenameRequest &request,
                                             const ProjectFiles &project) {
  return Searcher(request).run(project);
}

std::string showPath(const RenameRequest &request, const AbsolutePath &path) {
  if (request.root.empty())
    return platform::shownPath(path);
  return path.isUnder(request.root) ? std::string(path.relativeTo(request.root)) : path.string();
}

} // namespace spelld::change
