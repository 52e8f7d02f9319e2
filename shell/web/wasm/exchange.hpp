#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// How a page talks to a module. Its own side is src/wasm.ts.
namespace vitrine::web {

/// Each module defines it: JSON in, and JSON out. What it throws, the page throws too.
std::string answer(std::string_view request);

/// For a reply: the address of the items, and their length in bytes.
template <typename Item>
std::array<std::uintptr_t, 2> stretch_of(const std::vector<Item>& items) {
  return {reinterpret_cast<std::uintptr_t>(items.data()), items.size() * sizeof(Item)};
}

}  // namespace vitrine::web

/// Goes before a function that the page may call by this name.
#define WASM_EXPORT(name) extern "C" __attribute__((used, export_name(#name)))
