# The shapes of target that the project uses.

add_compile_options("$<$<COMPILE_LANGUAGE:C,CXX>:-Wall;-Wextra;-Wno-missing-field-initializers>")
include_directories(${PROJECT_SOURCE_DIR})
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # When it optimizes, GCC gives these warnings falsely, from inside its own standard library.
  add_compile_options(
    "$<$<AND:$<CONFIG:Release>,$<COMPILE_LANGUAGE:CXX>>:-Wno-restrict;-Wno-maybe-uninitialized>")
else()
  # Clang reports that libstdc++ 12's std::stable_sort calls a deprecated function.
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wno-deprecated-declarations>)
endif()
# The compilers of other systems are newer than those that the tests ran with, and warn of more.
if(LINUX OR SPELLD_BORROW_HEADERS)
  add_compile_options($<$<COMPILE_LANGUAGE:C,CXX>:-Werror>)
endif()

if(SPELLD_STATIC AND LINUX)
  add_link_options(LINKER:--as-needed,--gc-sections)
endif()
if(SPELLD_SELF_CONTAINED AND WIN32)
  add_link_options(-static)
endif()

# Parsing these takes much of the time of an unoptimized build. The release build goes without, so
# that it notices a missing include, and so that clang-tidy can read its commands.
option(SPELLD_PRECOMPILE_HEADERS "Parse the common headers once" OFF)
function(spelld_share_headers target)
  if(SPELLD_PRECOMPILE_HEADERS)
    target_precompile_headers(${target} REUSE_FROM common_headers)
  endif()
endfunction()
if(SPELLD_PRECOMPILE_HEADERS)
  # RE2 asks for this, and GCC takes a precompiled header only if all were compiled alike.
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-pthread>)
  # Every file now includes LLVM's headers, which would otherwise make every program link it.
  add_compile_definitions(LLVM_DISABLE_ABI_BREAKING_CHECKS_ENFORCING=1)
  file(CONFIGURE OUTPUT common_headers.cpp CONTENT "")
  add_library(common_headers OBJECT ${PROJECT_BINARY_DIR}/common_headers.cpp)
  target_link_libraries(common_headers PRIVATE deps::llvm)
  target_precompile_headers(common_headers PRIVATE <algorithm> <chrono> <filesystem> <functional>
    <future> <map> <memory> <random> <ranges> <set> <sstream> <unordered_map> <unordered_set>
    <variant> <llvm/ADT/StringExtras.h> <llvm/Support/JSON.h>)
endif()

# A static library of the sources in FOLDERS, linked to LINK.
function(spelld_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LINK")
  list(TRANSFORM arg_FOLDERS APPEND /*.cpp)
  file(GLOB sources CONFIGURE_DEPENDS ${arg_FOLDERS})
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC ${arg_LINK})
  spelld_share_headers(${name})
endfunction()

# A program that is installed, made of `source` and linked to the remaining arguments.
function(spelld_program name source)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE ${ARGN})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  if(SPELLD_SELF_CONTAINED AND LINUX)
    # With the C library inside, it starts on any distribution, however old, and on Alpine.
    target_link_options(${name} PRIVATE -static-pie)
    # These need the machine's own glibc. Only unused code of LLVM calls them, and renaming them
    # makes any real use fail to link.
    target_link_options(${name} PRIVATE LINKER:--wrap=getpwnam_r,--wrap=getpwuid_r)
  endif()
endfunction()

# For the libraries that nearly all the time goes to: inlines across their files, in GCC's release
# builds for Linux. Clang could too, but only with a linker that the system may lack.
function(spelld_optimize_together)
  include(CheckIPOSupported)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_BUILD_TYPE STREQUAL Release AND LINUX)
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

# Puts the bytes of NAME.bin into `target`, as `extern "C" const char spelld_NAME[]`. The remaining
# arguments say how to make the file, as for add_custom_command; the command gets its path last.
function(spelld_embed_table target name)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "COMMAND;DEPENDS")
  if(SPELLD_TABLES)
    set(file ${SPELLD_TABLES}/${name}.bin)
  else()
    set(file ${CMAKE_CURRENT_BINARY_DIR}/${name}.bin)
    add_custom_command(OUTPUT ${file} COMMAND ${arg_COMMAND} ${file} DEPENDS ${arg_DEPENDS}
      COMMENT "Compiling ${name}.bin")
  endif()
  set(symbol spelld_${name})
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${symbol}.c)
  configure_file(${PROJECT_SOURCE_DIR}/cmake/embed.c.in ${source} @ONLY)
  # Link-time optimization does not see the symbols that assembly defines.
  set_source_files_properties(${source} PROPERTIES OBJECT_DEPENDS ${file} COMPILE_OPTIONS -fno-lto
    SKIP_PRECOMPILE_HEADERS ON)
  target_sources(${target} PRIVATE ${source})
endfunction()

# Gives `target` a header with the constant `name`, a digest of the remaining arguments. They are
# passed in a file, because a command on Windows cannot be so long.
function(spelld_digest target header name)
  set(list ${CMAKE_CURRENT_BINARY_DIR}/${header}.sources)
  file(GENERATE OUTPUT ${list} CONTENT "${ARGN}")
  add_custom_command(OUTPUT ${header}
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${header} -DNAME=${name} -DLIST=${list}
            -P ${PROJECT_SOURCE_DIR}/cmake/Digest.cmake
    DEPENDS ${list} ${ARGN}
    VERBATIM)
  target_sources(${target} PRIVATE ${header})
endfunction()
