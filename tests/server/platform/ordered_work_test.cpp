#include "server/platform/ordered_work.h"
#include "tests/support/catch.h"

#include <atomic>
#include <random>

namespace spelld::platform {
namespace {

struct Task {
  int number;
  int pauses = 0;
  int timesDone = 0;
};

TEST_CASE("tasks come back done and in order, however long each takes") {
  unsigned seed = GENERATE(1U, 2U);
  std::mt19937 random(seed);
  OrderedWork<Task> work([](Task &task) {
    for (int pause = 0; pause < task.pauses; ++pause)
      std::this_thread::yield();
    ++task.timesDone;
  });
  constexpr int kTasks = 500;
  for (int added = 0, taken = 0; taken < kTasks;) {
    for (size_t more = random() % 8; more > 0 && added < kTasks; --more)
      work.add({added++, static_cast<int>(random() % 4)});
    for (size_t more = random() % 8; more > 0 && taken < added; --more) {
      const Task task = work.take();
      REQUIRE(task.number == taken++);
      REQUIRE(task.timesDone == 1);
    }
  }
}

TEST_CASE("no task is still running once the work is dropped") {
  std::atomic<int> started = 0, finished = 0;
  {
    OrderedWork<Task> work([&](Task &) {
      ++started;
      std::this_thread::yield();
      ++finished;
    });
    for (int number = 0; number < 100; ++number)
      work.add({number});
    CHECK(work.take().number == 0);
  }
  CHECK(started == finished);
}

} // namespace
} // namespace spelld::platform
