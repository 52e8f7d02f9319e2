#include "config/platform/standard_streams.hpp"

#include <array>

#include <fcntl.h>
#include <io.h>

#include "config/platform/process.hpp"
#include "config/platform/windows/win32.hpp"

// vitrine.exe is a windowed program, so a double click opens no console. It uses that of whatever
// started it, and terminal/main.cpp makes a shell wait for it.
namespace vitrine::config {
namespace {

constexpr std::array<DWORD, 3> stream_ids{STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};

bool is_open_stream(HANDLE stream) {
  return is_handle(stream) && GetFileType(stream) != FILE_TYPE_UNKNOWN;
}

}  // namespace

void guard_standard_streams() {
  std::array<HANDLE, 3> given{};
  for (std::size_t number = 0; number < given.size(); ++number) {
    HANDLE stream = GetStdHandle(stream_ids.at(number));
    given.at(number) = is_open_stream(stream) ? stream : nullptr;
  }
  AttachConsole(ATTACH_PARENT_PROCESS);
  for (int number = 0; number < 3; ++number) {
    if (given.at(number) != nullptr) {
      SetStdHandle(stream_ids.at(number), given.at(number));  // a pipe or a file stays
      continue;
    }
    // The C library looked for its streams before there was a console.
    HANDLE console = GetStdHandle(stream_ids.at(number));
    console = is_open_stream(console) ? console : nullptr;
    const int opened = console != nullptr
                           ? _open_osfhandle(reinterpret_cast<std::intptr_t>(console), _O_TEXT)
                           : _open("NUL", _O_RDWR);
    if (opened != number) {
      _dup2(opened, number);
    }
    // The C library may have told Windows of NUL, which would then pass for a terminal.
    SetStdHandle(stream_ids.at(number), console);
  }
}

bool is_started_without_terminal() {
  return !is_open_stream(GetStdHandle(STD_ERROR_HANDLE));
}

std::error_code write_line(Stream stream, std::string_view line) {
  HANDLE out = GetStdHandle(stream == Stream::output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
  if (!is_open_stream(out)) {
    return {};
  }
  const std::string whole = std::string(line) + '\n';  // one write, whichever thread it comes from
  DWORD written = 0;
  BOOL done = FALSE;
  if (DWORD mode = 0; GetConsoleMode(out, &mode) != FALSE) {
    const std::wstring wide = widened(whole);
    done = WriteConsoleW(out, wide.data(), static_cast<DWORD>(wide.size()), &written, nullptr);
  } else {
    done = WriteFile(out, whole.data(), static_cast<DWORD>(whole.size()), &written, nullptr);
  }
  if (done != FALSE) {
    return {};
  }
  const std::error_code error = last_error();
  const bool has_no_reader = error.value() == ERROR_NO_DATA || error.value() == ERROR_BROKEN_PIPE;
  return has_no_reader ? std::make_error_code(std::errc::broken_pipe) : error;
}

}  // namespace vitrine::config
