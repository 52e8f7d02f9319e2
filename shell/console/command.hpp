#pragma once

#include <span>

#include "shell/console/metronome.hpp"
#include "shell/display/displays.hpp"
#include "shell/process/script.hpp"

namespace vitrine::shell {

/// What commands act on.
struct Session {
  Visit& visit;
  Displays& display;
  bool headless = false;
  bool quitting = false;
  bool is_typed = false;  // the command that is running, into the window's console
  Metronome metronome;

  bool over() const;
  /// In a shared visit, waits until a script's `seconds` have really passed.
  void keep_time(double seconds);
  /// One frame of a shared visit, in real time.
  void run_frame();
};

/// Empty for a command that has nothing to say.
using Reply = std::string;

struct Command {
  std::string_view name;
  std::string_view arguments;  // as help shows them
  std::string_view purpose;
  std::size_t fewest = 0;  // arguments
  std::size_t most = 0;
  /// When it first waits for the scene's pieces to load.
  enum class Waits { never, if_headless, always } waits = Waits::if_headless;
  /// Throws CommandError.
  Reply (*run)(Session& session, const Words& arguments) = nullptr;
};

std::span<const Command> movement_commands();
std::span<const Command> exhibit_commands();
std::span<const Command> tour_commands();
std::span<const Command> state_commands();
std::span<const Command> menu_commands();
std::span<const Command> picture_commands();
std::span<const Command> visitor_commands();
std::span<const Command> edit_commands();
std::span<const Command> room_commands();
std::span<const Command> program_commands();

/// The words that may follow `tour`, `edit` and `room`.
const std::vector<std::string>& tour_verbs();
std::vector<std::string> edit_verbs();
std::vector<std::string> room_verbs();

/// Every command, in the order of help.
std::vector<Command> all_commands();

/// Returns when the scene's pieces have loaded.
void await_content(Session& session);

/// These run frames in which no time passes: until a scene, a reading or an edit that is being
/// prepared has come, and until that scene can be entered at once.
void await_changes(Session& session);
void await_scene(Session& session, std::string_view scene);

/// Returns once a shared visit has let this visitor in. Throws std::runtime_error if it will not.
void await_admission(Session& session);

/// The file that a command is to write. Throws CommandError if the exhibition reads it.
std::filesystem::path file_to_write(const Session& session, std::string_view name);

/// Runs one command, as split_commands() gives them. Throws CommandError.
Reply run_command(Session& session, std::string_view command);

/// Every word that could follow `typed`, the whole words at the start of a command.
std::vector<std::string> next_words(Visit& visit, std::string_view typed);

}  // namespace vitrine::shell
