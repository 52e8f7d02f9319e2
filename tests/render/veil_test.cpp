#include "render/veil.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "tests/support/catch.hpp"

namespace vitrine::render {

TEST_CASE("the vignette is centred between the eyes of a canted headset") {
  const auto eye_turned_by = [](float degrees) {
    return View{glm::rotate(glm::mat4(1), glm::radians(degrees), {0, 1, 0})};
  };
  const DrawList list{.vignette = 1, .seen_from = {eye_turned_by(100), eye_turned_by(80)}};
  const std::vector<Draw> shells = Veil().draws(list, list.seen_from.front());
  REQUIRE(shells.size() == 1);
  const glm::vec3 clearest = shells.front().part.transform[1];
  CHECK(glm::distance(clearest, {-1, 0, 0}) < 1e-5F);
}

}  // namespace vitrine::render
