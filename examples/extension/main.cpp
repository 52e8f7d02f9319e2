// Vitrine, with one more kind of exhibit and one more pointer.

#include "pendulum.hpp"
#include "shell/program.hpp"
#include "wand.hpp"

int main(int argc, char** argv) {
  return vitrine::shell::run_program(
      argc, argv, {.kinds = {{"pendulum", read_pendulum}}, .pointers = {make_wand}});
}
