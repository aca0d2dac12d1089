# Installs the licence of each library that is compiled into the programs, as its package gives it.

set(licenses share/doc/spelld/licenses)
install(FILES docs/licenses.md DESTINATION ${licenses} RENAME README.md COMPONENT server)

function(spelld_warn_of_license name)
  install(CODE "message(WARNING \"Add the licence of ${name} before you pass this on\")"
    COMPONENT server)
endfunction()

# Finds the Debian package that holds `file`, and so its copyright file.
function(spelld_install_debian_license name file)
  file(REAL_PATH ${file} file)
  execute_process(COMMAND dpkg-query --search ${file} OUTPUT_VARIABLE owner ERROR_QUIET)
  string(REGEX MATCH "^[^:]+" package "${owner}")
  file(REAL_PATH /usr/share/doc/${package}/copyright copyright)
  if(NOT package OR NOT EXISTS ${copyright})
    spelld_warn_of_license(${name})
    return()
  endif()
  install(FILES ${copyright} DESTINATION ${licenses} RENAME ${name}.txt COMPONENT server)

  # Debian's files point to the common licences rather than repeat them.
  file(READ ${copyright} text)
  string(REGEX MATCHALL "/usr/share/common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]" common "${text}")
  list(REMOVE_DUPLICATES common)
  foreach(path IN LISTS common)
    cmake_path(GET path FILENAME title)
    file(REAL_PATH ${path} path)
    install(FILES ${path} DESTINATION ${licenses}/common-licenses RENAME ${title} OPTIONAL
      COMPONENT server)
  endforeach()
endfunction()

# MSYS2 keeps licences under its prefix. conda-forge leaves them in its cache, at a place that the
# environment records.
function(spelld_install_licenses_from_prefix prefix)
  foreach(name IN LISTS ARGN)
    set(folder ${prefix}/share/licenses/${name})
    file(GLOB record ${prefix}/conda-meta/${name}-[0-9]*.json)
    if(record)
      file(READ ${record} record)
      string(JSON package GET "${record}" extracted_package_dir)
      set(folder ${package}/info/licenses)
    endif()
    if(IS_DIRECTORY ${folder})
      install(DIRECTORY ${folder}/ DESTINATION ${licenses}/${name} OPTIONAL COMPONENT server)
    else()
      spelld_warn_of_license(${name})
    endif()
  endforeach()
endfunction()

cmake_path(GET Hunspell_INCLUDEDIR PARENT_PATH prefix)
if(IS_DIRECTORY ${prefix}/conda-meta)
  spelld_install_licenses_from_prefix(${prefix} llvmdev hunspell libre2-11 libabseil libutf8proc
    libboost-headers cli11 tomlplusplus)
elseif(WIN32)
  spelld_install_licenses_from_prefix(${prefix} llvm hunspell re2 abseil-cpp libutf8proc boost
    cli11 tomlplusplus gcc-libs crt winpthreads)
elseif(SPELLD_SELF_CONTAINED)
  spelld_install_debian_license(llvm ${LLVM_INCLUDE_DIRS}/llvm-c/Core.h)
  spelld_install_debian_license(hunspell ${Hunspell_INCLUDEDIR}/hunspell/hunspell.hxx)
  spelld_install_debian_license(re2 ${Re2_INCLUDEDIR}/re2/re2.h)
  spelld_install_debian_license(utf8proc ${Utf8proc_INCLUDEDIR}/utf8proc.h)
  spelld_install_debian_license(boost ${ASIO_INCLUDE_DIR}/boost/asio.hpp)
  spelld_install_debian_license(cli11 ${CLI11_INCLUDE_DIR}/CLI/CLI.hpp)
  spelld_install_debian_license(tomlplusplus ${TOML_INCLUDE_DIR}/toml++/toml.h)
  foreach(library IN ITEMS libstdc++ libc)
    find_file(${library}_ARCHIVE ${library}.a PATHS ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES} REQUIRED)
    spelld_install_debian_license(${library} ${${library}_ARCHIVE})
  endforeach()
endif()
