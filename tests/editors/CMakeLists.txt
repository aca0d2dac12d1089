# The real editors, with the clients in editors/. A missing editor fails its test.

foreach(editor neovim emacs helix)
  add_test(NAME ${editor} COMMAND Python3::Interpreter -B -m unittest test_${editor}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
endforeach()
add_test(NAME vscode COMMAND node ${PROJECT_SOURCE_DIR}/editors/vscode/test/extension.test.mjs)
set_tests_properties(vscode PROPERTIES PROCESSORS 2)

# Where `./dev test` installs the editors.
set(cache "$ENV{XDG_CACHE_HOME}")
if(NOT cache)
  set(cache $ENV{HOME}/.cache)
endif()
set_tests_properties(neovim emacs helix vscode PROPERTIES
  LABELS editors
  ENVIRONMENT "SPELLD_BUILD=${PROJECT_BINARY_DIR};PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/support"
  ENVIRONMENT_MODIFICATION
    "PATH=path_list_prepend:${LLVM_TOOLS_BINARY_DIR};PATH=path_list_prepend:${cache}/spelld-dev/editors/bin")
