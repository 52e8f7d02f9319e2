// The camera module of a hosted site, which also holds the session of the shared visit.
#include "shell/web/wasm/camera/requests.hpp"
#include "shell/web/wasm/exchange.hpp"
#include "shell/web/wasm/room/attendance.hpp"

namespace vitrine::web {

std::string answer(std::string_view text) {
  static Visit visit;
  static std::optional<Attendance> attendance;
  const Json request = Json::parse(text);
  if (!request.contains("room")) {
    return text_of(reply_to(visit, request));
  }
  if (request["room"] == "join") {
    attendance.emplace(visit.walker, request.at("name"), request.at("token"));
  }
  return text_of(attendance.value().reply_to(request));
}

}  // namespace vitrine::web
