# Names the system that the programs are for, as the packages do: linux-x86_64, macos-aarch64.

string(TOLOWER "${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" SPELLD_PLATFORM)
string(REPLACE darwin macos SPELLD_PLATFORM ${SPELLD_PLATFORM})
string(REPLACE amd64 x86_64 SPELLD_PLATFORM ${SPELLD_PLATFORM})
string(REPLACE arm64 aarch64 SPELLD_PLATFORM ${SPELLD_PLATFORM})

# tools/packages reads these.
file(CONFIGURE OUTPUT platform.txt CONTENT "${SPELLD_PLATFORM}\n" NEWLINE_STYLE UNIX)
file(CONFIGURE OUTPUT version.txt CONTENT "${PROJECT_VERSION}\n" NEWLINE_STYLE UNIX)

# The folder of server/platform, and of its tests, that this system uses.
if(WIN32)
  set(SPELLD_SYSTEM_FOLDER windows)
  enable_language(RC)
  # Windows 10, and none of the macros `min` and `max`.
  add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN NOMINMAX=1)
  # Unoptimized, some objects have more sections than the usual format can count.
  add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wa,-mbig-obj>)
else()
  set(SPELLD_SYSTEM_FOLDER posix)
endif()

# Every processor must give the same findings. On arm64, `char` would have no sign, and a
# multiplication and an addition would be rounded once where x86-64 rounds them twice.
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-fsigned-char;-ffp-contract=off>")
