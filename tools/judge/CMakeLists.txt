add_executable(fit_judge EXCLUDE_FROM_ALL examples.cpp fit_judge.cpp fitting.cpp)
target_link_libraries(fit_judge PRIVATE spelld_project)
