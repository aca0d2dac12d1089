# The checker: text and options in, findings out.

set(data ${CMAKE_CURRENT_SOURCE_DIR}/data)

spelld_library(spelld_syntax FOLDERS syntax words LINK spelld_support deps::utf8proc)

spelld_library(spelld_ignore FOLDERS ignore LINK spelld_syntax deps::re2 deps::utf8proc)
target_sources(spelld_ignore PRIVATE lexicon/user_words.cpp)

add_library(spelld_word_table STATIC lexicon/word_table.cpp lexicon/similar_words.cpp
  lexicon/slips.cpp)
spelld_embed_table(spelld_word_table word_table
  COMMAND compile_words ${data} ${ENGLISH_DICTIONARY_DIR}/en_US
  DEPENDS compile_words ${ENGLISH_DICTIONARY_DIR}/en_US.dic data/words.tsv data/misspellings.tsv
          data/british.tsv data/irregular_forms.tsv data/offensive.tsv data/book_words.tsv)

spelld_library(spelld_spell FOLDERS . draft judge rules rules/evidence safety scan
  LINK spelld_syntax spelld_ignore spelld_word_table deps::hunspell deps::utf8proc)
target_sources(spelld_spell PRIVATE lexicon/dictionary_encoding.cpp lexicon/fingerprint.cpp
  lexicon/hunspell_dictionary.cpp lexicon/summary.cpp lexicon/suspect_index.cpp
  lexicon/vocabulary.cpp lexicon/word_pairs.cpp lexicon/word_text.cpp)
spelld_embed_table(spelld_spell grammar_table
  COMMAND compile_grammar ${data}
  DEPENDS compile_grammar data/word_pairs.tsv data/articles.tsv data/context_model.tsv
          data/misspellings.tsv data/irregular_forms.tsv data/function_words.tsv)
spelld_embed_table(spelld_spell encoding_table COMMAND compile_encodings DEPENDS compile_encodings)

# A cached vocabulary is good only for the scanner that made it.
file(GLOB scanner_sources CONFIGURE_DEPENDS ../support/* syntax/* words/* scan/* scanner.* lexicon/*)
spelld_digest(spelld_spell scanner_digest.h kScannerDigest ${scanner_sources})
target_include_directories(spelld_spell PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

spelld_optimize_together(spelld_syntax spelld_word_table spelld_spell)
