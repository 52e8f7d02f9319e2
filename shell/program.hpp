#pragma once

#include "shell/input/extensions.hpp"

namespace vitrine::shell {

/// All of the program, with whatever `extensions` add to it. It takes main's arguments, reports its
/// own failures, and returns the exit status.
int run_program(int argc, char** argv, const Extensions& extensions = {});

}  // namespace vitrine::shell
