#pragma once

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSet.h>

#include <bitset>

namespace spelld::project {

/// Names in lower case, written with a space between them.
class NameSet {
public:
  explicit NameSet(llvm::StringRef names) {
    for (const llvm::StringRef name : llvm::split(names, ' ')) {
      names_.insert(name);
      sketches_.set(sketchOf(name));
    }
  }
  bool contains(llvm::StringRef name) const {
    return !name.empty() && sketches_[sketchOf(name)] && names_.contains(name);
  }

private:
  static constexpr size_t kSketches = 4096;
  /// A quick hash of a name's length and its first and last bytes. It rules out nearly every name.
  static size_t sketchOf(llvm::StringRef name) {
    return ((name.size() * 31 + uint8_t(name.front())) * 31 + uint8_t(name.back())) % kSketches;
  }

  std::bitset<kSketches> sketches_;
  llvm::StringSet<> names_;
};

} // namespace spelld::project
