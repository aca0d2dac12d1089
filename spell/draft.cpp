// A draft is cut into blocks of lines, each with a scan of its own and the lexer's state at its
// start. An edit scans its own block again. If that changes the lexer's state at the block's end,
// as an opened comment does, the next blocks are scanned too, until the state is the old one again.
//
// The judge's verdicts outlive the blocks. Each is kept until a count that it read has changed.
#include "spell/draft.h"

#include "spell/draft/count_changes.h"
#include "spell/ignore/directives.h"
#include "spell/judge/judge_scan.h"
#include "spell/judge/mistaken_names.h"
#include "spell/safety/escaped_suggestions.h"
#include "spell/scanner.h"
#include "support/assert.h"

#include <optional>
#include <unordered_set>
#include <utility>

namespace spelld::spell {
namespace {

/// Fewer lines make an edit cheaper, and more make the walk over all blocks cheaper.
constexpr uint32_t kLinesInBlock = 32;

/// A run of lines that is scanned as one. It ends between passages, so the lexer's state is all
/// that the next block needs. Its offsets count from its own start.
struct Block {
  LexerState state;
  ScannedFile scanned;
  ScanVerdicts verdicts;
  std::vector<uint32_t> directives;
};

} // namespace

class Draft::State {
public:
  State(std::string text, const Language &language, std::shared_ptr<const Options> options)
      : text(std::move(text)), lines(this->text), language(language) {
    setOptions(std::move(options));
  }

  void setOptions(std::shared_ptr<const Options> options) {
    options_ = std::move(options);
    verdicts_.emplace(options_->strict);
    changes_.noteEverythingChanged();
    rescan(0, blocks_.size());
  }

  void replace(uint32_t begin, uint32_t end, std::string_view replacement) {
    SPELLD_ASSERT(begin <= end && end <= text.size());
    // Whether a block may end depends on the line after it, so the line before the edit counts too.
    uint32_t lineStart = lines.lineStart(lines.lineAt(begin));
    size_t first = blockAt(lineStart - (lineStart > 0));
    size_t untouched = blockAt(end) + 1;
    text.replace(begin, end - begin, replacement);
    lines.update(text, begin, end, begin + replacement.size());
    for (size_t block = untouched; block < starts_.size(); ++block)
      starts_[block] += replacement.size() - (end - begin);
    rescan(first, untouched);
  }

  void setCountedSummary(std::string_view summary) {
    counted_ = {};
    counted_.add(summary);
    changes_.noteEverythingChanged();
  }

  std::vector<Finding> findings(const Vocabulary &project);

  LexerState stateBefore(uint32_t offset) const {
    size_t block = blockAt(offset);
    LexerState state = blocks_[block]->state;
    std::vector<Span> spans;
    for (uint32_t at = starts_[block]; at < offset; spans.clear())
      at = lexLine(language, text, at, state, spans).next;
    return state;
  }

  std::string text;
  LineTable lines;
  const Language &language;

private:
  size_t blockAt(uint32_t offset) const {
    return std::ranges::upper_bound(starts_, offset) - starts_.begin() - 1;
  }
  void rescan(size_t first, size_t untouched);
  std::unique_ptr<Block> adopt(const LexerState &state, std::string_view text, ScannedFile scanned);
  void discard(const Block &block);
  void forgetRemovedWords();

  std::shared_ptr<const Options> options_;
  /// There is always a block, at offset 0.
  std::vector<uint32_t> starts_;
  std::vector<std::unique_ptr<Block>> blocks_;

  /// The words of the text as it is now.
  Vocabulary own_;
  /// How many entries `own_` and `verdicts_` had when all of them were in use.
  std::optional<size_t> sizeWhenTidy_;
  /// The words of the text as the project counted them.
  Vocabulary counted_;
  uint64_t projectRevision_ = 0;
  int projectSizeClass_ = 0;
  /// Replaced when the options change.
  std::optional<VerdictCache> verdicts_;
  CountChanges changes_;
};

/// Scans from the start of block `first` until it meets a block, from `untouched` on, that starts
/// in the state that the lexer is now in.
void Draft::State::rescan(size_t first, size_t untouched) {
  const std::string_view text = this->text;
  uint32_t at = first == 0 ? 0 : starts_[first];
  LexerState state = first == 0 ? LexerState{} : blocks_[first]->state;
  std::vector<uint32_t> newStarts;
  std::vector<std::unique_ptr<Block>> newBlocks;
  size_t kept = untouched;
  bool agrees = false;
  do {
    uint32_t start = at;
    Scanner scanner(text.substr(start), language, options_.get(), state);
    for (uint32_t count = 1; at < text.size(); ++count) {
      at = start + scanner.scanLine(at - start);
      while (kept < starts_.size() && starts_[kept] < at)
        ++kept;
      bool meetsOldBlock =
          kept < starts_.size() && starts_[kept] == at && blocks_[kept]->state == scanner.state();
      // An old block may grow to twice the size before it is split, or edits would leave tiny
      // blocks.
      bool isFull = count >= (newBlocks.empty() ? 2 : 1) * kLinesInBlock;
      if ((meetsOldBlock || isFull) && scanner.isBetweenPassages(at - start)) {
        agrees = meetsOldBlock;
        break;
      }
    }
    newStarts.push_back(start);
    newBlocks.push_back(adopt(state, text.substr(start, at - start), scanner.finish()));
    state = scanner.state();
  } while (!agrees && at < text.size());
  if (!agrees)
    kept = blocks_.size();

  for (size_t block = first; block < kept; ++block)
    discard(*blocks_[block]);
  auto splice = [&](auto &all, auto &added) {
    all.insert(all.erase(all.begin() + first, all.begin() + kept),
               std::make_move_iterator(added.begin()), std::make_move_iterator(added.end()));
  };
  splice(starts_, newStarts);
  splice(blocks_, newBlocks);
  forgetRemovedWords();
}

std::unique_ptr<Block> Draft::State::adopt(const LexerState &state, std::string_view text,
                                           ScannedFile scanned) {
  auto block = std::make_unique<Block>(Block{state, std::move(scanned)});
  own_.add(block->scanned.summary);
  changes_.note(block->scanned.summary, 1);
  findDirectives(text, block->directives);
  return block;
}

void Draft::State::discard(const Block &block) {
  own_.remove(block.scanned.summary);
  changes_.note(block.scanned.summary, -1);
}

/// Each half-typed word leaves a verdict, and an entry in the vocabulary, that nothing uses.
void Draft::State::forgetRemovedWords() {
  constexpr size_t kSlack = 1000;
  if (sizeWhenTidy_ && own_.size() + verdicts_->size() > 2 * *sizeWhenTidy_ + kSlack) {
    own_ = {};
    std::unordered_set<std::string_view> used;
    for (const auto &block : blocks_) {
      own_.add(block->scanned.summary);
      used.insert(block->scanned.scan.words.begin(), block->scanned.scan.words.end());
    }
    verdicts_->removeIf(
        [&](const std::string &word, const Verdict &) { return !used.contains(word); });
    sizeWhenTidy_.reset();
  }
  if (!sizeWhenTidy_)
    sizeWhenTidy_ = own_.size() + verdicts_->size();
}

std::vector<Finding> Draft::State::findings(const Vocabulary &project) {
  const ProjectView view{project, &own_, &counted_};
  if (std::exchange(projectRevision_, project.revision()) != project.revision())
    changes_.noteEverythingChanged();
  if (std::exchange(projectSizeClass_, view.sizeClass()) != view.sizeClass())
    changes_.noteEverythingChanged();
  changes_.refresh(*verdicts_, view);

  LanguageTally tally;
  for (const auto &block : blocks_)
    tally.add(block->scanned.scan.language);
  std::vector<Finding> findings;
  std::vector<uint32_t> directives;
  for (size_t index = 0; index < blocks_.size(); ++index) {
    Block &block = *blocks_[index];
    const Scan &scan = block.scanned.scan;
    for (uint32_t directive : block.directives)
      directives.push_back(starts_[index] + directive);
    // With a verdict on each word, most blocks can be passed over at a glance after the next edit.
    for (size_t word = block.verdicts.size(); word < scan.words.size(); ++word)
      block.verdicts.push_back(&verdicts_->verdictOn(scan.words[word], view));
    const size_t first = findings.size();
    judgeScan(scan, tally, *options_, view, *verdicts_, block.verdicts, findings);
    for (Finding &finding : std::span(findings).subspan(first))
      finding.moveBy(starts_[index]);
  }
  std::ranges::stable_sort(findings, {}, &Finding::begin);
  settleCandidates(text, findings);
  applyDirectives(text, directives, findings);
  options_->patterns.apply(text, findings);
  escapeSuggestions(findings, text, language, [&](uint32_t offset) {
    const uint32_t begin = lines.lineStart(lines.lineAt(offset));
    return LineState{begin, stateBefore(begin)};
  });
  return findings;
}

Draft::Draft(std::string text, const Language &language, std::shared_ptr<const Options> options)
    : state_(std::make_unique<State>(std::move(text), language, std::move(options))) {}
Draft::Draft(Draft &&) noexcept = default;
Draft &Draft::operator=(Draft &&) noexcept = default;
Draft::~Draft() = default;

void Draft::replace(uint32_t begin, uint32_t end, std::string_view replacement) {
  state_->replace(begin, end, replacement);
}
void Draft::setOptions(std::shared_ptr<const Options> options) {
  state_->setOptions(std::move(options));
}
void Draft::setCountedSummary(std::string_view summary) { state_->setCountedSummary(summary); }
std::vector<Finding> Draft::findings(const Vocabulary &project) {
  return state_->findings(project);
}

const std::string &Draft::text() const { return state_->text; }
const Language &Draft::language() const { return state_->language; }
const LineTable &Draft::lines() const { return state_->lines; }
LexerState Draft::stateBefore(uint32_t line) const {
  return state_->stateBefore(lines().lineStart(line));
}

} // namespace spelld::spell
