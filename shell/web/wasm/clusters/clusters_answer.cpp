// Chooses among the clusters of one large model. src/world/clusters/hierarchy.ts asks.
#include <glm/gtc/type_ptr.hpp>
#include <nlohmann/json.hpp>

#include "exhibits/assets/models/clusters/cluster_cut.hpp"
#include "shell/web/wasm/exchange.hpp"

namespace vitrine::web {
namespace {

using nlohmann::json;

glm::vec3 point_from(const json& numbers) {
  return glm::make_vec3(numbers.get<std::array<float, 3>>().data());
}

template <typename Row>
json room_for(std::vector<Row>& table, std::size_t bytes) {
  if (bytes == 0 || bytes % sizeof(Row) != 0) {
    throw std::runtime_error("this is no hierarchy of clusters");
  }
  table.resize(bytes / sizeof(Row));
  return stretch_of(table);
}

class PageHierarchy {
 public:
  json reply_to(const json& request) {
    if (request.contains("bounds")) {
      hierarchy_.bounds = {point_from(request["bounds"].at("min")),
                           point_from(request["bounds"].at("max"))};
      return {room_for(hierarchy_.pages, request.at("pageBytes")),
              room_for(hierarchy_.clusters, request.at("clusterBytes"))};
    }
    if (request.contains("open")) {
      cut_ = cut_through(hierarchy_, request["open"].get<std::vector<std::uint32_t>>());
      return stretch_of(cut_);
    }
    pages_ = request.contains("eye")
                 ? pages_wanted(hierarchy_, {point_from(request["eye"]), request.at("angle")})
                 : finest_within(request.at("primitives"));
    return stretch_of(pages_);
  }

 private:
  // From far away, every part is as urgent as its error.
  std::vector<std::uint32_t> finest_within(std::int64_t most_primitives) const {
    const glm::vec3 far_away = hierarchy_.bounds.max + 100 * glm::length(hierarchy_.bounds.size());
    std::vector<std::uint32_t> pages = pages_wanted(hierarchy_, {far_away});
    std::int64_t primitives = 0;
    for (std::size_t count = 0; count < pages.size(); ++count) {
      const exhibits::ClusterPage& page = hierarchy_.pages[pages[count]];
      primitives += std::int64_t{page.primitives} - page.coarser_primitives;
      if (count > 0 && primitives > most_primitives) {
        pages.resize(count);
      }
    }
    return pages;
  }

  exhibits::ClusterHierarchy hierarchy_;  // whose tables the page fills
  // The page copies these out before it asks again.
  std::vector<std::uint32_t> pages_;
  std::vector<exhibits::ClusterPlace> cut_;
};

}  // namespace

std::string answer(std::string_view request) {
  static PageHierarchy hierarchy;
  return hierarchy.reply_to(json::parse(request)).dump();
}

}  // namespace vitrine::web
