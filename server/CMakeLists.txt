# The program: all I/O and all threads.

spelld_library(spelld_workspace FOLDERS workspace workspace/config
  LINK spelld_spell deps::llvm deps::toml deps::utf8proc Threads::Threads)

spelld_library(spelld_cli FOLDERS cli LINK spelld_workspace deps::cli11)
set_source_files_properties(cli/arguments.cpp cli/json_reports.cpp
  PROPERTIES COMPILE_DEFINITIONS SPELLD_VERSION="${PROJECT_VERSION}")

add_executable(spelld spelld_main.cpp)
target_link_libraries(spelld PRIVATE spelld_cli)
if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/lsp/serve.cpp)
  target_link_libraries(spelld PRIVATE spelld_lsp)
else()
  target_sources(spelld PRIVATE serve_placeholder.cpp)
endif()
set_target_properties(spelld PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
