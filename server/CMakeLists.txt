# The program: all I/O and all threads.

spelld_library(spelld_platform FOLDERS platform platform/${SPELLD_SYSTEM_FOLDER}
  LINK spelld_support deps::asio)
if(WIN32)
  # A resource must be among each program's own sources; nothing would take it from an archive.
  target_sources(spelld_platform INTERFACE platform/windows/program.rc)
endif()
spelld_library(spelld_text FOLDERS text LINK spelld_platform deps::llvm)
spelld_library(spelld_config FOLDERS config
  LINK spelld_text spelld_spell deps::llvm deps::toml deps::utf8proc)
spelld_library(spelld_project FOLDERS project LINK spelld_config)
# A cached scan is good only for the rules, the data and the reader of settings that made it.
file(GLOB_RECURSE checker_sources CONFIGURE_DEPENDS ../support/* ../spell/* text/* config/* project/*
  ../tools/tables/*)
spelld_digest(spelld_project digest_of_checker.h kCheckerDigest ${checker_sources})
set_source_files_properties(project/checker_digest.cpp
  PROPERTIES INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR})

spelld_library(spelld_change FOLDERS change LINK spelld_project)

spelld_library(spelld_lsp FOLDERS lsp LINK spelld_protocol spelld_change)
set_source_files_properties(lsp/session.cpp
  PROPERTIES COMPILE_DEFINITIONS SPELLD_VERSION="${PROJECT_VERSION}")

spelld_library(spelld_cli FOLDERS cli LINK spelld_change deps::cli11)
set_source_files_properties(cli/arguments.cpp cli/json_reports.cpp
  PROPERTIES COMPILE_DEFINITIONS SPELLD_VERSION="${PROJECT_VERSION}")

spelld_library(spelld_clangd FOLDERS clangd LINK spelld_lsp)

spelld_program(spelld spelld_main.cpp spelld_cli spelld_lsp spelld_clangd)
spelld_program(spelld-clangd spelld_clangd_main.cpp spelld_platform)
