# The checker: text and options in, findings out.

spelld_library(spelld_syntax FOLDERS syntax words LINK spelld_support deps::utf8proc)

spelld_library(spelld_ignore FOLDERS ignore LINK spelld_syntax deps::re2 deps::utf8proc)
target_sources(spelld_ignore PRIVATE lexicon/user_words.cpp)

set(word_table ${CMAKE_CURRENT_BINARY_DIR}/word_table.bin)
add_custom_command(OUTPUT ${word_table}
  COMMAND compile_words ${CMAKE_CURRENT_SOURCE_DIR}/data ${ENGLISH_DICTIONARY_DIR}/en_US ${word_table}
  DEPENDS compile_words ${ENGLISH_DICTIONARY_DIR}/en_US.dic data/words.tsv data/misspellings.tsv
          data/british.tsv data/irregular_forms.tsv data/offensive.tsv data/book_words.tsv
  COMMENT "Compiling the word table")
add_library(spelld_word_table STATIC lexicon/word_table.cpp lexicon/similar_words.cpp
  lexicon/slips.cpp)
spelld_embed(spelld_word_table spelld_word_table ${word_table})

# A cached vocabulary is good only for the scanner that made it.
file(GLOB scanner_sources CONFIGURE_DEPENDS ../support/* syntax/* words/* scan/* scanner.* lexicon/*)
add_custom_command(OUTPUT scanner_digest.h
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=scanner_digest.h -DNAME=kScannerDigest
          "-DSOURCES=${scanner_sources}" -P ${PROJECT_SOURCE_DIR}/cmake/Digest.cmake
  DEPENDS ${scanner_sources}
  VERBATIM)

spelld_library(spelld_spell FOLDERS . draft judge rules rules/evidence safety scan
  LINK spelld_syntax spelld_ignore spelld_word_table deps::hunspell deps::utf8proc Iconv::Iconv)
target_sources(spelld_spell PRIVATE lexicon/fingerprint.cpp lexicon/hunspell_dictionary.cpp
  lexicon/summary.cpp lexicon/suspect_index.cpp lexicon/vocabulary.cpp
  lexicon/word_pairs.cpp lexicon/word_text.cpp scanner_digest.h)
target_include_directories(spelld_spell PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

set(grammar_table ${CMAKE_CURRENT_BINARY_DIR}/grammar_table.bin)
add_custom_command(OUTPUT ${grammar_table}
  COMMAND compile_grammar ${CMAKE_CURRENT_SOURCE_DIR}/data ${grammar_table}
  DEPENDS compile_grammar data/word_pairs.tsv data/articles.tsv data/context_model.tsv
          data/misspellings.tsv data/irregular_forms.tsv data/function_words.tsv
  COMMENT "Compiling the grammar table")
spelld_embed(spelld_spell spelld_grammar_table ${grammar_table})

spelld_optimize_together(spelld_syntax spelld_word_table spelld_spell)
