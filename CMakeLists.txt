cmake_minimum_required(VERSION 3.25)
# LLVM's package runs C compiler checks, so C is enabled too.
project(spelld VERSION 0.1.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(cmake/Platform.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)

add_subdirectory(support)
add_subdirectory(protocol)
add_subdirectory(spell)
add_subdirectory(tools/confusions)
add_subdirectory(tools/judge)
add_subdirectory(tools/tables)
add_subdirectory(server)
add_subdirectory(tools/data)

include(cmake/Install.cmake)

include(CTest)
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
