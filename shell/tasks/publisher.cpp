#include "shell/tasks/publisher.hpp"

#include "shell/hosting/site_making.hpp"

namespace vitrine::shell {

Publisher own_publisher(const Options& options, const Extensions& extensions) {
  return [settings = options.settings, kinds = extensions.kinds](
             const std::filesystem::path& exhibition, const std::filesystem::path& site,
             const ErrandWatch& watch) -> std::uintmax_t {
    const auto tally = make_site(
        {.path = exhibition, .settings = settings}, kinds,
        {.folder = site, .tell = watch.warn, .carry_on = watch.carry_on, .count = watch.count});
    if (!tally) {
      throw std::runtime_error("no site was written; mend these errors first");
    }
    return tally->bytes;
  };
}

}  // namespace vitrine::shell
