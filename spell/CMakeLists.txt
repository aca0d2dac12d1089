# The checker: text and options in, findings out.

spelld_library(spelld_syntax FOLDERS syntax words LINK deps::utf8proc)

spelld_library(spelld_ignore FOLDERS ignore LINK deps::re2 deps::utf8proc)
target_sources(spelld_ignore PRIVATE lexicon/user_words.cpp)
