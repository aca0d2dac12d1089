# Installs the licence of each library that is compiled into the programs, as its package gives it.

set(licenses share/doc/spelld/licenses)
install(FILES docs/licenses.md DESTINATION ${licenses} RENAME README.md COMPONENT server)

# Finds the Debian package that holds `file`, and so its copyright file.
function(spelld_install_license name file)
  file(REAL_PATH ${file} file)
  execute_process(COMMAND dpkg-query --search ${file} OUTPUT_VARIABLE owner ERROR_QUIET)
  string(REGEX MATCH "^[^:]+" package "${owner}")
  file(REAL_PATH /usr/share/doc/${package}/copyright copyright)
  if(NOT package OR NOT EXISTS ${copyright})
    install(CODE "message(WARNING \"Add the licence of ${name} before you pass this on\")"
      COMPONENT server)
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

# Other builds borrow the libraries of the machine that they were made on, and stay there.
if(SPELLD_SELF_CONTAINED)
  spelld_install_license(llvm ${LLVM_LIBRARY_DIR}/libLLVMSupport.a)
  spelld_install_license(hunspell ${Hunspell_INCLUDEDIR}/hunspell/hunspell.hxx)
  spelld_install_license(re2 ${Re2_INCLUDEDIR}/re2/re2.h)
  spelld_install_license(utf8proc ${Utf8proc_INCLUDEDIR}/utf8proc.h)
  spelld_install_license(boost ${ASIO_INCLUDE_DIR}/boost/asio.hpp)
  spelld_install_license(cli11 ${CLI11_INCLUDE_DIR}/CLI/CLI.hpp)
  spelld_install_license(tomlplusplus ${TOML_INCLUDE_DIR}/toml++/toml.h)
  find_file(LIBSTDCXX_ARCHIVE libstdc++.a PATHS ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES} REQUIRED)
  spelld_install_license(libstdc++ ${LIBSTDCXX_ARCHIVE})
endif()
