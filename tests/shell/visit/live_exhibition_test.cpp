#include "shell/reload/live_exhibition.hpp"

#include "tests/shell/visit/parts.hpp"

namespace vitrine::shell {
namespace {

TEST_CASE("an exhibition follows its files and its language with no visitor") {
  const tests::ScratchFolder folder;
  const exhibits::Typesetter typesetter;
  LiveExhibition live(two_halls(folder), {}, typesetter, {}, false);
  live.enter("second");
  CHECK_FALSE(live.was_saved());

  folder.write("second.toml", "exhibit = [{ id = 'last', text = 'An end' }, { text = 'More' }]");
  CHECK(live.was_saved());
  CHECK(live.adopt(live.read()).value().scene_stays);
  CHECK(live.venue().exhibit_ids() == std::vector<std::string>{"last", "text"});
  CHECK(live.adopt(live.ask_for_language("cy").value()).value().translated);

  const std::filesystem::path picture = folder.write("new.png", "");
  CHECK_NOTHROW(live.refuse_to_overwrite(picture));
  folder.write("second.toml", "exhibit = [{ file = 'new.png', titel = 'A slip' }]");
  CHECK_FALSE(live.adopt(live.read()));
  CHECK_THROWS_AS(live.refuse_to_overwrite(picture), exhibits::CommandError);
  CHECK(live.venue().exhibit_ids() == std::vector<std::string>{"last", "text"});
}

}  // namespace
}  // namespace vitrine::shell
