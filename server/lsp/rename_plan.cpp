#include "server/lsp/rename_plan.h"

#include "protocol/uri.h"
#include "server/change/name_uses.h"
#include "server/platform/paths.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>

#include <map>

namespace spelld::lsp {
namespace {

using namespace protocol;
using change::findUses;
using change::NameUse;

struct Source {
  RenameQuery::OpenText content;
  bool isOpen = false;
  std::vector<TextEdit> semanticEdits;
};

/// By `identityOf`.
using Sources = std::map<std::string, Source>;

struct Replacement {
  uint32_t begin = 0;
  uint32_t end = 0;
  std::string_view text;
  /// Insertions at one place keep their order.
  size_t order = 0;
};

void sortByPlace(std::vector<Replacement> &replacements) {
  std::ranges::sort(replacements, {}, [](const Replacement &one) {
    return std::tuple(one.begin, one.end, one.order);
  });
}

/// The same for all the URIs of one file. Language servers resolve links; editors may not.
std::string identityOf(const std::string &uri) {
  const std::string path = pathOfUri(uri);
  if (path.empty())
    return uri;
  llvm::SmallString<256> real;
  return llvm::sys::fs::real_path(path, real) ? path : std::string(real);
}

Source savedSource(const std::string &path, std::string text) {
  const spell::Language &language = spell::languageOf(path, text);
  return {{uriOfPath(path), 0, std::move(text), &language, /*searched=*/true}};
}

void addFilesUsing(std::string_view name, const std::string &root, Sources &sources) {
  if (root.empty())
    return;
  for (change::FileUses &found : change::findUsesInFolder(root, name)) {
    Source saved = savedSource(found.path, std::move(found.file.text));
    std::string identity = identityOf(saved.content.uri);
    sources.emplace(std::move(identity), std::move(saved)).first->second.content.searched = true;
  }
}

Sources gatherSources(const RenameQuery &query, RenamePlan &plan) {
  Sources sources;
  for (const RenameQuery::OpenText &open : query.openTexts)
    sources.emplace(identityOf(open.uri), Source{open, true});
  addFilesUsing(query.name, query.root, sources);
  addFilesUsing(query.newName, query.root, sources);
  for (const FileEdit &file : query.semanticEdit.files) {
    const std::string identity = identityOf(file.uri);
    if (!sources.contains(identity)) {
      const std::string path = pathOfUri(file.uri);
      llvm::Expected<platform::TextFile> saved = platform::readTextFile(path);
      if (!saved) {
        plan.problem = file.uri + ": " + llvm::toString(saved.takeError());
        continue;
      }
      sources.emplace(identity, savedSource(path, std::move(saved->text)));
    }
    Source &source = sources.at(identity);
    source.content.searched = true;
    llvm::append_range(source.semanticEdits, file.edits);
  }
  return sources;
}

std::string shortNameOf(const std::string &uri, const std::string &root) {
  const std::string path = pathOfUri(uri);
  if (path.empty())
    return uri;
  return !root.empty() && platform::isWithin(path, root)
             ? std::string(platform::relativeTo(path, root))
             : path;
}

bool refersTo(const RenameQuery::OpenText &file, const RenameQuery::OpenText &other) {
  const std::string path = pathOfUri(other.uri);
  return !change::findName(file.text, llvm::sys::path::stem(path)).empty();
}

std::vector<const RenameQuery::OpenText *> codeUsing(std::string_view name,
                                                     const Sources &sources) {
  std::vector<const RenameQuery::OpenText *> files;
  for (const auto &[identity, source] : sources)
    if (const RenameQuery::OpenText &file = source.content;
        file.searched && hasIdentifier(findUses(file.text, *file.language, name)))
      files.push_back(&file);
  return files;
}

bool definesMacro(std::string_view text, std::string_view name) {
  return std::ranges::any_of(change::findName(text, name), [&](uint32_t offset) {
    llvm::StringRef before = llvm::StringRef(text).take_front(offset).rtrim(" \t");
    return before.consume_back("define") && before.rtrim(" \t").ends_with('#');
  });
}

void findClash(const RenameQuery &query, const Sources &sources, RenamePlan &plan) {
  const auto takers = codeUsing(query.newName, sources);
  // A language server that made an edit has looked for clashes, but clangd overlooks macros.
  const auto namesake = std::ranges::find_if(takers, [&](const RenameQuery::OpenText *file) {
    return query.semanticEdit.files.empty() || definesMacro(file->text, query.newName);
  });
  if (namesake != takers.end())
    plan.namesake = shortNameOf((*namesake)->uri, query.root);
  for (const RenameQuery::OpenText *renamed : codeUsing(query.name, sources)) {
    const auto taker = std::ranges::find_if(takers, [&](const RenameQuery::OpenText *file) {
      return file == renamed || refersTo(*renamed, *file) || refersTo(*file, *renamed);
    });
    if (taker != takers.end() || spell::isKeyword(*renamed->language, query.newName)) {
      plan.clash = shortNameOf((taker != takers.end() ? *taker : renamed)->uri, query.root);
      return;
    }
  }
}

/// Adds one file to a plan.
class FilePlanner {
public:
  FilePlanner(const RenameQuery &query, const Source &source, RenamePlan &plan)
      : query_(query), source_(source), content_(source.content), lines_(content_.text),
        plan_(plan) {}

  void run() {
    readSemanticEdits();
    const std::vector<NameUse> uses = findUses(content_.text, *content_.language, query_.name);
    if (!query_.everyMention && isOnlyAWordHere(uses))
      return;
    for (const NameUse &use : uses)
      addUse(use);
    writeEdits();
  }

private:
  /// A variable named `lenght` is no reason to edit each comment that has the same mistake.
  bool isOnlyAWordHere(const std::vector<NameUse> &uses) const {
    return semantic_.empty() && content_.uri != query_.origin &&
           std::ranges::all_of(std::string_view(query_.name).substr(1), llvm::isLower) &&
           std::ranges::all_of(uses,
                               [](NameUse use) { return use.kind == NameUse::Kind::Mention; });
  }

  void readSemanticEdits() {
    const PositionMapper positions(lines_, query_.semanticEncoding);
    for (const TextEdit &edit : source_.semanticEdits)
      semantic_.push_back({positions.offsetOf(edit.range.start), positions.offsetOf(edit.range.end),
                           edit.newText, semantic_.size()});
    sortByPlace(semantic_);
  }

  void addUse(const NameUse &use) {
    const Replacement ours{use.offset, static_cast<uint32_t>(use.offset + query_.name.size()),
                           query_.newName};
    const auto theirs = std::ranges::upper_bound(semantic_, ours.begin, {}, &Replacement::end);
    if (theirs != semantic_.end() && theirs->begin < ours.end) {
      // Our range is the editor's: clangd counts a byte-order mark in a file that is not open.
      if (theirs->text == ours.text && theirs->end - theirs->begin <= query_.name.size())
        *theirs = ours;
      return;
    }
    added_.push_back(ours);
    if (use.kind == NameUse::Kind::Mention ||
        (query_.expectsOrigin && content_.uri == query_.origin))
      return;
    std::string place = shortNameOf(content_.uri, query_.root) + ":" +
                        std::to_string(lines_.lineAt(use.offset) + 1);
    if (plan_.unexpectedUses.empty() || plan_.unexpectedUses.back() != place)
      plan_.unexpectedUses.push_back(std::move(place));
  }

  void writeEdits() {
    llvm::append_range(semantic_, added_);
    if (semantic_.empty())
      return;
    sortByPlace(semantic_);
    FileEdit &file = plan_.edit.files.emplace_back(FileEdit{content_.uri});
    if (source_.isOpen)
      file.version = content_.version;
    PositionMapper positions(lines_, query_.encoding);
    for (const Replacement &change : semantic_)
      file.edits.push_back({positions.rangeOf(change.begin, change.end), std::string(change.text)});
  }

  const RenameQuery &query_;
  const Source &source_;
  const RenameQuery::OpenText &content_;
  const LineTable lines_;
  RenamePlan &plan_;
  std::vector<Replacement> semantic_;
  std::vector<Replacement> added_;
};

} // namespace

RenamePlan planRename(const RenameQuery &query) {
  RenamePlan plan;
  const Sources sources = gatherSources(query, plan);
  for (const auto &[identity, source] : sources)
    if (source.content.searched)
      FilePlanner(query, source, plan).run();
  findClash(query, sources, plan);
  plan.edit.fileOperations = query.semanticEdit.fileOperations;
  const auto declaring = sources.find(identityOf(query.declaration));
  plan.reachesDeclaration = declaring != sources.end() && declaring->second.content.searched;
  return plan;
}

} // namespace spelld::lsp
