#include <map>

#include "exhibits/handout/latex_html.hpp"
#include "exhibits/surface/evaluation.hpp"
#include "shell/web/wasm/exchange.hpp"
#include "shell/web/wasm/plots/page_plot.hpp"

namespace vitrine::web {
namespace {

struct OpenPlots {
  exhibits::Typesetter typesetter;
  std::map<int, PagePlot> by_key;
};

nlohmann::json calculated(const nlohmann::json& request) {
  try {
    return {
        {"value",
         request.contains("words")
             ? exhibits::evaluation_of(request["words"].get<std::vector<std::string>>())
             : nlohmann::json(exhibits::typed_number(request.at("constant").get<std::string>()))}};
  } catch (const exhibits::CommandError& error) {
    return {{"error", error.what()}};
  }
}

}  // namespace

// It takes a `Request` of src/plots/messages.ts.
std::string answer(std::string_view text) {
  static OpenPlots plots;
  const nlohmann::json request = nlohmann::json::parse(text);
  nlohmann::json reply;
  if (request.contains("opening")) {
    plots.by_key.try_emplace(request.at("key").get<int>(), request["opening"], plots.typesetter);
  } else if (request.contains("turn")) {
    reply = plots.by_key.at(request.at("key")).take_turn(request["turn"]);
  } else if (request.contains("latex")) {
    for (const std::string& each : request["latex"].get<std::vector<std::string>>()) {
      reply.push_back(nlohmann::json::array({each, exhibits::text_html(each)}));
    }
  } else {
    reply = calculated(request);
  }
  return reply.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace vitrine::web
