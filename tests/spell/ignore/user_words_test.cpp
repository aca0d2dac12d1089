#include "spell/lexicon/user_words.h"

#include "tests/support/catch.h"

namespace spelld::spell {
namespace {

bool accepts(std::string_view entry, std::string_view word, std::string_view name = {}) {
  UserWords words;
  words.accept(entry);
  return words.accepts(word, name.empty() ? word : name);
}

TEST_CASE("An entry accepts any case, its plural and its possessive") {
  for (std::string_view word : {"frob", "FROB", "Frobs", "frob's", "Frob’s", "frob\\'s", "frobs'"})
    CHECK(accepts("Frob", word));
  CHECK(accepts("frobix", "frobixes"));
  CHECK(accepts("frobity", "frobities"));
  for (std::string_view word : {"frobes", "frobed", "fro", "frobss", "s", ""})
    CHECK_FALSE(accepts("frob", word));
}

TEST_CASE("Accents match in either normalization, but are not dropped") {
  CHECK(accepts("caf\u00e9", "CAFE\u0301S"));
  CHECK(accepts("cafe\u0301", "Caf\u00e9"));
  CHECK_FALSE(accepts("caf\u00e9", "cafe"));
}

TEST_CASE("An entry may be a name, or a run of its parts") {
  CHECK(accepts("max_lenght", "LENGHT", "MAX_LENGHT"));
  CHECK(accepts("libFoo", "Foo", "initLibFooNow"));
  CHECK(accepts("x11wrod", "wrod", "open_x11wrod"));
  CHECK_FALSE(accepts("libFoo", "Foo", "glibFoo"));
  CHECK_FALSE(accepts("max", "Lenght", "maxLenght"));
  CHECK(accepts("wrod-teh", "teh"));
}

TEST_CASE("Exact entries keep their case") {
  UserWords words;
  words.acceptExactly("Teh");
  words.forbid({.text = "OldName", .replacements = {"NewName"}, .matchesCase = true});
  CHECK(words.accepts("Teh", "Teh"));
  CHECK_FALSE(words.accepts("teh", "teh"));
  CHECK(words.forbidden("OldName") != nullptr);
  CHECK(words.forbidden("oldName") == nullptr);
}

TEST_CASE("The later of accepting and forbidding wins") {
  UserWords words;
  words.accept("slave");
  CHECK_FALSE(words.forbidsAny());
  words.forbid({"Slave", {"replica"}});
  CHECK_FALSE(words.accepts("slave", "slave"));
  REQUIRE(words.forbidden("SLAVE's") != nullptr);
  CHECK(words.forbidden("SLAVE's")->replacements == std::vector<std::string>{"replica's"});
  words.accept("slave");
  CHECK(words.accepts("slave", "slave"));
  CHECK(words.forbidden("slave") == nullptr);
}

TEST_CASE("Appended words are shared, and the later entry still wins") {
  UserWords root;
  root.accept("frob");
  root.acceptExactly("Nd");
  root.forbid({"colr", {"color"}});
  root.forbid({"add", {}});
  UserWords folder;
  folder.append(root);
  CHECK(folder.forbidden("colr") == root.forbidden("colr"));

  folder.accept("colr");
  folder.accept("add-on");
  folder.forbid({"frob", {}});
  folder.forbid({.text = "Nd", .replacements = {}, .matchesCase = true});
  CHECK((folder.accepts("colr's", "colr's") && !folder.forbidden("colr's")));
  CHECK((folder.forbidden("add") && folder.forbidden("frob") && folder.forbidden("Nd")));
  CHECK((!folder.accepts("frob", "frob") && !folder.accepts("Nd", "Nd")));
  CHECK((root.accepts("frob", "frob") && root.accepts("Nd", "Nd") && root.forbidden("colr")));
}

} // namespace
} // namespace spelld::spell
