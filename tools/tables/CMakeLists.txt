# Programs that the build runs to compile spell/data into tables.

add_executable(compile_words compile_words.cpp hunspell_words.cpp letter_statistics.cpp
  word_forms.cpp ${PROJECT_SOURCE_DIR}/spell/lexicon/slips.cpp)
target_link_libraries(compile_words PRIVATE deps::hunspell)
# Unoptimized, it would take longer to run than to compile.
target_compile_options(compile_words PRIVATE -O2)

add_executable(compile_grammar compile_grammar.cpp confusable_words.cpp alternatives.cpp
  confusion_filter.cpp tagger.cpp)
target_link_libraries(compile_grammar PRIVATE spelld_word_table)
target_compile_options(compile_grammar PRIVATE -O2)

# A build that takes its tables from another may be for a system that has no iconv.
if(NOT SPELLD_TABLES)
  find_package(Iconv REQUIRED)
  add_executable(compile_encodings compile_encodings.cpp)
  target_link_libraries(compile_encodings PRIVATE Iconv::Iconv)
endif()
