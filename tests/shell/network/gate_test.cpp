#include "shell/network/gate.hpp"

#include <map>

#include <catch2/catch.hpp>

#include "shell/network/shelf.hpp"

namespace vitrine::shell::network {
namespace {

using Catch::Contains;
using Headers = std::map<std::string, std::string, std::less<>>;

struct GateUnderTest {
  Shelf shelf;
  Gate gate{parse_link("https://visit.example/class/"), shelf};
  std::string home = parse_link(gate.url(Access::visitor)).folder;

  Verdict ask(const std::string& target, const Headers& headers = {}) const {
    const auto header = [&](std::string_view name) {
      const auto found = headers.find(name);
      return found == headers.end() ? std::string_view() : std::string_view(found->second);
    };
    return gate.decide({"GET", target, header, headers.contains("Upgrade")});
  }

  Reply get(const std::string& name, const Headers& headers = {}) const {
    return ask(home + name, headers).reply.value();
  }
};

TEST_CASE("A link is read as people copy it") {
  for (const char* text : {"http://a.example:81/s/", " HTTP://A.example:81/s\n", "a.example:81/s",
                           "http://a.example:81/s/index.html?mode=fps#scene=hall"}) {
    CHECK(parse_link(text).text() == "http://a.example:81/s/");
  }
  CHECK(parse_link("https://a.example:443").text() == "https://a.example/");
  CHECK(parse_link("https://[::1]/x/y").port == 443);
  CHECK(parse_link("http://[::1]:9/").host == "::1");
  for (const char* text : {"", "ftp://a/", "http:///s", "http://a:65536/", "http://a:/",
                           "http://me@a/", "http://a/b\r\nHost: c"}) {
    CHECK_THROWS_AS(parse_link(text), std::invalid_argument);
  }
}

TEST_CASE("A host listens on loopback unless it is given an address") {
  const std::map<std::string, std::string> cases{
      {"", "127.0.0.1:8470"},      {":0", "127.0.0.1:0"}, {"9000", "127.0.0.1:9000"},
      {"0.0.0.0", "0.0.0.0:8470"}, {"::", "[::]:8470"},   {"[::]:1", "[::]:1"}};
  for (const auto& [text, meant] : cases) {
    CHECK(parse_listening_address(text).host_and_port() == meant);
  }
  CHECK_THROWS_WITH(parse_listening_address("here:-1"), Contains("from 0 to 65535"));
}

TEST_CASE_METHOD(GateUnderTest, "Only a whole secret opens the gate, and says who has come") {
  const std::string secret = home.substr(7, 20);
  CHECK(ask(home).access == Access::visitor);
  CHECK(ask("/" + secret + "/").access == Access::visitor);
  CHECK(ask(parse_link(gate.url(Access::presenter)).folder).access == Access::presenter);
  for (const std::string& target :
       {std::string(), std::string("/class/"), "/" + secret.substr(1) + "/", "/" + secret + "a/",
        "//" + secret + "/", "/other/" + secret + "/", "/?" + secret}) {
    CHECK_FALSE(ask(target).access);
    CHECK(ask(target).reply->status == 404);
  }
  CHECK(GateUnderTest().home != home);
  CHECK_THAT(ask("/" + secret + "?embed").reply->headers,
             Contains("Location: " + secret + "/?embed\r\n"));
}

TEST_CASE_METHOD(GateUnderTest, "A socket opens for the visit's own page, or for a program") {
  const auto opens = [&](const std::string& origin) {
    return !ask(home + "socket", {{"Upgrade", ""}, {"Host", "10.0.0.2:81"}, {"Origin", origin}})
                .reply;
  };
  for (const char* origin : {"", "https://visit.example", "http://10.0.0.2:81"}) {
    CHECK(opens(origin));
  }
  for (const char* origin : {"null", "http://visit.example", "https://visit.example.other.example",
                             "http://10.0.0.2", "http://10.0.0.2:810"}) {
    CHECK_FALSE(opens(origin));
  }
  CHECK(get("socket").status == 400);
}

TEST_CASE_METHOD(GateUnderTest, "Early visitors are asked to wait, and told if that is in vain") {
  CHECK(get("").status == 503);
  CHECK_THAT(get("").text, Contains("refresh"));
  CHECK(get("exhibition.vitrine").status == 503);
  shelf.put(Shelf::Part::pack, {{"exhibition.vitrine", {{"zip"}}}});
  shelf.put(Shelf::Part::site, {});
  CHECK(get("exhibition.vitrine").text == "zip");
  CHECK(get("").status == 500);
}

TEST_CASE_METHOD(GateUnderTest, "Ranges, tags and encodings follow HTTP") {
  shelf.put(Shelf::Part::site, {{"a.js", {{"0123456789"}, {"gz"}, "7"}}});
  const std::map<std::string, std::pair<int, std::string>> ranges{
      {"bytes=0-1", {206, "01"}},
      {"bytes=8-", {206, "89"}},
      {"bytes=-3", {206, "789"}},
      {"bytes=-30", {206, "0123456789"}},
      {"bytes=9-18446744073709551615", {206, "9"}},
      {"bytes=3-2", {200, "0123456789"}},
      {"bytes=0-1,3-4", {200, "0123456789"}},
      {"bytes=-", {200, "0123456789"}}};
  for (const auto& [range, expected] : ranges) {
    const Reply reply = get("a.js", {{"Range", range}});
    CHECK(std::pair(reply.status, reply.text) == expected);
  }
  CHECK(get("a.js", {{"Range", "bytes=10-"}}).status == 416);
  CHECK(get("a.js", {{"Range", "bytes=-0"}}).status == 416);
  CHECK(get("a.js", {{"Range", "bytes=0-1"}, {"If-Range", "\"6\""}}).status == 200);
  CHECK(get("a.js", {{"If-None-Match", "W/\"7\""}}).status == 304);
  CHECK(get("a.js", {{"Accept-Encoding", "br, gzip;q=0.5"}}).text == "gz");
  CHECK(get("a.js", {{"Accept-Encoding", "gzip;q=0, br;q=1"}}).text == "0123456789");
  CHECK(get("a.js", {{"Accept-Encoding", "gzip"}, {"Range", "bytes=0-1"}}).text == "01");
}

}  // namespace
}  // namespace vitrine::shell::network
