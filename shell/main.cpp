#include "shell/tasks.hpp"
#include "shell/terminal.hpp"

namespace {

using namespace vitrine::shell;

bool run(const Options& options) {
  switch (options.task) {
    case Task::visit:
      return run_visit(options);
    case Task::check:
      return run_check(options.path);
    case Task::init:
      return run_init(options.path);
    case Task::print:
      answer(options.text);
      break;
  }
  return true;
}

}  // namespace

int main(int argc, char** argv) {
  constexpr int failed = 1;
  constexpr int bad_usage = 2;
  try {
    return run(parse_options({argv + 1, argv + argc})) ? 0 : failed;
  } catch (const UsageError& error) {
    tell(std::string("vitrine: ") + error.what());
    return bad_usage;
  } catch (const std::exception& error) {
    tell(std::string("vitrine: ") + error.what());
    return failed;
  }
}
