// vitrine.com. A shell does not wait for a windowed program, and given both, it runs this one. So
// this starts the vitrine.exe beside it, waits, and ends with the same status.
#include <cstdio>

#include "config/platform/windows/win32.hpp"

int main() {
  using namespace vitrine::config;
  std::wstring program(longest_text, L'\0');
  program.resize(GetModuleFileNameW(nullptr, program.data(), longest_text));
  program.replace(program.size() - 3, 3, L"exe");

  // Ctrl+C reaches both, and is for the other to answer.
  SetConsoleCtrlHandler([](DWORD) -> BOOL { return TRUE; }, TRUE);
  STARTUPINFOW startup{.cb = sizeof startup};
  startup.dwFlags = STARTF_USESTDHANDLES;
  startup.hStdInput = GetStdHandle(STD_INPUT_HANDLE);
  startup.hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE);
  startup.hStdError = GetStdHandle(STD_ERROR_HANDLE);
  PROCESS_INFORMATION started{};
  if (CreateProcessW(program.c_str(), GetCommandLineW(), nullptr, nullptr, TRUE, CREATE_SUSPENDED,
                     nullptr, nullptr, &startup, &started) == FALSE) {
    std::fprintf(stderr, "vitrine: vitrine.exe cannot be started (%s); install Vitrine again\n",
                 last_error().message().c_str());
    return 1;
  }
  const OwnedHandle process(started.hProcess);
  const OwnedHandle thread(started.hThread);

  // Whoever kills this one means both.
  const OwnedHandle job = owned(CreateJobObjectW(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK;
  SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
  AssignProcessToJobObject(job.get(), process.get());

  const UINT code_page = GetConsoleCP();
  SetConsoleCP(CP_UTF8);  // of typed commands
  ResumeThread(thread.get());
  WaitForSingleObject(process.get(), INFINITE);
  SetConsoleCP(code_page);
  DWORD status = 1;
  GetExitCodeProcess(process.get(), &status);
  return static_cast<int>(status);
}
