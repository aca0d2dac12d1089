# Finds each library and wraps it in one target named deps::NAME.

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(LLVM 22.1 REQUIRED CONFIG HINTS /usr/lib/llvm-22)
pkg_check_modules(Hunspell REQUIRED IMPORTED_TARGET hunspell)
pkg_check_modules(Re2 REQUIRED IMPORTED_TARGET re2)
pkg_check_modules(Utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
find_path(ASIO_INCLUDE_DIR boost/asio.hpp REQUIRED)
find_path(CLI11_INCLUDE_DIR CLI/CLI.hpp REQUIRED)
find_path(TOML_INCLUDE_DIR toml++/toml.h REQUIRED)
find_path(ENGLISH_DICTIONARY_DIR en_US.dic REQUIRED
  PATH_SUFFIXES share/hunspell share/hunspell_dictionaries)

function(spelld_dependency name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "INCLUDE;LINK")
  add_library(deps::${name} INTERFACE IMPORTED)
  target_include_directories(deps::${name} INTERFACE ${arg_INCLUDE})
  target_link_libraries(deps::${name} INTERFACE ${arg_LINK})
endfunction()

spelld_dependency(llvm INCLUDE ${LLVM_INCLUDE_DIRS} LINK LLVMSupportLSP LLVMSupport)
spelld_dependency(hunspell LINK PkgConfig::Hunspell)
spelld_dependency(re2 LINK PkgConfig::Re2)
spelld_dependency(utf8proc LINK PkgConfig::Utf8proc)
spelld_dependency(asio INCLUDE ${ASIO_INCLUDE_DIR} LINK Threads::Threads)
spelld_dependency(cli11 INCLUDE ${CLI11_INCLUDE_DIR})
spelld_dependency(toml INCLUDE ${TOML_INCLUDE_DIR})
