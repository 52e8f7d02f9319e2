#include "shell/web/wasm/exchange.hpp"

#include <exception>

namespace vitrine::web {
namespace {

/// The request, and then its reply.
std::string& letter() {
  static std::string text;
  return text;
}

}  // namespace

WASM_EXPORT(reserve) char* reserve(std::size_t size) {
  letter().resize(size);
  return letter().data();
}

/// False if the reply is the message of an error.
WASM_EXPORT(ask) bool ask() {
  try {
    letter() = answer(letter());
    return true;
  } catch (const std::exception& error) {
    letter() = error.what();
    return false;
  }
}

WASM_EXPORT(reply) const char* reply() {
  return letter().data();
}

WASM_EXPORT(reply_size) std::size_t reply_size() {
  return letter().size();
}

}  // namespace vitrine::web
