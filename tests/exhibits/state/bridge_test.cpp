#include "exhibits/surface/surface_kind.hpp"
#include "exhibits/venue/staging.hpp"
#include "tests/exhibits/state/state_room.hpp"

namespace vitrine::exhibits {
namespace {

/// Written as for 0.2.0: it overrides the four old functions, and calls them on a built-in surface.
class Wrapper final : public Exhibit {
 public:
  explicit Wrapper(std::unique_ptr<Exhibit> inner) : inner_(std::move(inner)) {}

  void inspect(nlohmann::json& reply) const override { inner_->inspect(reply); }
  void set_param(std::string_view name, double value) override { inner_->set_param(name, value); }
  Memory memory() const override { return inner_->memory(); }
  void take_state(const std::any& state, double seconds) override {
    inner_->take_state(state, seconds);
  }

 private:
  std::unique_ptr<Exhibit> inner_;
};

class WrapperBlueprint final : public Blueprint {
 public:
  explicit WrapperBlueprint(std::shared_ptr<const Blueprint> inner) : inner_(std::move(inner)) {}

  Space space(const Surroundings& surroundings) const override {
    return inner_->space(surroundings);
  }
  std::unique_ptr<Exhibit> build(Site& site, const Surroundings& surroundings) const override {
    return std::make_unique<Wrapper>(inner_->build(site, surroundings));
  }
  std::any read_step(const config::Table& step, const std::any& before) const override {
    return inner_->read_step(step, before);
  }

 private:
  std::shared_ptr<const Blueprint> inner_;
};

std::shared_ptr<const Blueprint> read_wrapper(const config::Table& table, Basics& basics) {
  return std::make_shared<WrapperBlueprint>(read_surface(table, basics));
}

TEST_CASE("a kind written for 0.2.0 follows the console, a reload, a tour and a reset") {
  const StateFolder folder;
  const Typesetter typesetter;
  const Exhibition exhibition = folder.read(R"(surround = "dusk"
exhibit = [{ id = "s", kind = "wrapper", formula = 'z = a x + b y', resolution = 8 }]
tour = [{ step = [{ exhibit = "s", params = { a = 3 } }, { params = { b = 4 } }] }])",
                                            {.kinds = {{"wrapper", read_wrapper}}});
  Venue venue(exhibition, typesetter);
  const auto params = [&] { return venue.inspect("s")["params"].dump(); };
  venue.apply(param_change("s", "b", 2));
  CHECK_THROWS_WITH(venue.apply(param_change("s", "c", 2)),
                    R"("s" has no slider "c"; use "a" or "b")");
  venue.revise(exhibition);
  CHECK(params() == R"({"a":1.0,"b":2.0})");
  stage_tour(venue, exhibition.tours.at(0), 2);
  CHECK(venue.restore(venue.exhibit_states()).empty());
  CHECK(params() == R"({"a":3.0,"b":4.0})");
  CHECK(venue.restore(nlohmann::json::object()).empty());
  CHECK(params() == R"({"a":1.0,"b":1.0})");
}

}  // namespace

}  // namespace vitrine::exhibits
