#include "spell/lexicon/word_pairs.h"
#include "spell/lexicon/word_table.h"
#include "tests/spell/checker/check_spelling.h"

#include <random>

namespace spelld::spell {
namespace {

std::string withLineEnds(std::string_view text, std::string_view lineEnd) {
  std::string changed;
  for (const char &byte : text)
    changed += byte == '\n' ? lineEnd : std::string_view(&byte, 1);
  return changed;
}

std::vector<Finding> findingsIn(std::string_view path, std::string_view text,
                                const Options &options = {}) {
  return checkText(text, languageOf(path, text), options);
}

/// Checks each marked text with both line ends, and that `rule` made all its findings.
void checkRule(std::string_view rule, std::string_view path,
               std::initializer_list<const char *> texts) {
  for (const char *marked : texts) {
    checkSpelling(path, marked);
    checkSpelling(path, withLineEnds(marked, "\r\n"));
    for (const Finding &finding : findingsIn(path, withoutMarks(marked)))
      CHECK(nameOf(finding.rule) == rule);
  }
}

void checkQuiet(std::string_view path, std::initializer_list<const char *> texts) {
  for (const char *text : texts)
    checkSpelling(path, text);
}

bool isFixedUnseen(std::string_view path, std::string_view text) {
  std::vector<Finding> findings = findingsIn(path, text);
  REQUIRE(findings.size() == 1);
  return findings[0].hasSafeFix();
}

TEST_CASE("a doubled word or two articles") {
  checkRule("repeated-word", "a.cpp",
            {
                "// Copies {{the the|the}} name into the record.\n",
                "// {{The the|The}} queue is drained before we return.\n",
                "// This is the number {{of of|of}} pages in use.\n",
                "// Make sure {{that that|that}} the file is closed.\n",
                "// After that {{you  you|you}} can read the result.\n",
                "// Older entries {{are are|are}} dropped when the cache is full.\n",
                "// The parser keeps {{a an|an}} index of all the names.\n",
                "// Hands back {{a the|the}} first element of the range.\n",
                "// We wake the thread that owns the\n// {{the |}}socket and wait for it.\n",
                "/* Frees all of the\n * {{the |}}memory in the pool. */\n",
                "auto message = \"could not open {{the the|the}} file for reading\";\n",
            });
  checkRule("repeated-word", "a.md", {"Run this from the root of\n{{of |}}the project.\n"});
}

TEST_CASE("repeats that are meant") {
  checkQuiet("a.cpp", {
                          "// The counter is stored in a long long on this target.\n",
                          "// Pages are swapped in in order of their age.\n",
                          "// Does an a lookup, and is much much faster.\n",
                          "// We know that that branch is never taken.\n",
                          "// It is found in the list, the list being sorted.\n",
                          "// Both the a and b inputs must be positive.\n",
                          "// kind    of    of    the\n",
                          "// Matches the the the pattern three times.\n",
                          "// The end is marked by the\n\n// the next block starts here.\n",
                          "// int total = count count;\n",
                          "// Splits the text one two two three into its words.\n",
                          "// Things that we wait on\n//  * on failure, the lock of the table\n",
                      });
  checkQuiet("a.md", {"Set the level to `2` to see all of the messages.\n",
                      "```\ncopy the the file to the disk\n```\n"});
}

TEST_CASE("bytes and idioms are not doubled words") {
  checkQuiet("a.txt", {"The header is 3f 5f 64 be be 2a 99 e2 in the file.\n",
                       "We retry until the count shows when is enough enough for the caller.\n"});
}

TEST_CASE("a letter that ends a longer name is no article") {
  checkQuiet("a.md", {"The exporter supports the PDF/A output profile.\n",
                      "Pass the option -c:a aac to the encoder.\n"});
}

TEST_CASE("filler text has no grammar") {
  checkQuiet("a.md", {"Morbi tellus ligula, dictum a egestas vel, posuere quis nibh.\n",
                      "Etiam vitae ultricies. In in nunc velit, quis gravida metus.\n"});
}

TEST_CASE("an article goes by sound") {
  checkRule("article", "a.cpp",
            {
                "// Makes {{a|an}} empty list.\n",
                "// Makes {{an|a}} sorted list.\n",
                "// {{A|An}} iterator over the keys.\n",
                "// The lease lasts for {{a|an}} hour at most.\n",
                "// Each node gets {{an|a}} unique name.\n",
                "// Reading it gives {{a|an}} uninitialized value.\n",
                "// The reply holds {{a|an}} XML document.\n",
                "// Each core has {{a|an}} L2 cache of its own.\n",
                "// The reply holds {{an|a}} JSON document.\n",
                "// The flags fit in {{a|an}} 8-bit field.\n",
                "// The flags fit in {{an|a}} 16-bit field.\n",
                "// Wraps the bytes in {{a|an}} InputStream and returns it.\n",
                "// Wraps the bytes in {{a|an}} {@link InputStream} and returns it.\n",
                "// The call fails with {{a|an}}\n// error if the disk is full.\n",
                "// Each class needs {{a|an}} isEmpty method of its own.\n",
                "// Close the file {{an|and}} remove it from the list.\n",
            });
  checkRule("article", "a.md", {"The function returns {{a|an}} `Option` with the value.\n"});
}

TEST_CASE("articles that are right, or said both ways, or no articles") {
  checkQuiet("a.cpp",
             {
                 "// It takes a unit, an unsigned size, a one-time key and an honest try.\n",
                 "// Sends an RPC to a UDP port, with a UUID and an MD5 sum.\n",
                 "// Builds a SQL query, or an SQL query.\n",
                 "// Reads an 11-bit code, an 80-column line and a 110-byte header.\n",
                 "// True if a is less than b, or if a equals b.\n",
                 "// Multiplies a into the result and stores a at the end.\n",
                 "// If plan A exists, use it.\n",
                 "// for (auto a : items) use(a);\n",
             });
}

TEST_CASE("a bare verb where a participle belongs") {
  checkRule("participle", "a.cpp",
            {
                "// The handle must be {{initialize|initialized}} before the first call.\n",
                "// Check whether we have already {{allocate|allocated}} the buffer.\n",
                "// Return once we have {{achieve|achieved}} the wanted rate.\n",
                "// We can exit after we have {{receive|received}} a reply.\n",
                "// The reply has been {{send|sent}} to the client.\n",
                "// This flag can be {{use|used}} to turn off the cache.\n",
            });
  checkQuiet("a.cpp", {"// The threads have work to do, and the queue may be empty.\n",
                       "// All we need to do is remove the entry from the list.\n",
                       "// Only the owner has execute permission on it.\n",
                       "// The default action is allow, unless a rule matches.\n",
                       "// On old kernels we only have support via the fallback.\n",
                       "// The list must be complete, and we have control over its order.\n"});
}

TEST_CASE("a name or a noun after an auxiliary") {
  checkQuiet("a.cpp", {"// The outcome has to be pass/fail for each of the probes.\n",
                       "// By now we have continue'd to the next element.\n",
                       "// The block must be free'd by the caller.\n",
                       "// Is call in progress on this line?\n",
                       "// Reads fail if the direction of the stream is send only.\n",
                       "// Tells the caller that there's been changes since the last scan.\n",
                       "// After a restart there may be changes in the order of the keys.\n",
                       "// Only the first is an insert, and the others must be updates.\n"});
}

TEST_CASE("a word that was written for another") {
  checkRule("confusion", "a.cpp",
            {
                "// Use a heap if there are more {{then|than}} two of them.\n",
                "// Every worker runs in {{it's|its}} own thread.\n",
                "// The value is read {{form|from}} the environment.\n",
                "// Make sure that the file {{doe|does}} not exist.\n",
                "// Fails if the new size is larger {{that|than}} the old one.\n",
                "// The lock was busy, so {{lets|let's}} try again later.\n",
                "// Each node keeps a pointer to {{it's|its}} parent.\n",
                "// Returns the length of {{he|the}} longest prefix.\n",
                "// Setting the flag twice has {{not|no}} effect on the result.\n",
            });
  checkRule("confusion", "a.md", {"Every worker runs in {{it’s|its}} own thread.\n"});
  checkQuiet("a.cpp", {"// If there are more, then we wait until it's done.\n",
                       "// These bytes form the header, in the form of a list.\n",
                       "// Drops the entries of the table that contain no data.\n",
                       "// The bound is loose, so the loop may run once more.\n"});
}

TEST_CASE("a verb after have that takes an object") {
  checkRule("participle", "a.cpp",
            {"// Stop when we have {{achieve|achieved}} our goal.\n",
             "// By then the caller should have {{raise|raised}} an error.\n",
             "// The old entries are {{remove|removed}} by the next pass.\n"});
}

TEST_CASE("a verb that disagrees with its subject") {
  checkRule("confusion", "a.cpp",
            {
                "// These options {{allows|allow}} the caller to skip the check.\n",
                "// This function {{allocate|allocates}} a buffer for the reply.\n",
                "// The lock is free, so it {{return|returns}} at once.\n",
                "// Here we {{uses|use}} the smaller of the two.\n",
                "// A helper that {{provide|provides}} the name of the host.\n",
                "// Each node {{have|has}} a link to the next.\n",
            });
  checkQuiet("a.cpp", {
                          "// The function call returns the size of the file.\n",
                          "// Make it return the size, or let it fail.\n",
                          "// Builds a list of tasks that contains no duplicates.\n",
                          "// Both the reader and the writer use the same lock.\n",
                          "// The server MUST send the reply within a second.\n",
                          "// The rule requires that it return a value.\n",
                          "// This gives you updates on the state of the job.\n",
                      });
}

TEST_CASE("a verb that should be bare") {
  checkRule("confusion", "a.cpp",
            {"// The last slot will {{contains|contain}} the checksum.\n",
             "// The user did not {{specified|specify}} a port.\n",
             "// This key is used to {{generated|generate}} the token.\n",
             "// Shows how to {{creating|create}} a table with two columns.\n"});
  checkQuiet("a.cpp", {"// Should cached values be dropped as well?\n",
                       "// The file that it points to contains the key.\n",
                       "// The clock is used to seed the generator.\n",
                       "// The timer must bound the whole call.\n"});
}

TEST_CASE("a noun that disagrees with its determiner") {
  checkRule("confusion", "a.cpp",
            {"// Runs the hook for each {{handlers|handler}} in the list.\n",
             "// Fails if the two {{file|files}} are the same.\n",
             "// Returns the number of {{element|elements}} in the queue.\n",
             "// Adds {{a new columns|a new column}} to the table.\n"});
  checkQuiet("a.cpp", {"// Compares the two file names, and opens a settings page.\n",
                       "// The parser does not support multiple assignment.\n",
                       "// The author keeps the rights to all material in this folder.\n",
                       "// This points to the head, and these point to the tail.\n",
                       "// Both result in the same error.\n"});
}

TEST_CASE("a small word that only its sentence shows to be wrong") {
  checkRule("confusion", "a.cpp",
            {"// All of the filters can {{by|be}} used with this option.\n",
             "// Fails if the delay is {{to|too}} large to be accepted.\n",
             "// The width varies depending {{of|on}} the font.\n"});
}

TEST_CASE("a space too many or too few") {
  checkRule("spacing", "a.cpp",
            {
                "// Shows how to {{setup|set up}} the database.\n",
                "// On an error we must {{cleanup|clean up}} before we return.\n",
                "// The value must lie {{with in|within}} the range of the type.\n",
                "// The lock is held by {{an other|another}} thread.\n",
                "// This option {{maybe|may be}} removed in a later release.\n",
            });
  checkQuiet("a.cpp",
             {"// The setup code runs before the cleanup, and maybe after it.\n",
              "// Errors are dealt with in the caller.\n",
              "// The options that were passed in to the constructor.\n",
              "// The request will time out after a minute.\n", "// Fails due to timeout.\n",
              // Projects disagree on how this verb is written.
              "// On an error we must rollback the transaction.\n",
              "// Use the token to log in to the server.\n"});
}

TEST_CASE("a missing word") {
  checkRule("missing-word", "a.cpp",
            {
                "// This flag can {{used|be used}} to turn off the cache.\n",
                "// On some systems you need {{install|to install}} the headers first.\n",
                "// The size varies depending {{the|on the}} platform.\n",
                "// Skip the check, since this {{the|is the}} last entry.\n",
                "// Without the lock we would not {{able|be able}} to read it.\n",
            });
  checkQuiet("a.cpp", {"// Grow the buffer if need be.\n", "// If possible use the cached value.\n",
                       "// How often should expired entries be dropped?\n",
                       "// If you need help with the build, ask on the list.\n",
                       "// The value can later be changed by the owner.\n",
                       "// If the flag is set return the old value.\n",
                       "// We start by trying the fast path.\n",
                       "// Failed match. The caller prints the reason.\n",
                       "// The delay depends a bit on the load.\n",
                       "// Only the changed fields need be given to the server.\n",
                       "// The link is down, so we are attempting reconnect.\n",
                       "// Keeps the brace on same line as the name.\n",
                       "// Names are shorter than they would fully qualified.\n"});
}

TEST_CASE("an extra word") {
  checkRule("extra-word", "a.cpp",
            {
                "// The handle must {{to be|be}} closed by the caller.\n",
                "// This class {{is implements|implements}} a simple queue.\n",
                "// Returns {{the its|its}} parent, or null for the root.\n",
                "// The file is closed after {{the after the|the}} last write.\n",
                "// The caller must {{be check|check}} the length first.\n",
            });
  checkQuiet("a.cpp", {"// Whatever it is will be freed with the pool.\n",
                       "// Passes the this pointer as the first argument.\n",
                       "// Clears the all files cache of the editor.\n",
                       "// Stops if no match is found in the table.\n",
                       "// The stream to write the log to in case of errors.\n"});
}

TEST_CASE("a doubtful finding is shown at the strict level alone") {
  checkQuiet("a.c", {"// Setup the tables for the first pass.\n"});
  Options strict;
  strict.strict = true;
  const std::string text = "// Setup the tables for the first pass.\n";
  const std::vector<Finding> findings = findingsIn("a.c", text, strict);
  REQUIRE(findings.size() == 1);
  CHECK(findings[0].confidence == Confidence::Possible);
  CHECK(findings[0].suggestions == std::vector<std::string>{"Set up"});
}

TEST_CASE("grammar follows the options") {
  const std::string text = "// Copies the the name to a empty record.\n";
  Options options;
  for (Rule rule : allRules())
    options.rules[rule] = nameOf(rule) != "repeated-word";
  checkSpelling("a.c", "// Copies the the name to {{a|an}} empty record.\n", options);
  for (auto &[rule, isOn] : options.rules)
    isOn = !isOn;
  checkSpelling("a.c", "// Copies {{the the|the}} name to a empty record.\n", options);

  Options withoutComments;
  withoutComments.comments = false;
  checkSpelling("a.c", text, withoutComments);

  Options withWords;
  withWords.words.accept("doe");
  withWords.words.forbid({"form", {"shape"}});
  checkSpelling("a.c", "// Make sure that the file doe not exist.\n", withWords);
  checkSpelling("a.c", "// The value is read {{form|shape}} the environment.\n", withWords);
}

TEST_CASE("few grammar findings are fixed unseen") {
  CHECK(isFixedUnseen("a.c", "// Returns the size of the the buffer in bytes.\n"));
  CHECK_FALSE(isFixedUnseen("a.unknown", "Returns the size of the the buffer in bytes.\n"));
  CHECK_FALSE(isFixedUnseen("a.c", "puts(\"Returns the size of the the buffer in bytes.\");\n"));
  CHECK_FALSE(isFixedUnseen("a.c", "// Hands back a the first element of the range.\n"));
  CHECK_FALSE(isFixedUnseen("a.c", "// The value is read form the environment.\n"));
  CHECK_FALSE(isFixedUnseen("a.c", "// Shows how to setup the database.\n"));
  CHECK_FALSE(isFixedUnseen("a.c", "// This flag can used to turn off the cache.\n"));
  CHECK_FALSE(isFixedUnseen("a.c", "// The handle must to be closed by the caller.\n"));
}

TEST_CASE("findings never overlap or span lines") {
  const std::array pieces = {"the ",  "a ",   "an ",   "form ",     "be ",   "use ", "recieve ",
                             "8 ",    "`x` ", "\n// ", "\r\n// * ", "it’s ", "own ", ", ",
                             "must ", "to ",  "each ", "files ",    "with ", "in "};
  unsigned seed = GENERATE(1U, 2U);
  std::mt19937 random(seed);
  size_t seen = 0;
  for (int round = 0; round < 200; ++round) {
    std::string text = "// ";
    for (int piece = 0; piece < 20; ++piece)
      text += pieces[random() % pieces.size()];
    uint32_t end = 0;
    for (const Finding &finding : findingsIn("a.c", text)) {
      REQUIRE(finding.begin >= end);
      REQUIRE(finding.textIn(text).find_first_of("\r\n") == std::string_view::npos);
      end = finding.end;
      ++seen;
    }
  }
  CHECK(seen > 0);
}

TEST_CASE("word pairs") {
  CHECK(pairUses(findWord("rather"), findWord("than")) >
        pairUses(findWord("rather"), findWord("then")));
  CHECK(pairFit(findWord("rather"), findWord("than")) > 2);
  CHECK(pairFit(findWord("the"), findWord("are")) < -2);
  CHECK(std::abs(pairFit(findWord("walrus"), findWord("otter"))) < 0.1);
  CHECK(pairFit(kNoWord, findWord("the")) == 0);
  CHECK(pairUses(findWord("the"), kNoWord) == 0);
}

} // namespace
} // namespace spelld::spell
