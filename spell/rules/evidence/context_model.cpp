#include "spell/rules/evidence/context_model.h"

#include "spell/lexicon/grammar_table.h"
#include "spell/rules/evidence/marks.h"

#include <numeric>

namespace spelld::spell {
namespace {

const ModelRow &modelRow(size_t row) { return grammarSection<ModelRow>(grammarHeader().rows)[row]; }

/// The model's rows for one side of a place, nearest first.
class Side {
public:
  bool isFull() const { return size_ == kReach; }
  void add(Mark mark) { addRow(static_cast<uint16_t>(mark)); }

  void add(std::string_view text, const Token &token) {
    if (Mark mark = standInFor(text, token); mark != Mark::None)
      add(mark);
    else if (uint16_t row = grammarOf(token.id).row)
      addRow(row);
    else
      add(standInForRare(token.textIn(text)));
  }

  /// `Mark::Edge` past the end of the passage.
  uint16_t operator[](size_t distance) const { return rows_[distance]; }

private:
  void addRow(uint16_t row) {
    __builtin_prefetch(&modelRow(row));
    if (!isFull())
      rows_[size_++] = row;
  }

  std::array<uint16_t, kReach> rows_{};
  size_t size_ = 0;
};

Side sideBefore(const Cursor &cursor) {
  Side side;
  for (size_t index = cursor.index; !side.isFull(); --index) {
    if (continuesName(cursor.passage, index))
      continue;
    Marks marks = marksBefore(cursor.text, cursor.passage, index);
    for (const Mark *mark = marks.end(); mark != marks.begin();)
      side.add(*--mark);
    if (index == 0)
      break;
    side.add(cursor.text, cursor.passage[index - 1]);
  }
  return side;
}

Side sideAfter(const Cursor &cursor, size_t width) {
  Side side;
  for (size_t index = cursor.index + width; !side.isFull(); ++index) {
    bool atEnd = index == cursor.passage.size();
    if (!atEnd && continuesName(cursor.passage, index))
      continue;
    for (Mark mark : marksBefore(cursor.text, cursor.passage, index))
      side.add(mark);
    if (atEnd)
      break;
    side.add(cursor.text, cursor.passage[index]);
  }
  return side;
}

/// Starts to fetch the weights of a later unit. The model runs too seldom to stay in the
/// processor's cache, and the processor stops reading ahead at the end of each page.
void prefetchLater(const HiddenUnit &unit) {
  constexpr size_t kUnitsAhead = 6, kCacheLine = 64;
  const HiddenUnit *later = &grammarHeader().units.back();
  if (later - &unit > std::ptrdiff_t{kUnitsAhead})
    later = &unit + kUnitsAhead;
#pragma GCC unroll 16
  for (size_t offset = 0; offset < sizeof unit; offset += kCacheLine)
    __builtin_prefetch(reinterpret_cast<const char *>(later) + offset);
}

/// Nearly all of the model's time goes here.
int weightedSum(const HiddenUnit &unit, const std::array<int16_t, kInputSize> &input) {
#ifdef __SSE2__
  using Shorts [[gnu::vector_size(16), gnu::aligned(2), gnu::may_alias]] = int16_t;
  using Sums [[gnu::vector_size(16)]] = int32_t;
  Sums sums{};
#pragma GCC unroll 32
  for (size_t i = 0; i < kInputSize; i += sizeof(Shorts) / sizeof(int16_t))
    sums += __builtin_ia32_pmaddwd128(*reinterpret_cast<const Shorts *>(&input[i]),
                                      *reinterpret_cast<const Shorts *>(&unit.input[i]));
  return sums[0] + sums[1] + sums[2] + sums[3];
#else
  return std::inner_product(input.begin(), input.end(), unit.input.begin(), 0);
#endif
}

} // namespace

// The sums are of whole numbers, which is fast and gives the same result on every machine.
ContextPrediction::ContextPrediction(const Cursor &cursor, size_t width) {
  Side before = sideBefore(cursor);
  Side after = sideAfter(cursor, width);
  std::array<int16_t, kInputSize> input;
  for (size_t place = 0; place < 2 * kReach; ++place) {
    uint16_t row = place < kReach ? before[kReach - 1 - place] : after[place - kReach];
    knownNeighbours_ += row >= kMarkNames.size() ? 1 : 0;
    std::ranges::copy(modelRow(row).asNeighbour, &input[place * kVectorSize]);
  }
  std::array<float, kVectorSize> expected{};
  for (const HiddenUnit &unit : grammarHeader().units) {
    prefetchLater(unit);
    int sum = weightedSum(unit, input);
    if (sum <= 0)
      continue;
    float level = static_cast<float>(sum) / (kVectorSteps * kLayerSteps * kLayerSteps);
    for (size_t i = 0; i < kVectorSize; ++i)
      expected[i] += level * unit.output[i];
  }
  expected_ = expected;
  expected_.back() = 1; // This makes the last number of each word's vector a bias.
}

float ContextPrediction::fitOf(WordId id) const {
  const auto &own = modelRow(grammarOf(id).row).own;
  return std::inner_product(own.begin(), own.end(), expected_.begin(), 0.0F) / kVectorSteps;
}

} // namespace spelld::spell
