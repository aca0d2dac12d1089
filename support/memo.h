#pragma once

#include <mutex>
#include <string>
#include <unordered_map>

namespace spelld {

/// Remembers a value for each string. A value keeps its address until it is removed.
template <typename Value> class Memo {
public:
  /// Thread-safe, unlike the other members. Two threads may compute the same value, so that neither
  /// has to wait for the other.
  template <typename Compute> const Value &get(const std::string &key, Compute compute) {
    std::unique_lock lock(mutex_);
    if (const auto known = values_.find(key); known != values_.end())
      return known->second;
    lock.unlock();
    Value value = compute();
    lock.lock();
    return values_.try_emplace(key, std::move(value)).first->second;
  }

  template <typename Visit> void forEach(Visit visit) {
    for (auto &[key, value] : values_)
      visit(key, value);
  }

  template <typename Test> void removeIf(Test test) {
    std::erase_if(values_, [&](const auto &entry) { return test(entry.first, entry.second); });
  }

  size_t size() const { return values_.size(); }

private:
  std::mutex mutex_;
  std::unordered_map<std::string, Value> values_;
};

} // namespace spelld
