#include "config/platform/child_process.hpp"

#include <algorithm>
#include <random>
#include <vector>

#include "config/platform/process.hpp"
#include "config/platform/windows/win32.hpp"

// The two streams are one named pipe, which is the child's standard input. The child is in a job of
// its own, and Windows ends it when the job's handle is closed, however that comes about.
namespace vitrine::config {
namespace {

using Deadline = ChildProcess::Deadline;

void require_win32(bool succeeded) {
  if (!succeeded) {
    throw std::system_error(last_error());
  }
}

OwnedHandle required_handle(HANDLE handle) {
  require_win32(is_handle(handle));
  return OwnedHandle(handle);
}

bool set_job_limits(HANDLE job, DWORD flags, std::size_t memory_bytes = 0) {
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags = flags;
  limits.ProcessMemoryLimit = memory_bytes;
  return SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits) !=
         FALSE;
}

/// `move` is `ReadFile` or `WriteFile`.
template <typename Byte, typename Move>
Transfer transfer(HANDLE pipe, std::span<Byte> bytes, Deadline deadline, Move move) {
  const OwnedHandle finished = owned(CreateEventW(nullptr, TRUE, FALSE, nullptr));
  while (!bytes.empty()) {
    OVERLAPPED pending{};
    pending.hEvent = finished.get();
    const auto count = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 1U << 20U));
    if (move(pipe, bytes.data(), count, nullptr, &pending) == FALSE) {
      if (GetLastError() != ERROR_IO_PENDING) {
        return Transfer::closed;
      }
      const auto left =
          std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
      const auto wait = static_cast<DWORD>(std::clamp<std::int64_t>(left.count(), 0, INFINITE));
      if (WaitForSingleObject(finished.get(), wait) == WAIT_TIMEOUT) {
        CancelIoEx(pipe, &pending);
      }
    }
    DWORD moved = 0;
    if (GetOverlappedResult(pipe, &pending, &moved, TRUE) == FALSE) {
      return GetLastError() == ERROR_OPERATION_ABORTED ? Transfer::timed_out : Transfer::closed;
    }
    bytes = bytes.subspan(moved);
  }
  return Transfer::done;
}

/// It inherits `pipe` and no other handle, and has no console.
OwnedHandle start_in_job(const std::filesystem::path& program, HANDLE pipe, HANDLE job) {
  SIZE_T size = 0;
  InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
  std::vector<std::byte> room(size);
  STARTUPINFOEXW startup{};
  startup.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(room.data());
  require_win32(InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size) != FALSE);
  const std::unique_ptr<_PROC_THREAD_ATTRIBUTE_LIST, decltype(&DeleteProcThreadAttributeList)> list(
      startup.lpAttributeList, DeleteProcThreadAttributeList);
  require_win32(UpdateProcThreadAttribute(list.get(), 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                          static_cast<void*>(&pipe), sizeof pipe, nullptr,
                                          nullptr) != FALSE);
  startup.StartupInfo.cb = sizeof startup;
  startup.StartupInfo.dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK;
  startup.StartupInfo.hStdInput = pipe;
  PROCESS_INFORMATION started{};
  require_win32(CreateProcessW(program.c_str(), nullptr, nullptr, nullptr, TRUE,
                               EXTENDED_STARTUPINFO_PRESENT | DETACHED_PROCESS | CREATE_SUSPENDED,
                               nullptr, nullptr, &startup.StartupInfo, &started) != FALSE);
  OwnedHandle process(started.hProcess);
  const OwnedHandle thread(started.hThread);
  if (AssignProcessToJobObject(job, process.get()) == FALSE) {
    const std::error_code error = last_error();
    TerminateProcess(process.get(), 1);
    throw std::system_error(error);
  }
  ResumeThread(thread.get());
  return process;
}

}  // namespace

struct ChildProcess::Handle {
  OwnedHandle pipe;
  OwnedHandle job;
  OwnedHandle process;
};

ChildProcess::ChildProcess(const std::filesystem::path& program)
    : handle_(std::make_unique<Handle>()) {
  constexpr DWORD buffer_bytes = 1U << 20U;
  std::random_device random;
  const std::wstring name =
      LR"(\\.\pipe\vitrine-)" + std::to_wstring(random()) + L'-' + std::to_wstring(random());
  handle_->pipe = required_handle(CreateNamedPipeW(
      name.c_str(), PIPE_ACCESS_DUPLEX | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
      PIPE_REJECT_REMOTE_CLIENTS, 1, buffer_bytes, buffer_bytes, 0, nullptr));
  SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
  const OwnedHandle theirs = required_handle(CreateFileW(name.c_str(), GENERIC_READ | GENERIC_WRITE,
                                                         0, &inherited, OPEN_EXISTING, 0, nullptr));
  handle_->job = required_handle(CreateJobObjectW(nullptr, nullptr));
  require_win32(set_job_limits(handle_->job.get(), JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE));
  handle_->process = start_in_job(program, theirs.get(), handle_->job.get());
}

ChildProcess::~ChildProcess() {
  hang_up();
  WaitForSingleObject(handle_->process.get(), INFINITE);  // it may have files open until then
}

Transfer ChildProcess::write(std::span<const std::byte> bytes, Deadline deadline) {
  return transfer(handle_->pipe.get(), bytes, deadline, WriteFile);
}

Transfer ChildProcess::read(std::span<std::byte> bytes, Deadline deadline) {
  return transfer(handle_->pipe.get(), bytes, deadline, ReadFile);
}

void ChildProcess::hang_up() {
  TerminateProcess(handle_->process.get(), 0);
}

std::filesystem::path program_in(const std::filesystem::path& folder, const std::string& name) {
  return folder / widened(name + ".exe");
}

void end_with_parent() {
  // Its job sees to that. A crash must end it at once, with no dialog or debugger.
  SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
  SetUnhandledExceptionFilter([](EXCEPTION_POINTERS*) -> LONG {
    TerminateProcess(GetCurrentProcess(), 1);
    return EXCEPTION_EXECUTE_HANDLER;
  });
}

void limit_memory_growth(std::size_t bytes) {
  static const std::size_t at_first = heap_bytes_in_use();
  static const OwnedHandle job = owned(CreateJobObjectW(nullptr, nullptr));
  set_job_limits(job.get(), JOB_OBJECT_LIMIT_PROCESS_MEMORY, at_first + bytes);
  AssignProcessToJobObject(job.get(), GetCurrentProcess());
}

bool read_from_parent(std::span<std::byte> bytes) {
  return transfer(GetStdHandle(STD_INPUT_HANDLE), bytes, Deadline::max(), ReadFile) ==
         Transfer::done;
}

bool write_to_parent(std::span<const std::byte> bytes) {
  return transfer(GetStdHandle(STD_INPUT_HANDLE), bytes, Deadline::max(), WriteFile) ==
         Transfer::done;
}

}  // namespace vitrine::config
