#pragma once

#include "shell/network/server/switchboard.hpp"

namespace vitrine::shell::network {

/// Answers a request for a WebSocket, and makes it a peer. Call it on the switchboard's thread.
void open_socket_peer(Switchboard& switchboard, Socket socket, const HttpRequest& request,
                      Access access);

}  // namespace vitrine::shell::network
