#include "shell/program.hpp"

#include <new>

#include "config/platform/process.hpp"
#include "shell/desktop/alert.hpp"
#include "shell/doctor/doctor.hpp"
#include "shell/process/terminal.hpp"
#include "shell/tasks/tasks.hpp"
#include "shell/xr/loader_thread.hpp"

namespace vitrine::shell {
namespace {

bool run_task(const Options& options, const Extensions& extensions) {
  switch (options.task) {
    case Task::visit:
      return run_visit(options, extensions);
    case Task::check:
      return run_check(options.path, extensions);
    case Task::init:
      return run_init(options.path);
    case Task::handout:
      return run_handout(options, extensions);
    case Task::pack:
      return run_pack(options, extensions);
    case Task::publish:
      return run_publish(options, extensions);
    case Task::doctor:
      return options.report ? run_doctor_report(options) : run_doctor();
    case Task::print:
      answer(options.text);
      break;
  }
  return true;
}

int run_to_the_end(int argc, char** argv, const Extensions& extensions) {
  constexpr int failed = 1;
  constexpr int bad_usage = 2;
  guard_standard_streams();
  const bool is_double_clicked = config::is_started_without_terminal();
  Options options{.alert = is_double_clicked};
  std::string failure;
  int status = failed;
  try {
    options = parse_options({argv + 1, argv + argc});
    options.alert = options.alert || (is_double_clicked && !options.headless);
    const bool went_well = run_task(options, extensions);
    require_answers_written();
    return went_well ? 0 : failed;
  } catch (const UsageError& error) {
    failure = error.what();  // as when several files are dropped on the program
    status = bad_usage;
  } catch (const std::bad_alloc&) {
    failure = "The memory ran out; close other programs, or show fewer or smaller pieces.";
  } catch (const std::exception& error) {
    failure = error.what();
  }
  tell("vitrine: " + failure);
  if (options.alert) {
    show_alert(failure);
  }
  return status;
}

}  // namespace

int run_program(int argc, char** argv, const Extensions& extensions) {
  const int status = run_to_the_end(argc, argv, extensions);
  xr::prepare_to_exit(status);
  return status;
}

}  // namespace vitrine::shell
