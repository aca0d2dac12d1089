# What is installed. The programs find their dictionaries at share/spelld/dictionaries, beside
# themselves in the build folder and beside bin/ once installed, so either can be moved.

set(dictionaries ${PROJECT_BINARY_DIR}/share/spelld/dictionaries)
find_file(ENGLISH_DICTIONARY_LICENSE NAMES copyright README_en_US.txt REQUIRED NO_DEFAULT_PATH
  PATHS ${ENGLISH_DICTIONARY_DIR} ${ENGLISH_DICTIONARY_DIR}/../doc/hunspell-en-us)
configure_file(${ENGLISH_DICTIONARY_DIR}/en_US.aff ${dictionaries}/en_US.aff COPYONLY)
configure_file(${ENGLISH_DICTIONARY_DIR}/en_US.dic ${dictionaries}/en_US.dic COPYONLY)
configure_file(${ENGLISH_DICTIONARY_LICENSE} ${dictionaries}/en_US.license.txt COPYONLY)
install(DIRECTORY ${dictionaries} DESTINATION share/spelld)
