#pragma once

#include "support/assert.h"

#include <concepts>
#include <memory>
#include <utility>

namespace spelld::platform {

/// Like `std::function<void()>`, but it can hold a function that cannot be copied.
class Task {
public:
  Task() = default;
  Task(std::nullptr_t) {}
  template <typename Function>
    requires(!std::same_as<Function, Task> && std::invocable<Function &>)
  Task(Function function) : held_(std::make_unique<Holder<Function>>(std::move(function))) {}

  explicit operator bool() const { return held_ != nullptr; }
  void operator()() {
    SPELLD_ASSERT(held_ != nullptr);
    held_->call();
  }

private:
  struct Callable {
    virtual ~Callable() = default;
    virtual void call() = 0;
  };
  template <typename Function> struct Holder final : Callable {
    explicit Holder(Function &&held) : function(std::move(held)) {}
    void call() override { function(); }
    Function function;
  };

  std::unique_ptr<Callable> held_;
};

} // namespace spelld::platform
