// room_bots URL COUNT SCENE X Z: visitors who walk about a shared visit from that spot, each with
// the program's own session and line. It prints its totals once a second, until it is killed.
#include <chrono>
#include <cstdio>
#include <deque>
#include <random>
#include <thread>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "config/platform/network.hpp"
#include "shell/network/client/dial.hpp"
#include "shell/room/limits.hpp"
#include "shell/room/session.hpp"

namespace vitrine {
namespace {

namespace network = shell::network;
using Clock = std::chrono::steady_clock;

struct Totals {
  std::uint64_t bytes = 0;  // both ways
  std::uint64_t messages = 0;
  std::uint64_t ticks = 0;  // walked while connected
  std::uint64_t drops = 0;
};

struct Start {
  std::string scene;
  camera::Pose pose;
  config::Settings settings;
  camera::WalkableArea area;  // a session puts the host's in its place
};

class Bot {
 public:
  Bot(std::unique_ptr<network::Line> line, const Start& start, unsigned seed)
      : line_(std::move(line)),
        start_(start),
        random_(seed),
        session_("", fmt::format("bot-{:016}", seed)) {
    rig_.place(start.pose, start.settings);
  }

  const room::Session& session() const { return session_; }

  /// One frame for each message sends what sixty frames a second would, in less of the machine.
  void frame(Totals& totals) {
    constexpr double seconds = room::ticks_per_snapshot * camera::tick_seconds;
    listen(totals);
    session_.advance(seconds, {start_.scene, rig_.pose(), &rig_.state(), &rig_});
    if (session_.is_connected()) {
      // As a thumb on a stick does, it never holds one value.
      std::uniform_real_distribution<double> wobble(-0.2, 0.2);
      turn_ = 0.9 * turn_ + wobble(random_);
      const bool is_at_wall = glm::length(rig_.state().velocity) < 0.5;
      rig_.look(turn_ / 4 + (is_at_wall ? 0.5 : 0), 0);
      rig_.advance(seconds, {.forward = 0.8 + wobble(random_)}, start_.area, start_.settings);
      totals.ticks += room::ticks_per_snapshot;
    }
    for (std::string& message : session_.take_outgoing()) {
      totals.bytes += message.size();
      ++totals.messages;
      line_->send(std::move(message));
    }
  }

 private:
  void listen(Totals& totals) {
    if (session_.take_dial()) {
      line_->open();
    }
    for (const network::LineEvent& event : line_->receive()) {
      if (event.kind == network::LineEvent::Kind::opened) {
        session_.connected();
      } else if (event.kind == network::LineEvent::Kind::lost) {
        session_.disconnected();
      } else {
        totals.bytes += event.bytes.size();
        ++totals.messages;
        session_.receive(event.bytes);
      }
    }
    for (const nlohmann::json& event : session_.take_events()) {
      totals.drops += event["event"] == "dropped" ? 1 : 0;
    }
  }

  std::unique_ptr<network::Line> line_;
  const Start& start_;
  std::minstd_rand random_;
  room::Session session_;
  camera::FirstPersonRig rig_;
  double turn_ = 0;
};

void print_totals(const std::deque<Bot>& bots, const Totals& totals) {
  std::uint64_t connected = 0;
  std::uint64_t corrections = 0;
  for (const Bot& bot : bots) {
    connected += bot.session().is_connected() ? 1 : 0;
    corrections += bot.session().status()["corrections"].get<std::uint64_t>();
  }
  const nlohmann::json line{
      {"seconds", std::chrono::duration<double>(Clock::now().time_since_epoch()).count()},
      {"connected", connected},
      {"corrections", corrections},
      {"bytes", totals.bytes},
      {"messages", totals.messages},
      {"ticks", totals.ticks},
      {"drops", totals.drops}};
  fmt::print("{}\n", line.dump());
  std::fflush(stdout);
}

[[noreturn]] void run_bots(const std::string& url, std::size_t count, const Start& start) {
  constexpr auto tick = Clock::duration(std::chrono::seconds(1)) / room::ticks_per_second;
  constexpr std::size_t arrivals_per_tick = 4;
  config::allow_open_files(2 * count);
  const auto thread = network::start_line_thread();
  std::random_device seeds;
  std::deque<Bot> bots;
  Totals totals;
  Clock::time_point due = Clock::now();
  for (std::size_t number = 0;; ++number) {
    while (bots.size() < std::min(count, number * arrivals_per_tick)) {
      bots.emplace_back(network::dial(url, thread), start, seeds());
    }
    for (std::size_t index = number % room::ticks_per_snapshot; index < bots.size();
         index += room::ticks_per_snapshot) {
      bots[index].frame(totals);
    }
    if (number % room::ticks_per_second == 0) {
      print_totals(bots, totals);
    }
    due = std::max(due + tick, Clock::now() - 30 * tick);
    std::this_thread::sleep_until(due);
  }
}

}  // namespace
}  // namespace vitrine

int main(int argc, char** argv) try {
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  vitrine::Start start;
  start.scene = arguments.at(2);
  start.pose.position = {std::stod(arguments.at(3)), 0, std::stod(arguments.at(4))};
  vitrine::run_bots(arguments.at(0), std::stoul(arguments.at(1)), start);
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  std::fputs("\nusage: room_bots URL COUNT SCENE X Z\n", stderr);
  return 1;
}
