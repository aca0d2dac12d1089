// Plain values as bytes and back, in this machine's byte order, for caches. Whoever stores the
// bytes guards them against damage; reading only makes sure to stay within them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace spelld {

template <typename Value>
concept PlainValue = std::is_trivially_copyable_v<Value> && !std::is_pointer_v<Value> &&
                     !std::is_convertible_v<Value, std::string_view>;

struct ByteWriter {
  std::string bytes;

  template <typename... Values> void write(const Values &...values) { (put(values), ...); }

private:
  void put(const PlainValue auto &value) {
    bytes.append(reinterpret_cast<const char *>(&value), sizeof value);
  }
  void put(std::string_view text) {
    put(static_cast<uint32_t>(text.size()));
    bytes += text;
  }
  template <typename Item> void put(const std::vector<Item> &items) {
    put(static_cast<uint32_t>(items.size()));
    if constexpr (PlainValue<Item>)
      bytes.append(reinterpret_cast<const char *>(items.data()), items.size() * sizeof(Item));
    else
      for (const Item &item : items)
        put(item);
  }
};

struct ByteReader {
  /// What is left to read.
  std::string_view bytes;

  /// Returns false if the bytes end too soon. A `string_view` points into them.
  template <typename... Values> bool read(Values &...values) { return (take(values) && ...); }

private:
  bool takeBytes(void *target, size_t size) {
    if (size > bytes.size())
      return false;
    bytes.remove_prefix(bytes.copy(static_cast<char *>(target), size));
    return true;
  }
  bool takeSize(uint32_t &size) { return take(size) && size <= bytes.size(); }

  bool take(PlainValue auto &value) { return takeBytes(&value, sizeof value); }
  bool take(std::string_view &text) {
    uint32_t size = 0;
    if (!takeSize(size))
      return false;
    text = bytes.substr(0, size);
    bytes.remove_prefix(size);
    return true;
  }
  bool take(std::string &text) {
    std::string_view view;
    if (!take(view))
      return false;
    text = view;
    return true;
  }
  template <typename Item> bool take(std::vector<Item> &items) {
    uint32_t size = 0;
    if (!takeSize(size))
      return false;
    items.resize(size);
    if constexpr (PlainValue<Item>) {
      return takeBytes(items.data(), size * sizeof(Item));
    } else {
      for (Item &item : items)
        if (!take(item))
          return false;
      return true;
    }
  }
};

} // namespace spelld
