#include "server/platform/child_process.h"
#include "server/platform/connection.h"
#include "server/platform/environment.h"
#include "server/platform/this_process.h"
#include "tests/support/catch.h"
#include "tests/support/environment.h"

#include <random>

namespace spelld::platform {
namespace {

const AbsolutePath kChild = programBesideThis("test_child");

/// More than a pipe holds, and with every byte that a text mode would change.
const std::string kLongText = [] {
  std::string text;
  while (text.size() < size_t{1} << 20)
    text.append("a\r\nb\n\x1A\xFF").push_back('\0');
  return text;
}();

TEST_CASE("A program gets its arguments as they are, and its input while it writes") {
  const auto output = runProgram(kChild, {"copy", "$HOME *", "", "%PATH%", "żółć😀"}, kLongText);
  CHECK((output->standardOutput == kLongText));
  CHECK(output->standardError == "<$HOME *><><%PATH%><żółć😀>");
  CHECK(output->exitStatus == 3);
}

TEST_CASE("No mixture of quotation marks, backslashes and spaces changes an argument") {
  std::mt19937 random(GENERATE(1U));
  constexpr std::string_view kCharacters = "a \t\n\"\\\\'^&*";
  std::vector<std::string> arguments = {"copy"};
  std::string expected;
  for (int round = 0; round < 500; ++round) {
    std::string &argument = arguments.emplace_back(random() % 7, ' ');
    for (char &character : argument)
      character = kCharacters[random() % kCharacters.size()];
    expected += "<" + argument + ">";
  }
  CHECK(runProgram(kChild, arguments)->standardError == expected);
}

TEST_CASE("A program may leave its input unread") {
  setUpProcess();
  CHECK(runProgram(kChild, {"nothing"}, kLongText)->exitStatus == 0);
}

TEST_CASE("Standard input is read whole, up to a limit") {
  setUpProcess();
  CHECK((runProgram(kChild, {"read", "2000000"}, kLongText)->standardOutput == kLongText));
  CHECK(runProgram(kChild, {"read", "1000"}, kLongText)->standardOutput == "too large");
}

TEST_CASE("A program is found on PATH or by its path, and a missing one is an error") {
  const std::string earlier = environmentVariable("PATH");
  setVariable("PATH", std::string("missing") + (kIsWindows ? ";" : ":") + kChild.parent().string());
  CHECK(findPrograms("test_child") == std::vector{kChild});
  CHECK(findPrograms("no such program").empty());
  setVariable("PATH", earlier);
  CHECK(findPrograms(kChild.string()) == std::vector{kChild});
  CHECK(runProgram(kChild.parent() / "no such program", {}).error() ==
        std::errc::no_such_file_or_directory);
}

TEST_CASE("A process that is replaced hands on its streams, its arguments and its exit status") {
  const auto output = runProgram(kChild, {"become", "copy", "a \"b\""}, "text");
  CHECK(output->standardOutput == "text");
  CHECK(output->standardError == "<a \"b\">");
  CHECK(output->exitStatus == 3);
}

TEST_CASE("A connection carries bytes to a server and back, and none that it prints") {
  EventLoop loop;
  Result<ChildProcess> child =
      ChildProcess::start(kChild, {"serve", std::to_string(kLongText.size() + 4)});
  std::string received;
  Connection connection(loop, child->takePipes(),
                        {.received = [&](std::string_view bytes) { received += bytes; },
                         .ended = [&] { loop.stop(); }});
  connection.write("head", kLongText, [](bool succeeded) { CHECK(succeeded); });
  loop.run();
  CHECK((received == "head" + kLongText));
}

TEST_CASE("A child ends with its object, and a connection may be destroyed by its handler") {
  EventLoop loop;
  std::optional<ChildProcess> child(std::move(*ChildProcess::start(kChild, {"wait"})));
  std::optional<Connection> connection;
  const auto end = [&] {
    connection.reset();
    loop.stop();
  };
  connection.emplace(loop, child->takePipes(),
                     Connection::Handlers{.received = [&](auto) { child.reset(); }, .ended = end});
  loop.after(std::chrono::minutes(1), [&] { loop.stop(); });
  loop.run();
  CHECK_FALSE(connection);
}

#if defined(__linux__) || defined(_WIN32)
TEST_CASE("A child ends with a parent that crashes") {
  // The grandchild shares this standard error, so the call returns only when that has ended.
  CHECK(runProgram(kChild, {"crash-as-parent"})->standardError.empty());
}
#endif

} // namespace
} // namespace spelld::platform
