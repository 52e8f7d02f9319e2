#pragma once

#include <cstddef>
#include <string>
#include <vector>

// What hosting and joining need beside sockets.
namespace vitrine::config {

/// This computer's addresses on the networks that it is connected to, without loopback or
/// link-local ones. The likeliest to be reached from the same room comes first.
std::vector<std::string> network_addresses();

/// Raises the limit on open files and sockets towards `wanted`, and gives what it then is.
std::size_t allow_open_files(std::size_t wanted);

/// Whether SO_REUSEADDR lets a server start again at once, and yet refuses a port that is in use.
bool listeners_reuse_addresses();

/// The authorities that this system trusts and OpenSSL does not find by itself, each in DER.
std::vector<std::string> system_root_certificates();

/// From now on the calling thread gives way to the program's others.
void lower_thread_priority();

}  // namespace vitrine::config
