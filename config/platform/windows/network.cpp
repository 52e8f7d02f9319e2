#include "config/platform/network.hpp"

#include <array>
#include <map>
#include <tuple>

#include "config/platform/windows/win32.hpp"

namespace vitrine::config {
namespace {

/// A list of IP_ADAPTER_ADDRESSES, or nothing.
std::vector<std::byte> adapter_list() {
  std::vector<std::byte> list;
  ULONG size = 1U << 15U;
  ULONG result = ERROR_BUFFER_OVERFLOW;
  while (result == ERROR_BUFFER_OVERFLOW) {
    list.resize(size);
    result = GetAdaptersAddresses(AF_UNSPEC, GAA_FLAG_INCLUDE_GATEWAYS, nullptr,
                                  reinterpret_cast<IP_ADAPTER_ADDRESSES*>(list.data()), &size);
  }
  return result == NO_ERROR ? list : std::vector<std::byte>();
}

std::string address_text(const sockaddr& address) {
  std::array<char, INET6_ADDRSTRLEN> text{};
  const void* number = &reinterpret_cast<const sockaddr_in6&>(address).sin6_addr;
  if (address.sa_family == AF_INET) {
    number = &reinterpret_cast<const sockaddr_in&>(address).sin_addr;
  }
  inet_ntop(address.sa_family, number, text.data(), text.size());
  return text.data();
}

}  // namespace

std::vector<std::string> network_addresses() {
  const std::vector<std::byte> list = adapter_list();
  // A VPN's tunnel comes last, and so do the switches of virtual machines, which have no gateway.
  std::multimap<std::tuple<bool, bool, bool>, std::string> ranked;
  for (const auto* adapter =
           list.empty() ? nullptr : reinterpret_cast<const IP_ADAPTER_ADDRESSES*>(list.data());
       adapter != nullptr; adapter = adapter->Next) {
    if (adapter->OperStatus != IfOperStatusUp || adapter->IfType == IF_TYPE_SOFTWARE_LOOPBACK) {
      continue;
    }
    const bool is_device =
        adapter->IfType == IF_TYPE_ETHERNET_CSMACD || adapter->IfType == IF_TYPE_IEEE80211;
    for (const auto* each = adapter->FirstUnicastAddress; each != nullptr; each = each->Next) {
      const sockaddr& address = *each->Address.lpSockaddr;
      if (const std::string text = address_text(address);
          !text.starts_with("fe80:") && !text.starts_with("169.254.")) {
        ranked.emplace(std::tuple(!is_device, adapter->FirstGatewayAddress == nullptr,
                                  address.sa_family != AF_INET),
                       text);
      }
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
  return wanted;  // only memory limits a program's handles
}

bool listeners_reuse_addresses() {
  return false;
}

std::vector<std::string> system_root_certificates() {
  const auto close_store = [](HCERTSTORE store) { CertCloseStore(store, 0); };
  const std::unique_ptr<void, decltype(close_store)> store(CertOpenSystemStoreW(0, L"ROOT"));
  std::vector<std::string> certificates;
  for (const CERT_CONTEXT* each = nullptr;
       store && (each = CertEnumCertificatesInStore(store.get(), each)) != nullptr;) {
    certificates.emplace_back(reinterpret_cast<const char*>(each->pbCertEncoded),
                              each->cbCertEncoded);
  }
  return certificates;
}

void lower_thread_priority() {
  SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

}  // namespace vitrine::config
