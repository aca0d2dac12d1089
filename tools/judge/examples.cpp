#include "tools/judge/examples.h"

#include "server/config/roles.h"
#include "server/project/skipped_content.h"
#include "server/project/skipped_names.h"
#include "spell/judge/findings.h"
#include "spell/scanner.h"
#include "tools/tables/data_file.h"

#include <filesystem>
#include <map>
#include <set>
#include <sstream>
#include <utility>

namespace spelld::fitting {
namespace {

using namespace spell;
namespace fs = std::filesystem;

struct Tree {
  std::string name;
  size_t index;
  std::map<std::string, tables::Row> labels;
  std::vector<ScannedFile> files;
  std::vector<ScannedFile> snippets;
};

std::vector<ScannedFile> scanInParts(const std::string &text, const Language &language,
                                     size_t linesInPart) {
  static const Options kDefaults;
  std::vector<ScannedFile> parts;
  LexerState state;
  for (uint32_t at = 0; at < text.size();) {
    Scanner scanner(text, language, &kDefaults, state);
    for (size_t line = 0;
         at < text.size() && (line < linesInPart || !scanner.isBetweenPassages(at)); ++line)
      at = scanner.scanLine(at);
    state = scanner.state();
    std::ranges::sort(parts.emplace_back(scanner.finish()).scan.occurrences, {},
                      &Occurrence::begin);
  }
  return parts;
}

/// The files whose every word spelld would judge, and so the labels cover.
std::set<fs::path> pathsToRead(const fs::path &root) {
  std::set<fs::path> paths;
  for (fs::recursive_directory_iterator entry(root), end; entry != end; ++entry) {
    const auto path = platform::AbsolutePath::parse(fs::absolute(entry->path()).string())
                          .value_or(platform::AbsolutePath());
    const auto role = config::roleFromPath(entry->path().lexically_relative(root).string());
    if (project::reasonToSkipName(path, entry->is_directory()))
      entry.disable_recursion_pending();
    else if (entry->is_regular_file() && (!role || role->role != config::Role::Data))
      paths.insert(entry->path());
  }
  return paths;
}

Tree readTree(const fs::path &labels, const fs::path &trees, size_t index) {
  constexpr size_t kLinesInSnippet = 3;
  Tree tree{labels.stem().string(), index};
  for (const tables::Row &row : tables::readRows(labels))
    tree.labels[row.at(0)] = row;
  for (const fs::path &path : pathsToRead(trees / tree.name)) {
    std::string text = (std::ostringstream() << std::ifstream(path).rdbuf()).str();
    if (project::reasonToSkipContent(fs::absolute(path).string(), text))
      continue;
    const Language &language = languageOf(path.string(), text);
    std::ranges::move(scanInParts(text, language, SIZE_MAX), std::back_inserter(tree.files));
    for (ScannedFile &snippet : scanInParts(text, language, kLinesInSnippet))
      if (!snippet.scan.occurrences.empty())
        tree.snippets.push_back(std::move(snippet));
  }
  return tree;
}

class Collector {
public:
  explicit Collector(std::vector<Example> &examples) : examples_(examples) {}

  /// Adds the words of `scan` that this collector has not met yet.
  void add(const Tree &tree, Scale scale, const Scan &scan, const Vocabulary &vocabulary) {
    ProjectView project{vocabulary};
    for (const Occurrence &occurrence : scan.occurrences) {
      const std::string &word = scan.words[occurrence.word];
      if (occurrence.foreign || isExternalName(occurrence, project) || !met_.insert(word).second)
        continue;
      auto label = tree.labels.find(word);
      bool isTypo = label != tree.labels.end() && label->second.at(1) == "typo";
      if (label != tree.labels.end() && !isTypo)
        continue;
      WordAnalysis analysis(word);
      Example example{tree.name, tree.index,           scale,     isTypo, {},
                      word,      analysis.corrections, occurrence};
      if (isTypo)
        example.fixes = tables::splitAt(label->second.at(2), '|');
      addProjectEvidence(word, project, example.corrections);
      example.features = evidenceOf(analysis, project);
      if (!example.corrections.empty())
        examples_.push_back(std::move(example));
    }
  }

  void addEachAlone(const Tree &tree, Scale scale, const std::vector<ScannedFile> &parts) {
    for (const ScannedFile &part : parts) {
      Vocabulary vocabulary;
      vocabulary.add(part.summary);
      add(tree, scale, part.scan, vocabulary);
    }
  }

  void addTogether(std::span<const Tree> trees, Scale scale) {
    Vocabulary vocabulary;
    for (const Tree &tree : trees)
      for (const ScannedFile &file : tree.files)
        vocabulary.add(file.summary);
    for (const Tree &tree : trees)
      for (const ScannedFile &file : tree.files)
        add(tree, scale, file.scan, vocabulary);
  }

private:
  std::vector<Example> &examples_;
  std::set<std::string> met_;
};

} // namespace

Examples readExamples(const std::string &labels, const std::string &trees) {
  Examples examples;
  std::vector<Tree> all;
  for (const fs::path &path : std::set<fs::path>(fs::directory_iterator(labels), {})) {
    Tree &tree = all.emplace_back(readTree(path, trees, all.size()));
    for (const auto &[word, row] : tree.labels)
      examples.typosInTrees += row.at(1) == "typo";
    Collector(examples.all).addEachAlone(tree, Scale::Snippet, std::exchange(tree.snippets, {}));
    Collector(examples.all).addEachAlone(tree, Scale::File, tree.files);
    Collector(examples.all).addTogether({&tree, 1}, Scale::Tree);
  }
  Collector(examples.all).addTogether(all, Scale::ManyTrees);
  return examples;
}

} // namespace spelld::fitting
