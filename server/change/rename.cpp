// Works out which name the origin stands for. whole_rename.cpp then plans the rename of that name.
#include "server/change/rename.h"

#include "server/change/whole_rename.h"
#include "server/platform/log.h"
#include "support/assert.h"

#include <algorithm>

namespace spelld::change {
namespace {

/// In `my-parser.h`, the word `parser` is only a part of the name, and other uses of it stay.
Plan planForLongerName(RenameRequest request, const std::string &longerName,
                       const ProjectFiles &project) {
  request.newName = replaceName(longerName, request.name, request.newName);
  request.name = longerName;
  return planWholeRename(request, project);
}

Plan planForFileName(const RenameRequest &request, const ProjectFiles &project) {
  for (AbsolutePath path = request.origin.path; !path.empty(); path = path.parent()) {
    const std::string name(partHolding(path.fileName(), request.name));
    if (name.empty())
      continue;
    Plan plan = planForLongerName(request, name, project);
    if (!plan.refusal && plan.moves.empty())
      return Plan::refused(path.string() + " is not inside the project");
    return plan;
  }
  return Plan::refused("No file has the name " + inQuotes(request.name) + " any more");
}

/// A program may look an identifier up by a string that equals it.
bool isAlsoIdentifier(const RenameRequest &request, const ProjectFiles &project) {
  const std::optional<RenameSearch> search =
      llvm::expectedToOptional(searchForRename(request, project));
  return search && std::ranges::any_of(search->files, [](const SearchedFile &file) {
           return kindOf(*file.language) == LanguageKind::Program && hasIdentifier(file.uses);
         });
}

Plan planForText(const RenameRequest &request, const ProjectFiles &project) {
  llvm::Expected<SearchedFile> file = searchOrigin(request);
  if (!file)
    return Plan::refused(llvm::toString(file.takeError()));
  const std::string_view text = file->content.text;
  const uint32_t offset = request.origin.offset;
  if (offset > text.size() || !text.substr(offset).starts_with(request.name))
    return Plan::refused(file->name + ": the file has changed since it was read");

  const NamedFiles named(request, project);
  if (const auto use = std::ranges::find(file->uses, offset, &NameUse::offset);
      use != file->uses.end()) {
    if (const std::optional<std::string> longerName = named.longerNameAt(*file, *use))
      return planForLongerName(request, *longerName, project);
    if (named.isReference(*file, *use) || (use->isData && isAlsoIdentifier(request, project)))
      return planWholeRename(request, project);
    if (use->isImported && use->kind != NameUse::Kind::Mention)
      return Plan::refused(file->placeOf(*use) + " imports a file that is not in the project");
  }
  Plan plan;
  const Edit edit{offset, static_cast<uint32_t>(offset + request.name.size()), request.newName};
  plan.files.push_back({file->path, file->bufferId, std::move(file->content), {edit}});
  return plan;
}

Plan planFromOrigin(const RenameRequest &request, const ProjectFiles &project) {
  switch (request.origin.kind) {
  case RenameOrigin::Kind::Text:
    return planForText(request, project);
  case RenameOrigin::Kind::FileName:
    return planForFileName(request, project);
  case RenameOrigin::Kind::Identifier:
    break;
  }
  return planWholeRename(request, project);
}

} // namespace

Plan planRename(const RenameRequest &request) { return planRename(request, listScope(request)); }

Plan planRename(const RenameRequest &request, const ProjectFiles &project) {
  SPELLD_ASSERT(!request.name.empty());
  Plan plan = planFromOrigin(request, project);
  platform::logDebug("rename of ", request.name, " to ", request.newName, ": ",
                     plan.refusal ? plan.refusal->reason : "planned", "; files ", plan.files.size(),
                     ", moves ", plan.moves.size(), ", doubts ", plan.doubts.size());
  return plan;
}

Plan previewRename(RenameRequest request) {
  request.newName = request.name + "_renamed_by_spelld";
  return planRename(request);
}

} // namespace spelld::change
