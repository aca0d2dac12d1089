# The program: all I/O and all threads.

spelld_library(spelld_platform FOLDERS platform LINK spelld_support deps::asio)
spelld_library(spelld_text FOLDERS text LINK spelld_platform deps::llvm)
spelld_library(spelld_config FOLDERS config
  LINK spelld_text spelld_spell deps::llvm deps::toml deps::utf8proc)
spelld_library(spelld_project FOLDERS project LINK spelld_config)
# A cached scan is good only for the rules, the data and the reader of settings that made it.
file(GLOB_RECURSE checker_sources CONFIGURE_DEPENDS ../support/* ../spell/* text/* config/* project/*
  ../tools/tables/*)
add_custom_command(OUTPUT digest_of_checker.h
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=digest_of_checker.h -DNAME=kCheckerDigest
          "-DSOURCES=${checker_sources}" -P ${PROJECT_SOURCE_DIR}/cmake/Digest.cmake
  DEPENDS ${checker_sources}
  VERBATIM)
target_sources(spelld_project PRIVATE digest_of_checker.h)
set_source_files_properties(project/checker_digest.cpp
  PROPERTIES INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR})

spelld_library(spelld_change FOLDERS change LINK spelld_project)

spelld_library(spelld_lsp FOLDERS lsp LINK spelld_protocol spelld_change)
set_source_files_properties(lsp/session.cpp
  PROPERTIES COMPILE_DEFINITIONS SPELLD_VERSION="${PROJECT_VERSION}")

spelld_library(spelld_cli FOLDERS cli LINK spelld_change deps::cli11)
set_source_files_properties(cli/arguments.cpp cli/json_reports.cpp
  PROPERTIES COMPILE_DEFINITIONS SPELLD_VERSION="${PROJECT_VERSION}")

add_executable(spelld spelld_main.cpp)
target_link_libraries(spelld PRIVATE spelld_cli spelld_lsp)
set_target_properties(spelld PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

spelld_library(spelld_clangd FOLDERS clangd LINK spelld_lsp)
add_executable(spelld-clangd spelld_clangd_main.cpp)
target_link_libraries(spelld-clangd PRIVATE spelld_clangd)
set_target_properties(spelld-clangd PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
