#include <algorithm>

#include <fmt/format.h>

#include "config/names.hpp"
#include "config/platform/paths.hpp"
#include "exhibits/hanging/venue_hanger.hpp"
#include "exhibits/venue/built_scene.hpp"
#include "exhibits/venue/named.hpp"
#include "pointers/cursor_pointer.hpp"
#include "shell/console/command.hpp"
#include "shell/console/json_reply.hpp"

namespace vitrine::shell {
namespace {

using Json = nlohmann::json;

struct EditVerb {
  std::string_view name;
  std::string_view arguments;
  std::size_t fewest = 0;
  std::size_t most = 0;
  /// Adds to the reply.
  void (*run)(Visit& visit, const Words& words, Json& reply) = nullptr;
};

float read_metres_of(const std::string& word, std::string_view name) {
  return static_cast<float>(read_number(word, name, -1000, 5000));
}

void report_place(Visit& visit, const std::string& id, Json& reply) {
  const std::size_t index = exhibits::exhibits_moved_with(visit.venue(), id).front();
  const exhibits::Berth& berth = visit.venue().built_scene().layout().berths[index];
  const auto rounded = [](double value) { return std::round(value * 1000) / 1000; };
  reply["id"] = visit.venue().scene().exhibits[index].id;
  reply["position"] = {rounded(berth.placement.position.x), rounded(berth.placement.position.y)};
  reply["yaw"] = rounded(glm::degrees(camera::wrap_angle(berth.placement.yaw)));
  reply["room"] = visit.edits().room_of(id);
  if (berth.space.mounting != exhibits::Mounting::standing) {
    reply["elevation"] = rounded(berth.placement.lift + berth.space.piece.centre().y);
  }
  if (const auto fault = exhibits::hanger_for(visit.venue(), id).judge(berth)) {
    using enum exhibits::Objection::Kind;
    reply["problem"] =
        fault->kind == overlaps_exhibit
            ? fmt::format("it overlaps \"{}\"", visit.venue().scene().exhibits[fault->other].id)
        : fault->kind == blocks_way ? "it blocks a way"
                                    : "it overlaps a part of the room";
  }
}

void run_edit_move(Visit& visit, const Words& words, Json& reply) {
  const glm::vec2 spot(read_metres_of(words[1], "X"), read_metres_of(words[2], "Z"));
  const std::optional<float> elevation =
      words.size() > 3 ? std::optional<float>(read_number(words[3], "ELEVATION", 0, 30))
                       : std::nullopt;
  const exhibits::Proposal to = exhibits::hanger_for(visit.venue(), words[0]).at(spot, elevation);
  visit.edits().move(words[0], {to.berth.placement.position, to.berth.placement.yaw, to.elevation});
  report_place(visit, words[0], reply);
}

void run_edit_turn(Visit& visit, const Words& words, Json& reply) {
  visit.edits().turn(words[0],
                     static_cast<float>(glm::radians(read_number(words[1], "YAW", -720, 720))));
  report_place(visit, words[0], reply);
}

void run_edit_resize(Visit& visit, const Words& words, Json& reply) {
  visit.edits().resize(words[0], static_cast<float>(read_number(words[1], "FACTOR", 0.01, 100)));
  report_place(visit, words[0], reply);
}

std::string joined_from(const Words& words, std::size_t first) {
  std::string text;
  for (std::size_t at = first; at < words.size(); ++at) {
    text += (at > first ? " " : "") + words[at];
  }
  return text;
}

// A bare name may be that of a file in the exhibition's folder.
void run_edit_add(Visit& visit, const Words& words, Json& reply) {
  const std::filesystem::path home = config::path_of(visit.venue().scene().place.file);
  std::vector<std::filesystem::path> files;
  std::error_code ignored;
  for (const std::string& word : words) {
    const std::filesystem::path named = config::path_of(word);
    const std::filesystem::path beside =
        (is_directory(home, ignored) ? home : home.parent_path()) / named;
    files.push_back(!exists(named, ignored) && exists(beside, ignored) ? beside : named);
  }
  const std::vector<std::string> ids = visit.edits().add(files);
  reply["ids"] = ids;
  report_place(visit, ids.front(), reply);
}

void run_edit_annotate(Visit& visit, const Words& words, Json& reply) {
  const std::string id =
      exhibits::spec_named(visit.venue().scene().exhibits, words[0], "exhibit").id;
  const glm::ivec2 size = visit.still_input().size;
  const glm::vec2 pixel(read_number(words[1], "X", 0, size.x),
                        read_number(words[2], "Y", 0, size.y));
  const Visitor& visitor = visit.visitor();
  pointers::CursorPointer cursor(-1);
  cursor.set_view(visitor.pose(), visitor.world().fov, size, visitor.world().shift);
  cursor.move_to(pixel);
  const pointers::Ray ray = cursor.ray().value();
  const std::optional<glm::vec3> spot = visit.spot_on(id, ray);
  if (!spot) {
    throw CommandError(fmt::format(
        "\"{0}\" is not under that pixel; `goto {0}`, and choose one on the piece", id));
  }
  reply["annotation"] = visit.edits().annotate(id, *spot, ray.origin, joined_from(words, 3));
}

void run_edit_note(Visit& visit, const Words& words, Json& /*reply*/) {
  const int number = read_count(words[1], "N", 1, 99);
  words.size() > 2 ? visit.edits().reword_annotation(words[0], number, joined_from(words, 2))
                   : visit.edits().remove_annotation(words[0], number);
}

void run_edit_room(Visit& visit, const Words& words, Json& reply) {
  if (words.size() == 1) {
    visit.edits().add_room(words[0]);
  } else if (words.size() == 2) {
    visit.edits().name_room(words[0], words[1]);
  }
  reply["rooms"] = visit.edits().rooms();
}

Json names_of_files(const std::vector<std::filesystem::path>& files) {
  Json names = Json::array();
  for (const std::filesystem::path& file : files) {
    names.push_back(config::utf8(file));
  }
  return names;
}

std::span<const EditVerb> edit_verb_table() {
  constexpr std::size_t any = 2000;
  using W = const Words&;
  static constexpr auto verbs = std::to_array<EditVerb>({
      {"start", "", 0, 0, [](Visit& visit, W, Json&) { visit.edits().start(); }},
      {"stop", "", 0, 0, [](Visit& visit, W, Json&) { visit.edits().stop(); }},
      {"move", "ID X Z [ELEVATION]", 3, 4, run_edit_move},
      {"turn", "ID YAW", 2, 2, run_edit_turn},
      {"resize", "ID FACTOR", 2, 2, run_edit_resize},
      {"upright", "ID", 1, 1,
       [](Visit& visit, W words, Json& reply) {
         visit.edits().stand_upright(words[0]);
         reply["rotate"] = Json::parse(visit.edits().value(words[0], "rotate").value());
       }},
      {"set", "ID KEY VALUE", 3, any,
       [](Visit& visit, W words, Json&) {
         visit.edits().set(words[0], words[1], joined_from(words, 2));
       }},
      {"unset", "ID KEY", 2, 2,
       [](Visit& visit, W words, Json&) { visit.edits().unset(words[0], words[1]); }},
      {"get", "ID KEY", 2, 2,
       [](Visit& visit, W words, Json& reply) {
         const std::optional<std::string> value = visit.edits().value(words[0], words[1]);
         reply["value"] = value ? Json(*value) : Json();
       }},
      {"scene", "KEY [VALUE]", 1, any,
       [](Visit& visit, W words, Json&) {
         const std::string value = joined_from(words, 1);
         visit.edits().set_in_scene(
             words[0], words.size() > 1 ? std::optional<std::string_view>(value) : std::nullopt);
       }},
      {"add", "FILE...", 1, any, run_edit_add},
      {"remove", "ID", 1, 1, [](Visit& visit, W words, Json&) { visit.edits().remove(words[0]); }},
      {"annotate", "ID X Y \"TEXT\"", 4, any, run_edit_annotate},
      {"note", "ID N [\"TEXT\"]", 2, any, run_edit_note},
      {"entrance", "", 0, 0, [](Visit& visit, W, Json&) { visit.edits().set_start(); }},
      {"step", "[\"TITLE\" [\"TEXT\"]]", 0, 2,
       [](Visit& visit, W words, Json& reply) {
         reply["step"] =
             visit.edits().add_tour_step(words.empty() ? "" : words[0], joined_from(words, 1));
       }},
      {"room", "[[ROOM] \"TITLE\"]", 0, 2, run_edit_room},
      {"rearrange", "", 0, 0, [](Visit& visit, W, Json&) { visit.edits().rearrange(); }},
      {"undo", "", 0, 0,
       [](Visit& visit, W, Json& reply) { reply["undone"] = visit.edits().undo(); }},
      {"redo", "", 0, 0,
       [](Visit& visit, W, Json& reply) { reply["redone"] = visit.edits().redo(); }},
      {"save", "", 0, 0,
       [](Visit& visit, W, Json& reply) { reply["saved"] = names_of_files(visit.edits().save()); }},
      {"copy", "", 0, 0,
       [](Visit& visit, W,
          Json& reply) { reply["saved"] = names_of_files(visit.edits().save_copy()); }},
      {"discard", "", 0, 0, [](Visit& visit, W, Json&) { visit.edits().discard(); }},
      {"recover", "", 0, 0, [](Visit& visit, W, Json&) { visit.edits().recover(); }},
      {"forget", "", 0, 0, [](Visit& visit, W, Json&) { visit.edits().decline_recovery(); }},
  });
  return verbs;
}

void run_edit_verb(Visit& visit, const Words& arguments, Json& reply) {
  const std::span<const EditVerb> verbs = edit_verb_table();
  const auto verb = std::ranges::find(verbs, config::lower_case(arguments[0]), &EditVerb::name);
  if (verb == verbs.end()) {
    throw CommandError(fmt::format("unknown command \"edit {}\"; {}", arguments[0],
                                   config::suggest_name(arguments[0], edit_verbs())));
  }
  const Words words(arguments.begin() + 1, arguments.end());
  if (words.size() < verb->fewest || words.size() > verb->most) {
    throw CommandError(
        fmt::format("too {} arguments; write {}", words.size() < verb->fewest ? "few" : "many",
                    config::trimmed(fmt::format("edit {} {}", verb->name, verb->arguments))));
  }
  verb->run(visit, words, reply);
  visit.refresh();
}

Reply run_edit(Session& session, const Words& arguments) {
  Json reply = Json::object();
  if (!arguments.empty()) {
    run_edit_verb(session.visit, arguments, reply);
  }
  const EditSession& edits = session.visit.edits();
  reply.update({{"editing", edits.active()},
                {"modified", edits.is_modified()},
                {"can_undo", edits.can_undo()},
                {"can_redo", edits.can_redo()},
                {"recoverable", edits.offers_recovery()}});
  return json_line(reply);
}

}  // namespace

std::vector<std::string> edit_verbs() {
  std::vector<std::string> names;
  for (const EditVerb& verb : edit_verb_table()) {
    names.emplace_back(verb.name);
  }
  return names;
}

std::span<const Command> edit_commands() {
  static constexpr auto commands = std::to_array<Command>({
      {"edit", "[start|move|set|save...]", "change the exhibition, and save its file", 0, 2001,
       Command::Waits::always, run_edit},
  });
  return commands;
}

}  // namespace vitrine::shell
