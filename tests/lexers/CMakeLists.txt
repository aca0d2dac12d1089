# spelld's lexers against each language's own parser. A missing parser fails the test.

# Where `./dev test` installs the parsers that come from conda-forge.
set(cache "$ENV{XDG_CACHE_HOME}")
if(NOT cache)
  set(cache $ENV{HOME}/.cache)
endif()
set(parsers ${cache}/spelld-dev/parsers)

add_test(NAME lexers COMMAND ${parsers}/bin/python -B -m unittest test_lexers
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(lexers PROPERTIES
  LABELS "lexers;slow"
  ENVIRONMENT "SPELLD_BUILD=${PROJECT_BINARY_DIR};DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1"
  ENVIRONMENT_MODIFICATION
    "PATH=path_list_prepend:${LLVM_TOOLS_BINARY_DIR};PATH=path_list_prepend:${parsers}/lib/dotnet")
