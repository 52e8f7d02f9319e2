#pragma once

#include "shell/input/extensions.hpp"
#include "shell/process/options.hpp"
#include "shell/together/room_link.hpp"

namespace vitrine::exhibits {
class Typesetter;
}

// The network's side of --host and --join. Both throw UsageError for a malformed address.
namespace vitrine::shell {

/// Opens the port, and tells the terminal the links. The references must outlive the link.
std::unique_ptr<RoomLink> host_room(const Options& options, const Extensions& extensions,
                                    const exhibits::Typesetter& typesetter);

/// Fetches the exhibition, and sets `options.path` to the copy.
std::unique_ptr<RoomLink> join_room(Options& options);

}  // namespace vitrine::shell
