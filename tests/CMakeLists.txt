if(NOT TARGET deps::catch2)
  find_package(Catch2 REQUIRED)
  spelld_dependency(catch2 LINK Catch2::Catch2)
endif()
find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)

# Optimizing the tests themselves costs more time than it saves.
add_compile_options($<$<AND:$<CONFIG:Release>,$<COMPILE_LANGUAGE:CXX>>:-O0>)

add_library(test_main STATIC main.cpp)
target_link_libraries(test_main PUBLIC deps::catch2)

# One Catch2 program, NAME_tests, from the sources in `folder`, linked to the remaining arguments.
function(spelld_unit_tests name folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/${SPELLD_SYSTEM_FOLDER}/*.cpp)
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE test_main ${ARGN})
  spelld_share_headers(${name}_tests)
  add_test(NAME ${name} COMMAND ${name}_tests)
endfunction()

# The Python tests in `folder`, which run the built programs as a user would. The remaining
# arguments go to unittest.
function(spelld_program_tests name folder)
  add_test(NAME ${name}
    COMMAND Python3::Interpreter -B -m unittest discover -s ${CMAKE_CURRENT_SOURCE_DIR}/${folder}
            ${ARGN}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT
    "SPELLD_BUILD=${PROJECT_BINARY_DIR};PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/support")
endfunction()

# support
spelld_unit_tests(support support spelld_support)

# spell
spelld_unit_tests(ignore spell/ignore spelld_ignore)
spelld_unit_tests(syntax spell/syntax spelld_syntax)
spelld_unit_tests(checker spell/checker spelld_spell)
spelld_unit_tests(rules spell/rules spelld_spell)
spelld_unit_tests(lexicon spell/lexicon spelld_spell)
target_compile_definitions(lexicon_tests PRIVATE DATA_FOLDER="${PROJECT_SOURCE_DIR}/spell/data"
  ENGLISH_DICTIONARY="${ENGLISH_DICTIONARY_DIR}/en_US")

# protocol and LSP
spelld_unit_tests(protocol protocol spelld_protocol)
spelld_unit_tests(lsp server/lsp spelld_lsp)
spelld_program_tests(lsp_program server/lsp)
spelld_unit_tests(clangd server/clangd spelld_clangd)
spelld_program_tests(clangd_program server/clangd)

# platform
spelld_unit_tests(platform server/platform spelld_platform)
add_executable(test_child server/platform/child/main.cpp)
target_link_libraries(test_child PRIVATE spelld_platform)
add_dependencies(platform_tests test_child)
if(NOT WIN32)
  spelld_unit_tests(text server/text spelld_text)
endif()

# These expect nothing of POSIX or of Debian, so the release runs them on every system.
set(portable_tests support ignore syntax checker rules lexicon protocol platform)
set_tests_properties(${portable_tests} PROPERTIES LABELS portable)
list(TRANSFORM portable_tests APPEND _tests)
add_custom_target(portable_tests DEPENDS ${portable_tests})

# configuration
spelld_unit_tests(config server/config spelld_config)
spelld_program_tests(config_program server/config)

# project
spelld_unit_tests(project server/project spelld_project)
spelld_program_tests(project_program server/project)

# change
spelld_unit_tests(change server/change spelld_change)

# command line
spelld_program_tests(cli server/cli)
spelld_program_tests(renamed_programs renamed_programs)
set_tests_properties(renamed_programs PROPERTIES LABELS slow)

# input that is too large for the sanitizers' unoptimized builds
spelld_program_tests(large_input large_input)
set_tests_properties(large_input PROPERTIES LABELS slow)

# editors and packages
add_subdirectory(editors)
spelld_program_tests(packages packages)
set_tests_properties(packages PROPERTIES LABELS packages)
if(SPELLD_SELF_CONTAINED AND LINUX)
  spelld_program_tests(static other_machines -p test_static.py)
endif()

# fuzzers
option(SPELLD_FUZZ "Build fuzz_NAME from each fuzz/NAME.cpp; needs Clang's libFuzzer" OFF)
file(GLOB sources CONFIGURE_DEPENDS fuzz/*.cpp)
if(SPELLD_FUZZ)
  add_custom_target(fuzzers)
  foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    add_executable(fuzz_${name} ${source})
    target_link_libraries(fuzz_${name} PRIVATE spelld_protocol spelld_project)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    add_dependencies(fuzzers fuzz_${name})
  endforeach()
else()
  # Gives clang-tidy their compile commands.
  add_library(fuzz_objects OBJECT EXCLUDE_FROM_ALL ${sources})
  target_link_libraries(fuzz_objects PRIVATE spelld_lsp)
endif()

# tools
spelld_program_tests(tools tools)
add_subdirectory(lexers)
