add_executable(count_words count_words.cpp)
target_link_libraries(count_words PRIVATE spelld_syntax)

add_executable(learn_grammar grammar/learn_grammar.cpp grammar/corpus_text.cpp
  grammar/passages.cpp grammar/pair_counts.cpp grammar/context_fitting.cpp ../tables/confusable_words.cpp
  ${PROJECT_SOURCE_DIR}/spell/rules/evidence/marks.cpp ${PROJECT_SOURCE_DIR}/spell/lexicon/slips.cpp)
target_link_libraries(learn_grammar PRIVATE spelld_syntax)
# Sums of floats are vectorized only if their order may change.
set_source_files_properties(grammar/context_fitting.cpp PROPERTIES COMPILE_OPTIONS "-O3;-ffast-math")
