# The program: all I/O and all threads.
