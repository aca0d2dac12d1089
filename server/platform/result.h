#pragma once

#include "support/assert.h"

#include <optional>
#include <system_error>
#include <utility>

namespace spelld::platform {

/// A value, or the reason why there is none. An error names its cause but not the path. A call
/// that has no value to give returns a plain `std::error_code`.
template <typename Value> class [[nodiscard]] Result {
public:
  Result(Value &&value) : value_(std::move(value)) {}
  Result(const Value &value) : value_(value) {}
  Result(std::error_code error) : error_(error) { SPELLD_ASSERT(error); }

  explicit operator bool() const { return value_.has_value(); }
  std::error_code error() const { return error_; }

  Value &operator*() { return *operator->(); }
  const Value &operator*() const { return *operator->(); }
  Value *operator->() {
    SPELLD_ASSERT(value_.has_value());
    return &*value_;
  }
  const Value *operator->() const {
    SPELLD_ASSERT(value_.has_value());
    return &*value_;
  }
  Value valueOr(Value fallback) && { return std::move(value_).value_or(std::move(fallback)); }

private:
  std::optional<Value> value_;
  std::error_code error_;
};

} // namespace spelld::platform
