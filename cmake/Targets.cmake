# The shapes of target that the project uses.

add_compile_options(-Wall -Wextra -Werror -Wno-missing-field-initializers)
include_directories(${PROJECT_SOURCE_DIR})
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # When it optimizes, GCC gives these warnings falsely, from inside its own standard library.
  add_compile_options("$<$<CONFIG:Release>:-Wno-restrict;-Wno-maybe-uninitialized>")
else()
  # Clang reports that libstdc++ 12's std::stable_sort calls a deprecated function.
  add_compile_options(-Wno-deprecated-declarations)
endif()

if(SPELLD_STATIC AND LINUX)
  add_link_options(LINKER:--as-needed,--gc-sections)
endif()
if(SPELLD_SELF_CONTAINED)
  # The C library stays shared: its iconv loads modules, for dictionaries that are not UTF-8.
  add_link_options(-static-libstdc++ -static-libgcc)
endif()

# A static library of the sources in FOLDERS, linked to LINK.
function(spelld_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LINK")
  list(TRANSFORM arg_FOLDERS APPEND /*.cpp)
  file(GLOB sources CONFIGURE_DEPENDS ${arg_FOLDERS})
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC ${arg_LINK})
endfunction()

# For the libraries that nearly all the time goes to: inlines across their files, in GCC's release
# builds. Clang could too, but only with a linker that the system may lack.
function(spelld_optimize_together)
  include(CheckIPOSupported)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_BUILD_TYPE STREQUAL Release)
    check_ipo_supported(RESULT supported)
  endif()
  if(supported)
    foreach(target IN LISTS ARGN)
      set_target_properties(${target} PROPERTIES INTERPROCEDURAL_OPTIMIZATION ON)
      target_compile_options(${target} PRIVATE -O3 -fno-plt --param=inline-unit-growth=200
        --param=max-inline-insns-single=300 --param=early-inlining-insns=40)
    endforeach()
  endif()
endfunction()

# Puts the bytes of a generated file into `target`, as `extern "C" const char symbol[]`.
function(spelld_embed target symbol file)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${symbol}.c)
  configure_file(${PROJECT_SOURCE_DIR}/cmake/embed.c.in ${source} @ONLY)
  # Link-time optimization does not see the symbols that assembly defines.
  set_source_files_properties(${source} PROPERTIES OBJECT_DEPENDS ${file} COMPILE_OPTIONS -fno-lto)
  target_sources(${target} PRIVATE ${source})
endfunction()
