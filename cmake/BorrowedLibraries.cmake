# For a build on Debian for another processor, system or C++ library. The libraries' headers are
# the same for all of those, so this machine's are used. Links keep them apart from its C library's.
# Without archives, every file can be compiled, but only what needs no library can be linked.

set(SPELLD_ARCHIVES "" CACHE PATH "A folder that holds the libraries' archives, at any depth")

set(borrowed ${PROJECT_BINARY_DIR}/borrowed-headers)
file(MAKE_DIRECTORY ${borrowed})
foreach(path IN ITEMS llvm-c-22/llvm-c hunspell re2 utf8proc.h boost CLI toml++ catch2)
  cmake_path(GET path FILENAME name)
  file(CREATE_LINK /usr/include/${path} ${borrowed}/${name} SYMBOLIC)
endforeach()

# One of LLVM's headers says which kind of system it was built for.
set(llvm /usr/include/llvm-22/llvm)
file(COPY ${llvm}/ADT ${llvm}/Support DESTINATION ${borrowed}/llvm)
file(COPY ${llvm}/Config DESTINATION ${borrowed}/llvm PATTERN llvm-config.h EXCLUDE)
file(READ ${llvm}/Config/llvm-config.h configuration)
if(WIN32)
  string(REPLACE "#define LLVM_ON_UNIX 1" "" configuration "${configuration}")
endif()
file(CONFIGURE OUTPUT ${borrowed}/llvm/Config/llvm-config.h CONTENT "${configuration}" @ONLY)

add_compile_definitions(LLVM_BUILD_STATIC HUNSPELL_STATIC UTF8PROC_STATIC)

# The same names as InstalledLibraries.cmake sets.
foreach(variable IN ITEMS LLVM_INCLUDE_DIRS Hunspell_INCLUDEDIR Re2_INCLUDEDIR Utf8proc_INCLUDEDIR
    ASIO_INCLUDE_DIR CLI11_INCLUDE_DIR TOML_INCLUDE_DIR)
  set(${variable} ${borrowed})
endforeach()
set(SPELLD_SELF_CONTAINED ${SPELLD_STATIC})

function(spelld_borrow name include)
  if(SPELLD_ARCHIVES)
    foreach(library IN LISTS ARGN)
      file(GLOB_RECURSE archive ${SPELLD_ARCHIVES}/lib${library}.a)
      list(APPEND archives ${archive})
    endforeach()
  endif()
  spelld_dependency(${name} INCLUDE ${include} LINK ${archives})
endfunction()

spelld_borrow(llvm ${borrowed} LLVMSupportLSP LLVMSupport LLVMDemangle)
spelld_borrow(hunspell ${borrowed}/hunspell hunspell-1.7)
spelld_borrow(re2 ${borrowed} re2)
spelld_borrow(utf8proc ${borrowed} utf8proc)
spelld_dependency(catch2 INCLUDE ${borrowed})
