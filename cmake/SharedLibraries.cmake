# Installs the programs with the shared libraries that they take from the toolchain's prefix, as
# with conda-forge, so that they work without it. The system's own libraries are left where they are.

if(APPLE)
  set(search_path @loader_path/../lib/spelld)
else()
  set(search_path $ORIGIN/../lib/spelld)
endif()

set(toolchain_libraries "^$")
if(DEFINED ENV{CMAKE_PREFIX_PATH})
  file(REAL_PATH "$ENV{CMAKE_PREFIX_PATH}" prefix)
  list(APPEND search_path ${prefix}/lib)
  string(REGEX REPLACE "[][.*+?^$()|]" "\\\\\\0" toolchain_libraries "${prefix}/")
endif()

# One search path serves the build folder too. To make room for changing it later, CMake would add
# empty entries, and those make the loader search the working folder.
set_target_properties(spelld spelld-clangd PROPERTIES
  INSTALL_RPATH "${search_path}" BUILD_WITH_INSTALL_RPATH ON)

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
