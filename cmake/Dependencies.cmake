# Wraps each library in one target named deps::NAME, and finds the English dictionary.

option(SPELLD_STATIC "Link archives rather than shared libraries wherever they exist" OFF)
option(SPELLD_BORROW_HEADERS "Build for another system with this machine's headers" OFF)
set(SPELLD_TABLES "" CACHE PATH "Another build's spell folder, whose tables this build takes")

function(spelld_dependency name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "INCLUDE;LINK")
  add_library(deps::${name} INTERFACE IMPORTED)
  target_include_directories(deps::${name} INTERFACE ${arg_INCLUDE})
  target_link_libraries(deps::${name} INTERFACE ${arg_LINK})
endfunction()

find_package(Threads REQUIRED)
if(SPELLD_BORROW_HEADERS)
  include(${CMAKE_CURRENT_LIST_DIR}/BorrowedLibraries.cmake)
else()
  include(${CMAKE_CURRENT_LIST_DIR}/InstalledLibraries.cmake)
endif()

spelld_dependency(asio INCLUDE ${ASIO_INCLUDE_DIR}
  LINK Threads::Threads "$<$<PLATFORM_ID:Windows>:ws2_32;mswsock>")
spelld_dependency(cli11 INCLUDE ${CLI11_INCLUDE_DIR})
spelld_dependency(toml INCLUDE ${TOML_INCLUDE_DIR})

find_path(ENGLISH_DICTIONARY_DIR en_US.dic REQUIRED
  PATHS /usr PATH_SUFFIXES share/hunspell share/hunspell_dictionaries)
