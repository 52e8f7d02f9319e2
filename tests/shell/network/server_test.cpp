#include "shell/network/server/server.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <deque>
#include <optional>
#include <set>
#include <thread>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <catch2/catch.hpp>

#include "shell/network/client/dial.hpp"
#include "shell/network/client/download.hpp"
#include "shell/network/limits.hpp"
#include "shell/network/shelf.hpp"
#include "shell/room/limits.hpp"

namespace vitrine::shell::network {
namespace {

void wait_until(const std::function<bool()>& is_so) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(60);
  while (!is_so()) {
    if (std::chrono::steady_clock::now() > deadline) {
      FAIL("it did not happen within a minute");
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
}

/// Greets each peer with its access, and sends its messages back.
class Echo final : public Service {
 public:
  std::atomic<int> heard = 0;
  std::atomic<int> closings = 0;
  std::atomic<PeerId> flooded = 0;
  std::atomic<bool> fails_a_tick = false;

  void opened(PeerId peer, Access access) override {
    open_.insert(peer);
    replies_.emplace_back(peer, std::to_string(static_cast<int>(access)));
  }
  void received(PeerId peer, std::string_view message) override {
    if (message == "throw") {
      throw std::bad_alloc();
    }
    replies_.emplace_back(peer, message);
    ++heard;
  }
  void closed(PeerId /*peer*/) override { ++closings; }

  void tick(Peers& peers) override {
    if (fails_a_tick.exchange(false)) {
      throw std::bad_alloc();
    }
    for (const auto& [peer, reply] : std::exchange(replies_, {})) {
      peers.send(peer, std::make_shared<const std::string>(reply));
      if (reply == "close") {
        peers.close(peer);
      }
    }
    peers.send(flooded, flood_);
  }

  void ending(Peers& peers) override {
    for (const PeerId peer : open_) {
      peers.send(peer, std::make_shared<const std::string>("farewell"));
    }
  }

 private:
  std::set<PeerId> open_;
  std::vector<std::pair<PeerId, std::string>> replies_;
  std::shared_ptr<const std::string> flood_ =
      std::make_shared<const std::string>(limits::waiting_bytes / 8, 'x');
};

struct Caller {
  std::unique_ptr<Line> line;
  std::deque<LineEvent> events;

  explicit Caller(std::unique_ptr<Line> made) : line(std::move(made)) { line->open(); }

  std::string next(LineEvent::Kind kind = LineEvent::Kind::message) {
    wait_until([&] {
      std::ranges::move(line->receive(), std::back_inserter(events));
      return !events.empty();
    });
    const LineEvent event = events.front();
    events.pop_front();
    INFO(event.bytes.substr(0, 200));
    REQUIRE(event.kind == kind);
    return event.bytes;
  }

  std::string greeting() {
    next(LineEvent::Kind::opened);
    return next();
  }

  bool is_echoed(const std::string& message) {
    line->send(message);
    return next() == message;
  }
};

struct RunningServer {
  Echo echo;
  Shelf shelf;
  std::optional<Server> server{std::in_place, ServerOptions{":0"}, echo, shelf};
  std::string url = server->url(Access::visitor);
};

TEST_CASE_METHOD(RunningServer, "Each line carries whole messages, up to its own limit") {
  Caller visitor(dial(url));
  Caller presenter(dial(server->url(Access::presenter)));
  Caller host(server->local_line());
  CHECK(visitor.greeting() + presenter.greeting() + host.greeting() == "012");
  CHECK(visitor.is_echoed(std::string("\0\xff", 2)));
  CHECK(visitor.is_echoed(std::string(room::longest_visitor_message, 'v')));
  CHECK(presenter.is_echoed(std::string(room::longest_presenter_message, 'p')));

  visitor.line->send(std::string(room::longest_visitor_message + 1, 'v'));
  visitor.next(LineEvent::Kind::lost);
  wait_until([&] { return echo.closings == 1; });
  CHECK(echo.heard == 3);
  CHECK(host.is_echoed("still here"));
  visitor.line->open();
  CHECK(visitor.greeting() == "0");
}

TEST_CASE("An exception costs one connection or one tick, and is reported") {
  Echo echo;
  const Shelf shelf;
  std::atomic<int> faults = 0;
  const Server reporting({":0", "", [&](const char* /*cause*/) { ++faults; }}, echo, shelf);
  Caller unlucky(dial(reporting.url(Access::visitor)));
  Caller other(dial(reporting.url(Access::visitor)));
  CHECK(unlucky.greeting() + other.greeting() == "00");
  unlucky.line->send("throw");
  unlucky.next(LineEvent::Kind::lost);
  wait_until([&] { return echo.closings == 1; });
  echo.fails_a_tick = true;
  CHECK(other.is_echoed("still here"));
  wait_until([&] { return !echo.fails_a_tick; });
  CHECK(other.is_echoed("and still ticking"));
  CHECK(faults > 0);
}

TEST_CASE_METHOD(RunningServer, "Last words arrive, whichever end closes") {
  Caller leaver(dial(url));
  leaver.greeting();
  leaver.line->send("goodbye");
  leaver.line.reset();
  wait_until([&] { return echo.closings == 1; });
  CHECK(echo.heard == 1);

  for (auto& line : std::array{dial(url), server->local_line()}) {
    Caller dismissed(std::move(line));
    dismissed.greeting();
    CHECK(dismissed.is_echoed("close"));
    dismissed.next(LineEvent::Kind::lost);
  }

  Caller stayer(dial(url));
  stayer.greeting();
  server.reset();
  CHECK(stayer.next() == "farewell");
  stayer.next(LineEvent::Kind::lost);
  CHECK(echo.closings == 1);
}

TEST_CASE_METHOD(RunningServer, "A peer that does not read is dropped, and the others go on") {
  using boost::asio::ip::tcp;
  const Link link = parse_link(url);
  boost::asio::io_context context;
  tcp::socket deaf(context);
  deaf.connect({boost::asio::ip::address_v4::loopback(), link.port});
  const std::string request = "GET " + link.folder +
                              "socket HTTP/1.1\r\nHost: h\r\nUpgrade: websocket\r\n"
                              "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                              "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n";
  deaf.send(boost::asio::buffer(request));
  wait_until([&] { return deaf.available() > 0; });

  Caller other(dial(url));
  other.greeting();
  echo.flooded = 1;
  wait_until([&] { return other.is_echoed("meanwhile") && echo.closings == 1; });
  CHECK(other.is_echoed("afterwards"));
}

TEST_CASE_METHOD(RunningServer, "A port in use and a wrong link are explained") {
  Link link = parse_link(url);
  CHECK_THROWS_WITH(Server({link.host_and_port()}, echo, shelf), Catch::Contains("is in use"));
  link.folder = "/guess/";
  CHECK_THAT(Caller(dial(link.text())).next(LineEvent::Kind::lost), Catch::Contains("no visit"));
}

TEST_CASE_METHOD(RunningServer, "A download is whole, or refused before it starts") {
  const std::string pack(300'000, 'z');
  const auto pack_is_made = [&] {
    shelf.put(Shelf::Part::pack, {{std::string(pack_name), {{pack}, {}, "1"}}});
  };
  std::string taken;
  Download wanted{pack_name, "", pack.size(), [&](std::string_view piece) { taken += piece; },
                  [] {}};
  // It asks before there is a pack, and so has to wait.
  wanted.carry_on = [&, start = server->tick_counts().ticks] {
    if (server->tick_counts().ticks > start + 10) {
      pack_is_made();
    }
  };
  wanted.known_tag = download(parse_link(url), wanted).tag;
  CHECK(std::exchange(taken, "") == pack);
  CHECK(download(parse_link(url), wanted).status == 304);

  wanted.known_tag.clear();
  --wanted.most_bytes;
  CHECK_THROWS_WITH(download(parse_link(url), wanted), Catch::Contains("over the limit"));
  CHECK(taken.empty());
}

}  // namespace
}  // namespace vitrine::shell::network
