#pragma once

#include <cstddef>
#include <cstdint>

// The numbers that both ends of a shared visit agree on: see docs/contributor/protocol.md.
namespace vitrine::room {

inline constexpr std::uint16_t protocol_version = 1;

inline constexpr int ticks_per_second = 60;
inline constexpr int ticks_per_snapshot = 4;

inline constexpr std::size_t default_most_visitors = 1000;
inline constexpr std::size_t most_presenters = 8;

/// In bytes. A transport refuses a longer message before it has read it.
inline constexpr std::size_t longest_visitor_message = std::size_t{8} << 10;
inline constexpr std::size_t longest_presenter_message = std::size_t{256} << 10;
inline constexpr std::size_t longest_host_message = std::size_t{32} << 20;
/// The states of all of a presenter's exhibits together.
inline constexpr std::size_t largest_shared_state = std::size_t{1} << 20;

/// A client may send this many messages each second, and save up `message_burst` of them.
inline constexpr int messages_per_second = 60;
inline constexpr int message_burst = 1000;
/// A new name is compared with every other, so it counts as this many messages.
inline constexpr int messages_in_a_rename = 60;
/// Commands that have been sent and not acknowledged.
inline constexpr std::size_t command_window = 600;
/// The ticks of movement that a client can save up, with which it catches up after a stall.
inline constexpr int saved_ticks = 120;
/// Glides, teleports and changes of scene. Those beyond the limit wait their turn.
inline constexpr int travels_per_second = 5;
inline constexpr int travel_burst = 20;

inline constexpr int seconds_to_say_hello = 10;
inline constexpr int seconds_of_silence = 20;
/// For so long a dropped visitor can return as themselves, unless their place is needed.
inline constexpr int seconds_to_return = 900;

/// In characters.
inline constexpr std::size_t longest_name = 32;
inline constexpr std::size_t longest_question = 500;
inline constexpr std::size_t longest_choice = 120;
inline constexpr std::size_t most_choices = 12;

}  // namespace vitrine::room
