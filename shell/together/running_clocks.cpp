#include "shell/together/running_clocks.hpp"

#include <cmath>

#include <nlohmann/json.hpp>

namespace vitrine::shell {
namespace {

void keep_clock(nlohmann::json& state, const nlohmann::json& other, const char* key, double slack) {
  const auto own = state.find(key);
  const auto theirs = other.find(key);
  if (own != state.end() && theirs != other.end() && own->is_number() && theirs->is_number() &&
      std::abs(own->get<double>() - theirs->get<double>()) < slack) {
    *own = *theirs;
  }
}

bool is_playing(const nlohmann::json& state) {
  return state.contains("playing") && state["playing"] == true && state.contains("params");
}

}  // namespace

void keep_running_clocks(nlohmann::json& state, const nlohmann::json& other, double slack) {
  keep_clock(state, other, "seconds", slack);
  keep_clock(state, other, "seconds_let_go", slack);
  if (is_playing(state) && is_playing(other)) {
    keep_clock(state["params"], other["params"], "position", slack);
  }
}

}  // namespace vitrine::shell
