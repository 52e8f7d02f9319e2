#include "shell/program.hpp"

int main(int argc, char** argv) {
  return vitrine::shell::run_program(argc, argv);
}
