#include "server/platform/ordered_work.h"
#include "tests/support/catch.h"

#include <atomic>
#include <random>
#include <thread>
#include <vector>

namespace spelld::platform {
namespace {

struct Item {
  int number;
  int pauses = 0;
  int timesDone = 0;
};

TEST_CASE("items come back done and in order, however long each takes") {
  unsigned seed = GENERATE(1U, 2U);
  std::mt19937 random(seed);
  OrderedWork<Item> work([](Item &item) {
    for (int pause = 0; pause < item.pauses; ++pause)
      std::this_thread::yield();
    ++item.timesDone;
  });
  constexpr int kItems = 500;
  for (int added = 0, taken = 0; taken < kItems;) {
    for (size_t more = random() % 8; more > 0 && added < kItems; --more)
      work.add({added++, static_cast<int>(random() % 4)});
    for (size_t more = random() % 8; more > 0 && taken < added; --more) {
      const Item item = work.take();
      REQUIRE(item.number == taken++);
      REQUIRE(item.timesDone == 1);
    }
  }
}

TEST_CASE("no item is still running once the work is dropped") {
  std::atomic<int> started = 0, finished = 0;
  {
    OrderedWork<Item> work([&](Item &) {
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

TEST_CASE("each index is worked on once, and no worker is used by two threads at a time") {
  const size_t count = GENERATE(0, 1, 2, 1000);
  std::vector<int> timesDone(count);
  std::vector<std::atomic<int>> users(workerCount());
  std::atomic<bool> wasShared = false;
  forEachInParallel(count, [&](size_t index, unsigned worker) {
    if (++users.at(worker) > 1)
      wasShared = true;
    ++timesDone[index];
    --users[worker];
  });
  CHECK(timesDone == std::vector<int>(count, 1));
  CHECK_FALSE(wasShared);
}

} // namespace
} // namespace spelld::platform
