add_executable(fit_confusions EXCLUDE_FROM_ALL examples.cpp fit_confusions.cpp
  ../data/grammar/passages.cpp)
target_link_libraries(fit_confusions PRIVATE spelld_spell)
