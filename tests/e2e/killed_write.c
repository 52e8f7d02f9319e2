// Preloaded, this kills a program halfway through its first write to a file under $KILL_UNDER.

#define _GNU_SOURCE
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

ssize_t write(int file, const void* bytes, size_t count) {
  char handle[64];
  char path[4096] = "";
  snprintf(handle, sizeof handle, "/proc/self/fd/%d", file);
  const char* folder = getenv("KILL_UNDER");
  if (readlink(handle, path, sizeof path - 1) > 0 && strncmp(path, folder, strlen(folder)) == 0) {
    syscall(SYS_write, file, bytes, count / 2);
    raise(SIGKILL);
  }
  return syscall(SYS_write, file, bytes, count);
}
