#pragma once

#include "server/change/apply.h"
#include "server/change/rename.h"
#include "server/project/git.h"
#include "tests/support/catch.h"
#include "tests/support/scratch_folder.h"

#include <llvm/ADT/StringExtras.h>

#include <filesystem>
#include <map>

namespace spelld::change {

using Files = std::map<std::string, std::string>;
using Kinds = std::vector<Doubt::Kind>;

inline std::string replaced(std::string text, const std::string &from, const std::string &to) {
  for (size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

/// In their names and in their text.
inline Files replaced(const Files &files, const std::string &from, const std::string &to) {
  Files result;
  for (const auto &[name, text] : files)
    result[replaced(name, from, to)] = replaced(text, from, to);
  return result;
}

inline Kinds kindsOf(const Plan &plan) {
  INFO((plan.refusal ? plan.refusal->reason : ""));
  REQUIRE(!plan.refusal);
  Kinds kinds;
  for (const Doubt &doubt : plan.doubts)
    kinds.push_back(doubt.kind);
  return kinds;
}

inline std::string questionOf(const Plan &plan) { return llvm::join(plan.describeDoubts(), "\n"); }
inline std::string refusalOf(const Plan &plan) { return plan.refusal ? plan.refusal->reason : ""; }

/// Files in a temporary folder, and renames in them as the command line would ask for.
class Project : public ScratchFolder {
public:
  explicit Project(const Files &files) {
    for (const auto &[name, text] : files)
      write(name, text);
  }

  AbsolutePath root() const { return path(""); }

  RenameRequest request(const std::string &origin, const std::string &name = "maxLenght",
                        const std::string &newName = "maxLength") const {
    return {.name = name,
            .newName = newName,
            .origin = {.path = path(origin)},
            .root = root(),
            .expected = RenameRequest::Expected::Everywhere,
            .expectsMoves = true};
  }

  /// From the first place where `origin` has the name, which is in a string or an import.
  Plan planFromText(const std::string &origin, const std::string &name,
                    const std::string &newName) const {
    RenameRequest asked = request(origin, name, newName);
    asked.origin.kind = RenameOrigin::Kind::Text;
    asked.origin.offset = read(origin).find(name);
    return planRename(asked);
  }

  Files files() const {
    Files found;
    for (const auto &entry : std::filesystem::recursive_directory_iterator(file(""))) {
      const std::string name = entry.path().lexically_relative(file("")).string();
      if (entry.is_regular_file() && !name.starts_with(".git/"))
        found[name] = read(name);
    }
    return found;
  }

  /// The files after the plan, with all its doubts agreed to.
  Files after(const Plan &plan) const {
    REQUIRE(refusalOf(plan).empty());
    REQUIRE(llvm::toString(applyPlan(plan, root())).empty());
    return files();
  }

  std::string git(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(),
                     {"-c", "user.name=test", "-c", "user.email=test@example.org"});
    llvm::Expected<std::string> output = project::runGit(root(), arguments);
    if (!output)
      FAIL(llvm::toString(output.takeError()));
    return *output;
  }

  void commitAll() const {
    git({"init"});
    git({"add", "--force", "."});
    git({"commit", "-m", "Start"});
  }
};

} // namespace spelld::change
