# Finds the libraries that are installed for this machine.

find_package(PkgConfig REQUIRED)
# MSYS2 offers only the newest LLVM.
if(NOT WIN32)
  set(llvm_version 22.1)
endif()
find_package(LLVM ${llvm_version} REQUIRED CONFIG HINTS /usr/lib/llvm-22)
if(LLVM_VERSION_MAJOR LESS 22)
  # With LLVM 21, copying a JSON object after erasing a member reads freed memory.
  message(FATAL_ERROR "spelld needs LLVM 22 or later, and this is ${LLVM_PACKAGE_VERSION}")
endif()
pkg_check_modules(Hunspell REQUIRED IMPORTED_TARGET hunspell)
pkg_check_modules(Re2 REQUIRED IMPORTED_TARGET re2)
pkg_check_modules(Utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
find_path(ASIO_INCLUDE_DIR boost/asio.hpp REQUIRED)
find_path(CLI11_INCLUDE_DIR CLI/CLI.hpp REQUIRED)
find_path(TOML_INCLUDE_DIR toml++/toml.h REQUIRED)

# Makes PkgConfig::`module` link archives, if they are wanted and all exist.
function(spelld_prefer_archives module)
  list(REMOVE_ITEM ${module}_STATIC_LIBRARIES m rt dl pthread atomic stdc++)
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

# Whether the programs need no shared library but those of Windows. macOS allows no such program.
set(SPELLD_SELF_CONTAINED ON)
if(APPLE)
  set(SPELLD_SELF_CONTAINED OFF)
endif()
foreach(module Hunspell Re2 Utf8proc)
  spelld_prefer_archives(${module})
endforeach()

# LLVM's package also names the shared z3, zlib and zstd, for parts of Support that we do not use.
set(llvm_needs LLVMDemangle Threads::Threads ${CMAKE_DL_LIBS})
if(WIN32)
  list(APPEND llvm_needs psapi shell32 ole32 uuid advapi32 ws2_32 ntdll)
  if(SPELLD_SELF_CONTAINED)
    # The headers would otherwise look for their functions in a DLL.
    add_compile_definitions(LLVM_BUILD_STATIC HUNSPELL_STATIC UTF8PROC_STATIC)
  endif()
endif()
set_target_properties(LLVMSupport PROPERTIES INTERFACE_LINK_LIBRARIES "${llvm_needs}")

spelld_dependency(llvm INCLUDE ${LLVM_INCLUDE_DIRS} LINK LLVMSupportLSP LLVMSupport)
spelld_dependency(hunspell LINK PkgConfig::Hunspell)
spelld_dependency(re2 LINK PkgConfig::Re2)
spelld_dependency(utf8proc LINK PkgConfig::Utf8proc)
