#include "server/change/plan.h"

#include <algorithm>
#include <iterator>

namespace spelld::change {

void Doubt::add(Example example) {
  if (++count <= kMaxExamples)
    examples.push_back(std::move(example));
}

std::vector<std::string> Doubt::describe() const {
  std::vector<std::string> lines = {summary + "."};
  for (const Example &example : examples) {
    std::string &line = lines.emplace_back("  " + example.file);
    if (example.line > 0)
      line += ":" + std::to_string(example.line);
    if (!example.text.empty())
      line += ": " + example.text;
  }
  if (count > examples.size())
    lines.push_back("  and " + std::to_string(count - examples.size()) + " more");
  return lines;
}

Plan Plan::refused(std::string reason, bool concernsNewName) {
  Plan plan;
  plan.refusal = Refusal{std::move(reason), concernsNewName};
  return plan;
}

bool Plan::has(Doubt::Kind kind) const {
  return std::ranges::find(doubts, kind, &Doubt::kind) != doubts.end();
}

std::vector<std::string> Plan::describeDoubts() const {
  std::vector<std::string> lines;
  for (const Doubt &doubt : doubts)
    std::ranges::move(doubt.describe(), std::back_inserter(lines));
  return lines;
}

AbsolutePath pathAfter(const std::vector<Move> &moves, AbsolutePath path) {
  for (const Move &move : moves)
    if (path.isWithin(move.from))
      path = move.to.resolve(path.relativeTo(move.from));
  return path;
}

AbsolutePath stopoverFor(const Move &move) {
  return move.to.parent() / (std::string(move.to.fileName()) + ".spelld-renaming");
}

} // namespace spelld::change
