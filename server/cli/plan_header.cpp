#include "server/cli/plan_header.h"

#include "server/cli/arguments.h"
#include "server/cli/selection.h"
#include "server/platform/environment.h"
#include "spell/rules/table.h"

#include <llvm/ADT/StringExtras.h>

namespace spelld::cli {
namespace {

platform::AbsolutePath baseOfPaths() { return projectFolderOf(platform::workingFolder()); }

template <typename Value>
void addList(const char *option, const std::set<Value> &values,
             std::vector<std::string> &arguments) {
  const auto nameOf = [](Value value) { return llvm::StringRef(spell::nameOf(value)); };
  if (!values.empty())
    arguments.push_back(option + llvm::join(llvm::map_range(values, nameOf), ","));
}

template <typename Value> void fillIn(Value &given, const Value &recorded) {
  if (given == Value())
    given = recorded;
}

} // namespace

std::vector<std::string> argumentsFor(const Selection &selection) {
  const auto fromBase = [base = baseOfPaths()](const std::string &typed) {
    const std::string path = platform::resolveTypedPath(typed).seenFrom(base);
    return path.starts_with('-') ? "./" + path : path;
  };
  std::vector<std::string> arguments;
  addList("--rule=", selection.filter.rules, arguments);
  addList("--context=", selection.filter.contexts, arguments);
  addList("--confidence=", selection.filter.confidences, arguments);
  if (selection.strict)
    arguments.emplace_back(*selection.strict ? "--level=strict" : "--level=default");
  if (selection.since)
    arguments.push_back("--diff=" + *selection.since);
  if (selection.baseline)
    arguments.push_back("--baseline=" + fromBase(*selection.baseline));
  if (!selection.useBaseline)
    arguments.emplace_back("--no-baseline");
  if (!selection.useProject)
    arguments.emplace_back("--no-project");
  if (selection.forceExclude)
    arguments.emplace_back("--force-exclude");
  for (const std::string &typed : selection.paths)
    if (selection.paths.size() > 1 || fromBase(typed) != ".")
      arguments.push_back(fromBase(typed));
  return arguments;
}

llvm::Expected<Selection> withRecordedArguments(Selection given,
                                                const std::vector<std::string> &recorded) {
  std::vector<std::string> arguments = recorded;
  arguments.insert(arguments.begin(), "plan");
  const Invocation invocation = parseArguments(arguments);
  const auto *command = std::get_if<PlanCommand>(&invocation.command);
  if (!command) {
    const auto *error = std::get_if<UsageError>(&invocation.command);
    return llvm::createStringError(error ? error->message : "these options make no plan");
  }
  const Selection &old = command->selection;
  const platform::AbsolutePath base = baseOfPaths();
  if (given.paths == Selection().paths && old.paths != Selection().paths) {
    given.paths.clear();
    for (const std::string &path : old.paths)
      given.paths.push_back(base.resolve(path).string());
  }
  fillIn(given.filter.rules, old.filter.rules);
  fillIn(given.filter.contexts, old.filter.contexts);
  fillIn(given.filter.confidences, old.filter.confidences);
  fillIn(given.strict, old.strict);
  fillIn(given.since, old.since);
  if (!given.baseline && given.useBaseline) {
    given.useBaseline = old.useBaseline;
    if (old.baseline)
      given.baseline = base.resolve(*old.baseline).string();
  }
  given.useProject &= old.useProject;
  given.forceExclude |= old.forceExclude;
  return given;
}

} // namespace spelld::cli
