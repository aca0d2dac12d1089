#include "server/change/finding_rename.h"

#include "server/config/project_root.h"
#include "server/project/path_findings.h"

namespace spelld::change {

RenameRequest renameRequestFor(const project::CheckedFile &file, const spell::Finding &finding,
                               const std::vector<AbsolutePath> &named) {
  using Kind = RenameOrigin::Kind;
  const bool isIdentifier = finding.context == spell::Context::Identifier;
  std::string_view name = finding.nameIn(file.file.text);
  // Imports name a file without its extension.
  if (finding.context == spell::Context::Path)
    name = name.substr(0, name.find('.', editToName(finding, "").begin));
  RenameRequest request{.name = std::string(name),
                        .origin = {.kind = isIdentifier ? Kind::Identifier : Kind::Text,
                                   .path = file.path,
                                   .offset = finding.nameBegin},
                        .root = config::findProjectRoot(file.path).value_or(AbsolutePath()),
                        .expected = RenameRequest::Expected::Everywhere,
                        .expectsMoves = true};
  if (finding.context == spell::Context::Path)
    request.origin = {.kind = Kind::FileName, .path = project::ownerOf(finding, file.path)};
  if (request.root.empty())
    request.extraPaths = named;
  return request;
}

Edit editToName(const spell::Finding &finding, std::string replacement) {
  if (finding.context != spell::Context::Path)
    return {finding.begin - finding.nameBegin, finding.end - finding.nameBegin,
            std::move(replacement)};
  const auto begin = static_cast<uint32_t>(finding.pathWordBegin - (finding.path.rfind('/') + 1));
  return {begin, begin + finding.pathWordLength, std::move(replacement)};
}

} // namespace spelld::change
