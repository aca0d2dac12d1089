# Finds each library and wraps it in one target named deps::NAME.

option(SPELLD_STATIC "Link archives rather than shared libraries wherever they exist" OFF)

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(Iconv REQUIRED)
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

# Makes PkgConfig::`module` link archives, if they are wanted and all exist.
function(spelld_prefer_archives module)
  list(REMOVE_ITEM ${module}_STATIC_LIBRARIES m rt dl pthread atomic)
  foreach(library IN LISTS ${module}_STATIC_LIBRARIES)
    find_library(ARCHIVE_${library} lib${library}.a HINTS ${${module}_LIBDIR} NO_DEFAULT_PATH)
    if(NOT SPELLD_STATIC OR NOT ARCHIVE_${library})
      set(SPELLD_SELF_CONTAINED OFF PARENT_SCOPE)
      return()
    endif()
    list(APPEND archives ${ARCHIVE_${library}})
  endforeach()
  set_target_properties(PkgConfig::${module} PROPERTIES INTERFACE_LINK_LIBRARIES "${archives}")
endfunction()

set(SPELLD_SELF_CONTAINED ${LINUX})
foreach(module Hunspell Re2 Utf8proc)
  spelld_prefer_archives(${module})
endforeach()

# LLVM's package also names the shared z3, zlib and zstd, for parts of Support that we do not use.
set_target_properties(LLVMSupport PROPERTIES
  INTERFACE_LINK_LIBRARIES "LLVMDemangle;Threads::Threads;${CMAKE_DL_LIBS}")

spelld_dependency(llvm INCLUDE ${LLVM_INCLUDE_DIRS} LINK LLVMSupportLSP LLVMSupport)
spelld_dependency(hunspell LINK PkgConfig::Hunspell)
spelld_dependency(re2 LINK PkgConfig::Re2)
spelld_dependency(utf8proc LINK PkgConfig::Utf8proc)
spelld_dependency(asio INCLUDE ${ASIO_INCLUDE_DIR} LINK Threads::Threads)
spelld_dependency(cli11 INCLUDE ${CLI11_INCLUDE_DIR})
spelld_dependency(toml INCLUDE ${TOML_INCLUDE_DIR})
