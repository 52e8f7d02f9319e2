#pragma once

#include "shell/room/session.hpp"
#include "shell/web/wasm/camera/from_page.hpp"

namespace vitrine::web {

/// A browser's visitor in a shared visit. It answers src/room/client.ts.
class Attendance {
 public:
  Attendance(Walker& walker, std::string name, std::string token)
      : walker_(walker), session_(std::move(name), std::move(token)) {}

  /// {value, outgoing}. Bytes are given by their address and length, until the next request.
  Json reply_to(const Json& request);

 private:
  Json value_of(const std::string& what, const Json& request);
  void carry_out(const std::string& what, const Json& request);
  Json advance(const Json& frame);
  Json figures(const Json& pieces);
  Json with_exact_view(Json state) const;

  Walker& walker_;
  room::Session session_;
  std::string incoming_;
  std::vector<std::string> outgoing_;
  std::vector<float> figure_numbers_;
};

}  // namespace vitrine::web
