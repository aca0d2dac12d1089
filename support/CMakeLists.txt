# Text, lines, hashing and assertions. Knows nothing of spelling or LSP.

spelld_library(spelld_support FOLDERS .)
