# Installs the programs with the shared libraries that they take from the toolchain's prefix, as
# with conda-forge, so that they work without it. The system's own libraries are left where they are.

set(toolchain_libraries "^$")
if(DEFINED ENV{CMAKE_PREFIX_PATH})
  file(REAL_PATH "$ENV{CMAKE_PREFIX_PATH}" prefix)
  string(REGEX REPLACE "[][.*+?^$()|]" "\\\\\\0" prefix "${prefix}")
  set(toolchain_libraries "^${prefix}/")
endif()

if(APPLE)
  set(folder_of_program @loader_path)
else()
  set(folder_of_program $ORIGIN)
endif()
set_target_properties(spelld spelld-clangd PROPERTIES
  INSTALL_RPATH ${folder_of_program}/../lib/spelld)

install(TARGETS spelld spelld-clangd RUNTIME_DEPENDENCY_SET libraries
  DESTINATION bin COMPONENT server)
# Windows looks for a DLL beside the program.
install(RUNTIME_DEPENDENCY_SET libraries
  DIRECTORIES $ENV{CMAKE_PREFIX_PATH}/bin
  PRE_EXCLUDE_REGEXES ^api-ms- ^ext-ms-
  POST_INCLUDE_REGEXES ${toolchain_libraries}
  POST_EXCLUDE_REGEXES .
  LIBRARY DESTINATION lib/spelld COMPONENT server
  RUNTIME DESTINATION bin COMPONENT server)
