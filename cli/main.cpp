// The `fixie` command.
#include "cli/command.hpp"

int main(int argc, char** argv) { return fixie::cli::run_command_line({argv + 1, argv + argc}); }
