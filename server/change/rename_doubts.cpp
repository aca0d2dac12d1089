#include "server/change/rename_doubts.h"

#include "server/change/language_kind.h"
#include "server/change/new_name.h"
#include "server/change/path_syntax.h"
#include "server/change/public_names.h"
#include "server/platform/file_system.h"

#include <llvm/ADT/STLExtras.h>

#include <set>

namespace spelld::change {
namespace {

class DoubtFinder {
public:
  DoubtFinder(const RenameRequest &request, const RenameSearch &search, const NamedFiles &named,
              const Plan &plan)
      : request_(request), search_(search), named_(named), plan_(plan),
        name_(inQuotes(request.name)) {}

  std::vector<Doubt> run() const {
    std::vector<Doubt> doubts = {findNewNameInUse(request_, search_, plan_),
                                 findPublic(),
                                 findImported(),
                                 findData(),
                                 findOtherCase(),
                                 findOtherStyle(),
                                 findLinkedLibrary(),
                                 findMoves(),
                                 findOutOfReach()};
    std::erase_if(doubts, [](const Doubt &doubt) { return doubt.count == 0; });
    return doubts;
  }

private:
  Doubt collect(Doubt::Kind kind,
                llvm::function_ref<bool(const SearchedFile &, const NameUse &)> matches) const {
    Doubt doubt{kind};
    for (const SearchedFile &file : search_.files) {
      std::vector<NameUse> uses = file.uses;
      std::erase_if(uses, [&](const NameUse &use) { return !matches(file, use); });
      addLines(doubt, file, uses);
    }
    return doubt;
  }

  Doubt findPublic() const {
    Doubt doubt = collect(Doubt::Kind::Public, [&](const SearchedFile &file, const NameUse &use) {
      return makesPublic(file, use, request_.name.size());
    });
    for (const Move &move : plan_.moves)
      if (const std::string path = showPath(request_, move.from); isPublicHeader(path))
        doubt.add({path});
    doubt.summary = name_ + " is public, so code outside the project may use it";
    return doubt;
  }

  Doubt findImported() const {
    const auto isImported = [](const SearchedFile &file, const NameUse &use) {
      constexpr size_t kLongestImportBytes = 4096;
      const llvm::StringRef earlier = llvm::StringRef(file.content.text).take_front(use.offset);
      return use.kind == NameUse::Kind::Identifier &&
             isImportedName(*file.language, earlier.take_back(kLongestImportBytes));
    };
    // A file that imports the name does not also define it.
    const bool isDefined = llvm::any_of(search_.files, [&](const SearchedFile &file) {
      return llvm::any_of(file.uses, [](const NameUse &use) { return use.isDeclared; }) &&
             llvm::none_of(file.uses, [&](const NameUse &use) { return isImported(file, use); });
    });
    if (isDefined || !plan_.moves.empty() || plan_.isFromLanguageServer)
      return {};
    Doubt doubt = collect(Doubt::Kind::Imported, isImported);
    doubt.summary = name_ + " is imported, and the project does not seem to define it";
    return doubt;
  }

  Doubt findData() const {
    Doubt doubt = collect(Doubt::Kind::Data, [&](const SearchedFile &file, const NameUse &use) {
      if (use.kind == NameUse::Kind::Mention || use.isImported)
        return false;
      // A build file also names what is built from a renamed file, such as `name.o`.
      const bool isBuildFile = kindOf(*file.language) == LanguageKind::Script;
      if (use.isInPath)
        return !named_.isReference(file, use) && !(isBuildFile && !plan_.moves.empty());
      return use.isData;
    });
    doubt.summary = name_ + " is a string, a path or a data key on " +
                    counted(doubt.count, "line") +
                    ", which saved data or other programs may rely on";
    return doubt;
  }

  /// Where case is ignored, a name in another case is the same name. That is sure only if the
  /// language has the name as it was given, too.
  Doubt findOtherCase() const {
    const auto isExact = [&](const SearchedFile &file, const NameUse &use) {
      return std::string_view(file.content.text).substr(use.offset).starts_with(request_.name);
    };
    std::set<const spell::Language *> withExactUse;
    for (const SearchedFile &file : search_.files)
      for (const NameUse &use : file.uses)
        if (use.kind == NameUse::Kind::Identifier && isExact(file, use))
          withExactUse.insert(file.language);
    Doubt doubt =
        collect(Doubt::Kind::OtherCase, [&](const SearchedFile &file, const NameUse &use) {
          return !isExact(file, use) &&
                 (!withExactUse.contains(file.language) ||
                  caseRuleOf(*file.language, file.path.string()) != CaseRule::Ignored);
        });
    doubt.summary = name_ + " would also change where it is written in another case, on " +
                    counted(doubt.count, "line");
    return doubt;
  }

  Doubt findOtherStyle() const {
    Doubt doubt{Doubt::Kind::OtherStyle};
    for (const AbsolutePath &path : named_.findTiedByStyle())
      doubt.add({showPath(request_, path)});
    doubt.summary = "A file's name is tied to a name in code that is written in another style, and "
                    "only " +
                    name_ + " would change";
    return doubt;
  }

  /// Renaming the target `name` in a build file also renames the `libname.a` that it makes.
  Doubt findLinkedLibrary() const {
    const bool renamesTarget = llvm::any_of(search_.files, [](const SearchedFile &file) {
      return kindOf(*file.language) == LanguageKind::Script && hasIdentifier(file.uses);
    });
    if (!renamesTarget)
      return {};
    Doubt doubt{Doubt::Kind::OtherStyle};
    for (const SearchedFile &file : search_.files)
      for (const char *prefix : {"lib", "-l"})
        addLines(doubt, file, file.find(file.content.text, prefix + request_.name));
    doubt.summary = "A library is named after " + name_ + ", and its name would stay on " +
                    counted(doubt.count, "line");
    return doubt;
  }

  /// Imports lead to source files. A data file may be found by a name that a program puts together,
  /// and of two files with one name, the user may mean only one.
  bool areMovesPlain() const {
    std::set<std::string_view> names;
    return llvm::all_of(plan_.moves, [&](const Move &move) {
      const bool isChosen = request_.origin.kind != RenameOrigin::Kind::Identifier;
      const bool isSource =
          platform::isFolder(move.from) ||
          kindOf(spell::languageOf(move.from.string(), {})) == LanguageKind::Program;
      return names.insert(move.from.fileName()).second &&
             (isSource || (isChosen && plan_.moves.size() == 1));
    });
  }

  Doubt findMoves() const {
    Doubt doubt{Doubt::Kind::Moves};
    if (plan_.isFromLanguageServer || (request_.expectsMoves && areMovesPlain()))
      return doubt;
    for (const Move &move : llvm::reverse(plan_.moves))
      doubt.add({showPath(request_, move.from), 0, "becomes " + std::string(move.to.fileName())});
    doubt.summary = doubt.count == 1 ? "A file or folder has the name, and would be renamed"
                                     : std::to_string(doubt.count) +
                                           " files or folders have the name, and would be renamed";
    return doubt;
  }

  Doubt findOutOfReach() const {
    Doubt doubt{Doubt::Kind::OutOfReach};
    for (const UnreadPath &unread : search_.outOfReach)
      doubt.add({showPath(request_, unread.path), 0, unread.cause});
    doubt.summary = counted(doubt.count, "file") + " cannot be read or changed, and any use of " +
                    name_ + " there would stay";
    return doubt;
  }

  const RenameRequest &request_;
  const RenameSearch &search_;
  const NamedFiles &named_;
  const Plan &plan_;
  const std::string name_;
};

} // namespace

std::vector<Doubt> findDoubts(const RenameRequest &request, const RenameSearch &search,
                              const NamedFiles &named, const Plan &plan) {
  return DoubtFinder(request, search, named, plan).run();
}

std::string counted(size_t count, std::string_view noun) {
  return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

} // namespace spelld::change
