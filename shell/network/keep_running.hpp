#pragma once

#include <exception>

namespace vitrine::shell::network {

/// Runs an Asio context until it has no work. A handler that throws loses only what it holds.
template <typename Context, typename Report>
void keep_running(Context& context, const Report& report) {
  while (!context.stopped()) {
    try {
      context.run();
    } catch (const std::exception& error) {
      report(error);
    }
  }
}

}  // namespace vitrine::shell::network
