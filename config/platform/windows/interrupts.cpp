#include "config/platform/interrupts.hpp"

#include <atomic>

#include "config/platform/windows/win32.hpp"

namespace vitrine::config {
namespace {

/// In milliseconds, and zero for never. A console's handler can reach nothing but static storage.
std::atomic<ULONGLONG>& interrupted_at() {
  static constinit std::atomic<ULONGLONG> moment{};
  return moment;
}

BOOL WINAPI note_interrupt(DWORD event) {
  const ULONGLONG now = GetTickCount64();
  if (ULONGLONG first = 0;
      !interrupted_at().compare_exchange_strong(first, now) && now - first >= 1000) {
    return FALSE;
  }
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
    Sleep(INFINITE);  // the console is closing, and Windows ends the program when this returns
  }
  return TRUE;
}

}  // namespace

void catch_interrupts() {
  release_interrupts();  // or the handler would be listed twice
  SetConsoleCtrlHandler(note_interrupt, TRUE);
}

void release_interrupts() {
  SetConsoleCtrlHandler(note_interrupt, FALSE);
}

bool interrupted() {
  return interrupted_at() != 0;
}

}  // namespace vitrine::config
