# What is installed. The programs find their dictionaries at share/spelld/dictionaries, beside
# themselves in the build folder and beside bin/ once installed, so either can be moved.

set(dictionaries ${PROJECT_BINARY_DIR}/share/spelld/dictionaries)
configure_file(${ENGLISH_DICTIONARY_DIR}/en_US.aff ${dictionaries}/en_US.aff COPYONLY)
configure_file(${ENGLISH_DICTIONARY_DIR}/en_US.dic ${dictionaries}/en_US.dic COPYONLY)

# conda-forge leaves a package's licence in its cache, at a place that the environment records.
file(GLOB record ${ENGLISH_DICTIONARY_DIR}/../../conda-meta/*-dict-us-*.json)
if(record)
  file(READ ${record} record)
  string(JSON package GET "${record}" extracted_package_dir)
  file(GLOB license_folders ${package}/info/licenses/*)
endif()
find_file(ENGLISH_DICTIONARY_LICENSE NO_CACHE
  NAMES en_US.license.txt README_en_US.txt copyright NO_DEFAULT_PATH PATHS
  ${ENGLISH_DICTIONARY_DIR} ${ENGLISH_DICTIONARY_DIR}/../doc/hunspell-en-us ${license_folders})
if(EXISTS ${ENGLISH_DICTIONARY_LICENSE})
  configure_file(${ENGLISH_DICTIONARY_LICENSE} ${dictionaries}/en_US.license.txt COPYONLY)
else()
  message(WARNING "Set ENGLISH_DICTIONARY_LICENSE before you pass this build on")
endif()

# The component `server` is what the VS Code extension carries.
if(SPELLD_SELF_CONTAINED)
  install(TARGETS spelld spelld-clangd DESTINATION bin COMPONENT server)
else()
  include(${CMAKE_CURRENT_LIST_DIR}/SharedLibraries.cmake)
endif()
install(DIRECTORY ${dictionaries} DESTINATION share/spelld COMPONENT server)
include(${CMAKE_CURRENT_LIST_DIR}/Licenses.cmake)

install(FILES LICENSE DESTINATION share/doc/spelld RENAME copyright)
install(DIRECTORY docs/ DESTINATION share/doc/spelld PATTERN spelld.1 EXCLUDE)
install(FILES docs/spelld.schema.json DESTINATION share/spelld)
install(FILES docs/spelld.1 DESTINATION share/man/man1)
install(FILES docs/spelld.1 DESTINATION share/man/man1 RENAME spelld-clangd.1)

set(completions server/cli/completions)
install(FILES ${completions}/spelld.bash DESTINATION share/bash-completion/completions RENAME spelld)
install(FILES ${completions}/_spelld DESTINATION share/zsh/site-functions)
install(FILES ${completions}/spelld.fish DESTINATION share/fish/vendor_completions.d)

# Neovim looks in these folders under /usr, /usr/local and ~/.local.
install(DIRECTORY editors/neovim/ DESTINATION share/nvim/site/pack/spelld/start/spelld)
install(FILES editors/emacs/spelld.el DESTINATION share/emacs/site-lisp)

if(WIN32)
  set(CPACK_GENERATOR ZIP)
elseif(LINUX)
  set(CPACK_GENERATOR TGZ DEB)
else()
  set(CPACK_GENERATOR TGZ)
endif()
set(CPACK_PACKAGE_FILE_NAME spelld-${PROJECT_VERSION}-${SPELLD_PLATFORM})
set(CPACK_PACKAGE_CONTACT "The spelld project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "spell checker and language server for source code")
set(CPACK_PACKAGE_DESCRIPTION "Finds misspellings in comments, strings, identifiers and prose, from
the command line or in an editor. spelld-clangd adds the same to clangd.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
if(SPELLD_PLATFORM STREQUAL linux-aarch64)
  set(CPACK_DEBIAN_PACKAGE_ARCHITECTURE arm64)
endif()
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "clangd, git")
include(CPack)
