#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace vitrine::shell::network {

struct ShelfItem;

struct Request {
  std::string_view method;
  std::string_view target;
  /// Gives an empty text for one that is missing.
  std::function<std::string_view(std::string_view name)> header;
  bool wants_socket = false;
};

struct Reply {
  int status = 200;
  std::string headers;  // whole lines
  std::string text;     // the body, unless there is a file
  std::filesystem::path file;
  std::uintmax_t start = 0;
  std::uintmax_t length = 0;
  /// A better reply may come, so this one is sent only when the request is so old.
  std::chrono::seconds patience{0};

  /// The status line and every header, up to the body.
  std::string head(bool keep_alive) const;
};

/// A sentence for whoever has asked.
Reply plain_reply(int status, std::string_view sentence);

/// The item called `name`, or the range of it or the encoding that is asked for.
Reply item_reply(const Request& request, std::string_view name, const ShelfItem& item);

/// Whether a file of that name is worth gzip's time.
bool is_compressible(std::string_view name);

}  // namespace vitrine::shell::network
