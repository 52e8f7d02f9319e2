#pragma once

#include <string>
#include <string_view>

// How a page talks to a module. Its own side is src/wasm.ts.
namespace vitrine::web {

/// Each module defines it: JSON in, and JSON out. What it throws, the page throws too.
std::string answer(std::string_view request);

}  // namespace vitrine::web

/// Goes before a function that the page may call by this name.
#define WASM_EXPORT(name) extern "C" __attribute__((used, export_name(#name)))
