// learn_grammar DATA_FOLDER REPOSITORY_FOLDER...: writes the data of the grammar rules.
#include "tools/data/grammar/corpus_text.h"

#include <iostream>

int main(int argc, char **argv) try {
  using namespace spelld::tables;
  if (argc < 3)
    throw std::runtime_error("usage: learn_grammar DATA_FOLDER REPOSITORY_FOLDER...");
  CorpusText corpus = readCorpusText({argv + 2, argv + argc});
  writeWordPairs(corpus, argv[1]);
  writeArticles(corpus, argv[1]);
  writeContextModel(corpus, argv[1]);
} catch (const std::exception &error) {
  std::cerr << "learn_grammar: " << error.what() << '\n';
  return 1;
}
