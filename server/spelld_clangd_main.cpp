#include "server/clangd/run.h"

int main(int argc, char **argv) { return spelld::clangd::run({argv + 1, argv + argc}); }
