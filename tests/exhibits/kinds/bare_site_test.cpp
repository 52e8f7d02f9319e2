#include <nlohmann/json.hpp>

#include "exhibits/base/change.hpp"
#include "exhibits/base/job_system.hpp"
#include "exhibits/cache/store.hpp"
#include "exhibits/kinds/registry.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace vitrine::exhibits {
namespace {

TEST_CASE("a kind stands on a bare site, with no venue and no thread") {
  const tests::ScratchFolder folder;
  config::Diagnostics diagnostics;
  const Exhibition exhibition =
      read_exhibition(folder.write("show.toml", "exhibit = [{ formula = 'z = a x^2 + y^2' }]"),
                      diagnostics)
          .value();
  SceneTree tree;
  const Typesetter typesetter;
  Workers workers(std::make_shared<InlineJobs>());
  Site site{tree, typesetter, workers, diagnostics};
  site.root = tree.spawn_root({});
  site.store = std::make_shared<Store>();
  const std::unique_ptr<Exhibit> surface =
      exhibition.scenes.at(0).exhibits.at(0).blueprint->build(site, {typesetter});
  const auto classification = [&] {
    while (workers.wait_and_finish()) {
    }
    nlohmann::json reply;
    surface->inspect(reply);
    return reply["classification"].get<std::string>();
  };

  CHECK(classification() == "elliptic paraboloid");
  surface->apply_change(param_change("surface", "a", -1));
  CHECK(classification() == "hyperbolic paraboloid");
}

}  // namespace
}  // namespace vitrine::exhibits
