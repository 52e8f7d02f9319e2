#include "config/platform/network.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <memory>

#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <sys/resource.h>

namespace vitrine::config {

std::vector<std::string> network_addresses() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) {
    return {};
  }
  const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> list(first, freeifaddrs);
  // IPv4 before IPv6, and a VPN's tunnel last. Real devices are listed before virtual ones.
  std::multimap<std::pair<bool, bool>, std::string> ranked;
  for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
    std::array<char, NI_MAXHOST> text{};
    if (each->ifa_addr == nullptr ||
        (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) != IFF_RUNNING ||
        getnameinfo(each->ifa_addr, sizeof(sockaddr_in6), text.data(), text.size(), nullptr, 0,
                    NI_NUMERICHOST) != 0) {
      continue;
    }
    if (const std::string address = text.data();
        !address.starts_with("fe80:") && !address.starts_with("169.254.")) {
      ranked.emplace(
          std::pair((each->ifa_flags & IFF_POINTOPOINT) != 0, each->ifa_addr->sa_family != AF_INET),
          address);
    }
  }
  std::vector<std::string> addresses;
  addresses.reserve(ranked.size());
  for (const auto& [rank, address] : ranked) {
    addresses.push_back(address);
  }
  return addresses;
}

std::size_t allow_open_files(std::size_t wanted) {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur = std::clamp<rlim_t>(wanted, limit.rlim_cur, limit.rlim_max);
  setrlimit(RLIMIT_NOFILE, &limit);
  return limit.rlim_cur;
}

bool listeners_reuse_addresses() {
  return true;
}

std::vector<std::string> system_root_certificates() {
  return {};
}

// On Linux this is one thread's own, and the threads that it starts inherit it.
void lower_thread_priority() {
  constexpr int step = 5;
  setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + step);
}

}  // namespace vitrine::config
