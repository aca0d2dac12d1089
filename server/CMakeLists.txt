# The program: all I/O and all threads.

spelld_library(spelld_workspace FOLDERS workspace workspace/config
  LINK spelld_spell deps::llvm deps::toml deps::utf8proc Threads::Threads)
