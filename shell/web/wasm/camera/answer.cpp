#include "shell/web/wasm/camera/requests.hpp"
#include "shell/web/wasm/exchange.hpp"

namespace vitrine::web {

std::string answer(std::string_view request) {
  static Visit visit;
  return text_of(reply_to(visit, Json::parse(request)));
}

}  // namespace vitrine::web
