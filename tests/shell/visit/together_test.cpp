#include <nlohmann/json.hpp>

#include "exhibits/base/change.hpp"
#include "exhibits/text/latex/math_spans.hpp"
#include "shell/process/options.hpp"
#include "shell/room/answers_csv.hpp"
#include "shell/together/crowd.hpp"
#include "shell/together/piece_frames.hpp"
#include "shell/together/question_form.hpp"
#include "shell/together/running_clocks.hpp"
#include "tests/shell/visit/parts.hpp"

namespace vitrine::shell {
namespace {

using nlohmann::json;

std::string saved_name(const std::string& name) {
  const std::string csv = room::answers_csv({{"text", "Q"}, {"choices", {"A"}}},
                                            {{"answers", {{{"name", name}, {"choice", 1}}}}});
  const std::size_t row = csv.find('\n') + 1;
  return csv.substr(row, csv.rfind(",1,") - row);
}

}  // namespace

TEST_CASE("A spreadsheet takes every saved name as text") {
  CHECK(saved_name("Zoë, \"Z\"") == R"("Zoë, ""Z""")");
  CHECK(saved_name("Eve") == R"("Eve")");
  for (const std::string name : {"=A1", "+1", "-x", "@sum", " =1", "＝1", "007", "1/2", "1e5"}) {
    CHECK(saved_name(name) == "\"'" + name + '"');
  }
  CHECK(room::answers_csv({{"text", "Where?"}, {"choices", json::array()}},
                          {{"answers", {{{"name", "李"}, {"point", {-1, 0.5, 2}}}}}}) ==
        "\xEF\xBB\xBFname,x,y,z,question\r\n\"李\",-1.0000,0.5000,2.0000,\"Where?\"\r\n");
}

TEST_CASE("No name is set as a formula") {
  for (const char* name : {"$x^2$", "$$a$$", R"(\(a\))", R"(\[a\])", R"(\$a\$)", R"(\\$a$)"}) {
    const std::vector<exhibits::TextSpan> spans = exhibits::split_at_formulas(as_plain_words(name));
    REQUIRE(spans.size() == 1);
    CHECK(spans[0].kind == exhibits::TextSpan::Kind::words);
    std::string shown = spans[0].text;
    std::erase_if(shown, [](char byte) { return static_cast<unsigned char>(byte) > 127; });
    CHECK(shown == name);
  }
}

TEST_CASE("Names that would overlap give way to the nearest") {
  const exhibits::Typesetter typesetter;
  const auto draws_of = [&typesetter](double apart, double name_opacity) {
    Crowd crowd(typesetter);
    crowd.update({{1, "Ann", false, {.head = {{0, 1.6, 3}}}},
                  {2, "Bo", false, {.head = {{apart, 1.6, 3.1}}}, 1, name_opacity}},
                 {{{0, 1.6, 0}}}, 0);
    render::DrawList list;
    crowd.draw(list);
    return list.world.size();
  };
  CHECK(draws_of(0.1, 1) == draws_of(2, 0));
  CHECK(draws_of(2, 1) > draws_of(2, 0));
}

TEST_CASE("A film that plays is left to run, and one that is sought or paused is set") {
  const auto film = [](bool playing, double position) {
    return json{{"playing", playing}, {"params", {{"position", position}}}};
  };
  const auto kept = [&film](json state) {
    keep_running_clocks(state, film(true, 10), 1);
    return state;
  };
  CHECK(kept(film(true, 10.4)) == film(true, 10));
  CHECK(kept(film(true, 20)) == film(true, 20));
  CHECK(kept(film(false, 10.4)) == film(false, 10.4));
}

TEST_CASE("A typed question is asked at the second Enter") {
  QuestionForm form;
  CHECK_FALSE(form.type({.text = " Why? "}));
  CHECK_FALSE(form.type({Key::enter}));
  CHECK_FALSE(form.type({.text = "so ;; $f(x, y)$;"}));
  CHECK(form.type({Key::enter}));
  std::vector<std::string> asked;
  form.submit({}, [&asked](const std::string& text, const std::vector<std::string>& choices) {
    asked = choices;
    asked.push_back(text);
  });
  CHECK(asked == std::vector<std::string>{"so", "$f(x, y)$", "Why?"});
}

TEST_CASE("A path after a bare --host is no address") {
  const Options bare = parse_options({"--host", "show.toml"});
  CHECK(bare.host == "");
  CHECK(bare.path == "show.toml");
  CHECK(parse_options({"--host=[::1]:0"}).host == "[::1]:0");
  CHECK_FALSE(parse_options({"show.toml"}).host);
  for (const std::vector<std::string>& wrong : {std::vector<std::string>{"--join=a", "show.toml"},
                                                {"--join=a", "--host"},
                                                {"--name=Ann"},
                                                {"--public-url=a"},
                                                {"--host", "--kiosk"},
                                                {"check", "show.toml", "--host"}}) {
    CHECK_THROWS_AS(parse_options(wrong), UsageError);
  }
}

TEST_CASE_METHOD(WithAVenue, "A point that is marked on a plot stays on it when it is turned") {
  venue.wait_until_loaded();
  const auto under = [this](const glm::dvec3& point) {
    const glm::dvec3 above = point + glm::dvec3(0, 0.3, 0);
    return glm::dvec3(venue.pick({above, {0, -1, 0}}, above).value().point);
  };
  const PieceFrame before = frame_of(venue, "bowl").value();
  const glm::vec3 aside = before.box.centre() + before.box.size() * glm::vec3(0.15F, 0.3F, 0.1F);
  const glm::dvec3 marked = under(before.world_from_box * glm::dvec4(aside, 1));
  const glm::dvec3 shared = before.on_piece(marked).value();
  CHECK_FALSE(before.on_piece(marked + glm::dvec3(9, 0, 0)));

  venue.apply({"bowl", {{"camera", {{"azimuth", 140}}}}});
  venue.update({.seconds = 2});
  const glm::dvec3 shown = frame_of(venue, "bowl").value().as_shown(shared);
  CHECK(glm::distance(shown, marked) > 0.1);
  CHECK(glm::distance(under(shown), shown) < 0.005);
}

TEST_CASE_METHOD(WithAVenue,
                 "A guide who accompanies a presenter moves nobody and stages nothing") {
  config::Settings settings;
  Visitor visitor(venue, settings, make_orbit_mode());
  Guide guide(venue, visitor, narrator, true);
  venue.wait_until_loaded();
  const double before = slider();
  venue.set_focus("bowl");
  guide.accompany("round", 0);
  guide.advance(5);
  CHECK(guide.state() == Guide::State::held);
  CHECK(slider() == before);
  guide.accompany("round", 2);
  guide.accompany("round", 9);
  guide.advance(5);
  CHECK(guide.step() == 2);
  CHECK(venue.scene().id == "first");
  CHECK_FALSE(visitor.gliding());
}

}  // namespace vitrine::shell
