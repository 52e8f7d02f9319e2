// hold_file FILE shared|alone: keeps a file open for writing until standard input ends. Excel lets
// others read meanwhile, and some programs do not.
#include <stdio.h>
#include <string.h>
#include <windows.h>

int main(int argc, char** argv) {
  if (argc != 3 || CreateFileA(argv[1], GENERIC_READ | GENERIC_WRITE,
                               strcmp(argv[2], "shared") == 0 ? FILE_SHARE_READ : 0, NULL,
                               OPEN_EXISTING, 0, NULL) == INVALID_HANDLE_VALUE) {
    return 1;
  }
  puts("held");
  fflush(stdout);
  while (getchar() != EOF) {
  }
  return 0;
}
