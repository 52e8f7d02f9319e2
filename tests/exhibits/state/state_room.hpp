#pragma once

#include <array>
#include <string>
#include <vector>

#include "exhibits/base/change.hpp"
#include "exhibits/base/job_system.hpp"
#include "exhibits/kinds/registry.hpp"
#include "exhibits/venue/venue.hpp"
#include "tests/exhibits/assets/gltf_sample.hpp"
#include "tests/exhibits/visited.hpp"

namespace vitrine::exhibits {

inline constexpr std::string_view every_kind = R"(surround = "dusk"
[[exhibit]]
id = "graph"
formula = 'z = a x^2 - b y^2'
params = { a = { value = 1, min = -2, max = 2 }, b = 1 }
editable = true
resolution = 8
toggles = ["traces", "tangent-plane", "gradient"]
show = ["tangent-plane"]
presets = [{ title = "Bowl", params = { b = -1 }, point = [1, 1] },
           { title = "Wave", formula = 'z = a sin(x) y', show = ["gradient"], params = { a = 2 } }]
[[exhibit]]
id = "ball"
formula = 'x^2 + y^2 + z^2 = r'
params = { r = { value = 1, min = 0.5, max = 3 } }
resolution = 8
show = ["tangent-plane"]
point = [-0.6, 0, -0.8]
[[exhibit]]
id = "moving"
file = "moving.glb"
[[exhibit]]
id = "cube"
file = "cube.obj"
annotations = [{ at = [1, 1, 1], text = "A corner" }]
[[exhibit]]
id = "wide"
file = "wide.png"
[[exhibit]]
id = "note"
text = "Words"
[[tour]]
step = [{ exhibit = "graph", params = { a = 0 }, view = "top" }, { formula = 'z = k x y' },
        { exhibit = "ball", formula = 'x^2 + y^2 - z^2 = r', show = ["traces"] },
        { exhibit = "moving" }]
)";

/// The sample files, and a triangle that moves.
struct StateFolder : SampleFolder {
  StateFolder() {
    tests::GltfSample sample;
    sample.add("SCALAR", 2, tests::packed<float>({0, 2}));
    sample.add("VEC3", 2, tests::packed<float>({0, 0, 0, 0, 1, 0}));
    sample.set("/animations", R"([{"samplers": [{"input": 1, "output": 2}],
      "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]}])");
    write("moving.glb", sample.glb());
  }

  Exhibition read(std::string_view toml, const Reading& reading = {}) const {
    config::Diagnostics diagnostics;
    const auto exhibition = read_exhibition(write("show.toml", toml), diagnostics, reading);
    if (!exhibition) {
      throw std::runtime_error(diagnostics.report());
    }
    return *exhibition;
  }
};

inline void settle(Venue& venue) {
  do {
    venue.update({.eye = venue.opening().start.position});
  } while (venue.wait_for_next());
}

}  // namespace vitrine::exhibits
