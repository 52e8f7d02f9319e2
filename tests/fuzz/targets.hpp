#pragma once

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>
#include <string_view>

// Each target takes any bytes at all, and throws only if the code under test breaks a promise.
namespace vitrine::fuzz {

void formula(std::string_view bytes);
void console(std::string_view bytes);
void plan(std::string_view bytes);
void captions(std::string_view bytes);
void workbook(std::string_view bytes);
void dimensions(std::string_view bytes);
void room_server(std::string_view bytes);
void room_client(std::string_view bytes);

struct Target {
  std::string_view name;  // also of its folder in seeds/
  void (*run)(std::string_view bytes);
};

inline constexpr auto targets = std::to_array<Target>({{"formula", formula},
                                                       {"console", console},
                                                       {"plan", plan},
                                                       {"captions", captions},
                                                       {"workbook", workbook},
                                                       {"dimensions", dimensions},
                                                       {"room_server", room_server},
                                                       {"room_client", room_client}});

inline void require(bool kept, const std::string& promise) {
  if (!kept) {
    throw std::logic_error("broken promise: " + promise);
  }
}

}  // namespace vitrine::fuzz
