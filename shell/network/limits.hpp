#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>

// docs/teacher/networks.md states these. None counts by address, which a whole class may share.
namespace vitrine::shell::network::limits {

inline constexpr std::size_t sockets = 4096;
/// Connections that fetch files, or have yet to ask for anything.
inline constexpr std::size_t web_connections = 4096;

inline constexpr std::uint32_t request_bytes = 16 << 10;
inline constexpr std::chrono::seconds to_ask{10};
inline constexpr std::size_t piece_bytes = 64 << 10;
inline constexpr std::chrono::seconds to_take_a_piece{60};

/// Reading pauses beyond these.
inline constexpr std::size_t visitor_bytes_per_second = 64 << 10;
inline constexpr std::size_t presenter_bytes_per_second = 2 << 20;
inline constexpr int pings_per_second = 20;

/// A peer is dropped when a message has waited this long to be sent, or so many bytes wait.
inline constexpr std::chrono::seconds to_take_a_message{20};
inline constexpr std::size_t waiting_bytes = 64 << 20;
inline constexpr std::chrono::seconds to_close{5};
inline constexpr std::chrono::seconds to_say_farewell{1};

// For a client.
inline constexpr std::chrono::seconds to_connect{10};
inline constexpr std::chrono::seconds to_hear_more{30};
inline constexpr std::uint64_t pack_bytes = std::uint64_t{4} << 30;

}  // namespace vitrine::shell::network::limits
