#pragma once

#include <llvm/ADT/StringRef.h>
#include <llvm/Support/xxhash.h>

#include <cstdint>
#include <string_view>

namespace spelld::config {

/// A hash of a series of texts and numbers, which is the same in every run.
struct Digest {
  uint64_t value = 0;

  void add(uint64_t number) {
    const uint64_t both[] = {value, number};
    value = llvm::xxh3_64bits(llvm::StringRef(reinterpret_cast<const char *>(both), sizeof both));
  }
  void add(std::string_view text) { add(llvm::xxh3_64bits(llvm::StringRef(text))); }
};

} // namespace spelld::config
