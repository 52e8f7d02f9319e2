#include "config/platform/path_dialog.hpp"

#include <atomic>
#include <future>

#include "config/platform/windows/win32.hpp"

namespace vitrine::config {
namespace {

using ChosenPaths = std::vector<std::filesystem::path>;

struct ComRelease {
  void operator()(IUnknown* object) const { object->Release(); }
};

/// What `get` leaves in its argument, or null.
template <typename Object, typename Get>
std::unique_ptr<Object, ComRelease> com_object(Get get) {
  Object* object = nullptr;
  return std::unique_ptr<Object, ComRelease>(SUCCEEDED(get(&object)) ? object : nullptr);
}

ChosenPaths paths_chosen_in(IFileOpenDialog& dialog) {
  const auto items = com_object<IShellItemArray>([&](auto out) { return dialog.GetResults(out); });
  ChosenPaths paths;
  DWORD count = 0;
  if (!items || FAILED(items->GetCount(&count))) {
    return paths;
  }
  for (DWORD index = 0; index < count; ++index) {
    const auto item =
        com_object<IShellItem>([&](auto out) { return items->GetItemAt(index, out); });
    if (wchar_t* name = nullptr;
        item && SUCCEEDED(item->GetDisplayName(SIGDN_FILESYSPATH, &name))) {
      const std::unique_ptr<wchar_t, decltype(&CoTaskMemFree)> held(name, CoTaskMemFree);
      paths.emplace_back(name);
    }
  }
  return paths;
}

ChosenPaths show_dialog(PathDialog::Wanted wanted, const std::wstring& title) {
  const auto dialog = com_object<IFileOpenDialog>([](auto out) {
    return CoCreateInstance(CLSID_FileOpenDialog, nullptr, CLSCTX_INPROC_SERVER, IID_PPV_ARGS(out));
  });
  if (!dialog) {
    return {};
  }
  dialog->SetOptions(
      FOS_FORCEFILESYSTEM | FOS_NOCHANGEDIR | FOS_FILEMUSTEXIST |
      (wanted == PathDialog::Wanted::folder ? FOS_PICKFOLDERS : FOS_ALLOWMULTISELECT));
  dialog->SetTitle(title.c_str());
  return SUCCEEDED(dialog->Show(nullptr)) ? paths_chosen_in(*dialog) : ChosenPaths();
}

}  // namespace

struct PathDialog::Handle {
  std::atomic<DWORD> thread = 0;
  std::future<ChosenPaths> answer;
};

PathDialog::PathDialog(Wanted wanted, const std::string& title)
    : handle_(std::make_unique<Handle>()) {
  handle_->answer = std::async(std::launch::async, [=, &thread = handle_->thread] {
    thread = GetCurrentThreadId();
    CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE);
    ChosenPaths chosen = show_dialog(wanted, widened(title));
    CoUninitialize();
    return chosen;
  });
}

PathDialog::~PathDialog() {
  const auto close_window = [](HWND window, LPARAM) -> BOOL {
    if (IsWindowVisible(window) != FALSE) {
      PostMessageW(window, WM_CLOSE, 0, 0);
    }
    return TRUE;
  };
  // It may not have opened yet.
  while (handle_->answer.valid() &&
         handle_->answer.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
    if (const DWORD thread = handle_->thread; thread != 0) {
      EnumThreadWindows(thread, close_window, 0);
    }
  }
}

std::optional<std::vector<std::filesystem::path>> PathDialog::take_answer() {
  if (!handle_->answer.valid()) {
    return ChosenPaths();
  }
  const bool is_ready =
      handle_->answer.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  return is_ready ? std::optional(handle_->answer.get()) : std::nullopt;
}

}  // namespace vitrine::config
