#include "shell/editor/errand.hpp"

#include <fmt/format.h>

namespace vitrine::shell {

Errand::Errand(std::string title, std::function<Result(const ErrandWatch&)> work)
    : title_(std::move(title)) {
  const auto warn = [this](const std::string& message) {
    const std::scoped_lock lock(mutex_);
    problems_.push_back(message);
  };
  const auto count = [this](std::size_t done, std::size_t total) {
    const std::scoped_lock lock(mutex_);
    latest_ = fmt::format("·  {} / {}", done, total);
  };
  const auto carry_on = [this] {
    if (given_up_) {
      throw std::runtime_error("given up");
    }
  };
  result_ = std::async(std::launch::async, std::move(work), ErrandWatch{warn, count, carry_on});
}

std::string Errand::progress() const {
  const auto seconds =
      std::chrono::floor<std::chrono::seconds>(std::chrono::steady_clock::now() - begun_).count();
  const std::scoped_lock lock(mutex_);
  return fmt::format("{}  {}:{:02}  {}", title_, seconds / 60, seconds % 60, latest_);
}

bool Errand::is_over() const {
  return result_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

Errand::Result Errand::take_result() {
  const auto with_problems = [this](std::string text) {
    for (const std::string& problem : problems_) {
      text += '\n' + problem;
    }
    return text;
  };
  try {
    Result result = result_.get();
    return {std::move(result.heading), with_problems(std::move(result.text))};
  } catch (const std::exception& error) {
    throw std::runtime_error(with_problems(error.what()));
  }
}

}  // namespace vitrine::shell
