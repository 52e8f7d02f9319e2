#include "shell/process/options.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <span>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "config/names.hpp"
#include "config/platform/paths.hpp"

namespace vitrine::shell {
namespace {

/// A task that the first argument names.
struct NamedTask {
  Task task;
  std::string_view name;
  std::string_view operands;
  std::string_view purpose;
  std::string_view lacking;  // what is wrong if the operands are left out
};

constexpr auto named_tasks = std::to_array<NamedTask>({
    {Task::visit, "edit", "PATH", "Open it in the editor, to hang it by hand",
     "there is nothing to edit"},
    {Task::check, "check", "PATH", "Report every problem; needs no display and no GPU",
     "there is nothing to check"},
    {Task::init, "init", "FOLDER",
     "Write FOLDER/exhibition.toml from the files in it; never overwrites",
     "there is no folder to describe"},
    {Task::handout, "handout", "PATH FOLDER", "Write FOLDER/index.html, a page of stills and words",
     "a handout needs an exhibition and a folder to write in"},
    {Task::pack, "pack", "PATH OUT.vitrine",
     "Write the exhibition and all that it uses as one file",
     "a pack needs an exhibition and a file to write"},
    {Task::publish, "publish", "PATH FOLDER",
     "Write a web site into FOLDER; --max-pixels=N caps its pictures",
     "a site needs an exhibition and a folder to write in"},
    {Task::doctor, "doctor", "", "Tell what this computer has and lacks, and how to mend it", ""},
});

constexpr const char* help_examples = R"(
Examples:
  vitrine ~/scans-and-photos --mode=fps
  vitrine bust.glb --headless --exec 'goto bust; wait 60; screenshot bust.png'
  vitrine plot 'z = x y' 'z = 1'
  vitrine lecture.toml --host=0.0.0.0
  vitrine --headless --exec 'help; cvarlist'
  vitrine doctor --report > report.txt

In the window, F1 lists the controls.)";

std::string help_footer() {
  std::string footer = "Other uses:\n";
  for (const NamedTask& task : named_tasks) {
    footer += fmt::format("  vitrine {:<23}{}\n", fmt::format("{} {}", task.name, task.operands),
                          task.purpose);
  }
  footer += fmt::format("  vitrine {:<23}{}\n", "plot FORMULA...",
                        "Draw them on one set of axes; --theme=dark for a dark ground");
  return footer + help_examples;
}

glm::ivec2 parse_size(const std::string& text) {
  constexpr int greatest_side = 8192;
  const std::string lower = config::lower_case(text);
  const char* const last = lower.data() + lower.size();
  glm::ivec2 size{0};
  const char* end = std::from_chars(lower.data(), last, size.x).ptr;
  if (end != last && *end == 'x') {
    end = std::from_chars(end + 1, last, size.y).ptr;
  }
  if (end != last || std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > greatest_side) {
    throw UsageError(fmt::format(
        "\"{}\" is no size; give a width and a height from 1 to {} pixels, as in --size=1280x720",
        text, greatest_side));
  }
  return size;
}

std::string parse_mode(const std::string& text) {
  const std::vector<std::string> modes{"orbit", "fps", "vr"};
  std::string mode = config::lower_case(text);
  if (std::ranges::find(modes, mode) == modes.end()) {
    throw UsageError(
        fmt::format("unknown mode \"{}\"; {}", text, config::suggest_name(text, modes)));
  }
  return mode;
}

void assign_setting(config::Settings& settings, std::string_view assignment) {
  const std::size_t equals = assignment.find('=');
  if (equals == std::string_view::npos) {
    throw UsageError(fmt::format("--set {} has no value; write --set NAME=VALUE", assignment));
  }
  if (const auto refusal = settings.set(config::trimmed(assignment.substr(0, equals)),
                                        config::trimmed(assignment.substr(equals + 1)))) {
    throw UsageError(*refusal);
  }
}

void refuse_leftovers(const CLI::App& app, const std::string& path) {
  std::vector<std::string> leftovers = app.remaining();
  std::erase(leftovers, "--");
  const auto flag = std::ranges::find_if(
      leftovers, [](const std::string& word) { return word.starts_with('-'); });
  if (flag != leftovers.end()) {
    std::vector<std::string> known;
    for (const CLI::Option* option : app.get_options()) {
      if (option->nonpositional()) {
        known.push_back(option->get_name());
      }
    }
    const std::string name = flag->substr(0, flag->find('='));
    throw UsageError(
        fmt::format("unknown flag \"{}\"; {}", name, config::suggest_name(name, known)));
  }
  if (leftovers.empty()) {
    return;
  }
  std::vector<std::string> tasks(named_tasks.size());
  std::ranges::transform(named_tasks, tasks.begin(), &NamedTask::name);
  if (const auto task = config::nearest_name(path, tasks)) {
    throw UsageError(fmt::format("unknown command \"{}\"; did you mean \"{}\"?", path, *task));
  }
  throw UsageError(fmt::format(
      "\"{}\" is one path too many; name one file or folder, in quotes if it has spaces",
      leftovers.front()));
}

/// Null for a visit.
const NamedTask* take_task(std::vector<std::string>& arguments) {
  for (const NamedTask& task : named_tasks) {
    if (!arguments.empty() && arguments.front() == task.name) {
      arguments.erase(arguments.begin());
      return &task;
    }
  }
  return nullptr;
}

constexpr std::string_view plot_word = "plot";
/// Keeps the parser from taking -x^2 for a flag, or [1, 2] for two arguments, or a path for
/// the address of a bare --host.
constexpr char word_shield = '\x01';

/// Whether the first argument is "plot", which it then takes.
bool take_plot(std::vector<std::string>& arguments) {
  if (arguments.empty() || arguments.front() != plot_word) {
    return false;
  }
  arguments.erase(arguments.begin());
  for (std::string& word : arguments) {
    if (word.starts_with('[') ||
        (word.starts_with('-') && !word.starts_with("--") && word != "-" && word != "-h")) {
      word.insert(word.begin(), word_shield);
    }
  }
  return true;
}

void add_plot_options(CLI::App& app, Options& options) {
  app.add_option("FORMULA", options.formulas,
                 "A surface, curve, point, vector, field, region or solid")
      ->type_name("");
  const auto set_theme = [&options](const std::string& text) {
    const std::string theme = config::lower_case(text);
    if (theme != "light" && theme != "dark") {
      throw UsageError(
          fmt::format("unknown theme \"{}\"; write --theme=light or --theme=dark", text));
    }
    options.dark = theme == "dark";
  };
  app.add_option_function<std::string>("--theme", set_theme, "Of the plot's surround")
      ->type_name("light|dark")
      ->take_last();
}

void add_publish_options(CLI::App& app, Options& options, std::string& folder) {
  app.add_option("FOLDER", folder, "Where the site goes")->type_name("");
  const auto set_cap = [&options](const std::string& text) {
    constexpr int least = 16;
    int pixels = 0;
    const char* const last = text.data() + text.size();
    if (std::from_chars(text.data(), last, pixels).ptr != last || pixels < least) {
      throw UsageError(fmt::format(
          "\"{}\" is no size; give a longer side of {} pixels or more, as in --max-pixels=1200",
          text, least));
    }
    options.max_pixels = pixels;
  };
  app.add_option_function<std::string>("--max-pixels", set_cap,
                                       "The longest side of any picture on the site")
      ->type_name("N")
      ->take_last();
}

void add_task_options(CLI::App& app, Task task, Options& options, std::string& folder,
                      std::string& pack) {
  if (task == Task::handout) {
    app.add_option("FOLDER", folder, "Where the page goes")->type_name("");
  } else if (task == Task::pack) {
    app.add_option("OUT.vitrine", pack, "The file to write")->type_name("");
  } else if (task == Task::publish) {
    add_publish_options(app, options, folder);
  } else if (task == Task::doctor) {
    app.add_flag("--report", options.report,
                 "Write a text for a bug report, with nothing personal");
  }
}

void add_sharing_options(CLI::App& app, Options& options) {
  app.add_option_function<std::string>(
         "--host", [&options](const std::string& address) { options.host = address.substr(1); },
         "Lead a shared visit; --host=0.0.0.0 opens it to the network")
      ->type_name("[ADDRESS[:PORT]]")
      ->take_last();
  app.add_option("--public-url", options.public_url, "Where a reverse proxy offers the host")
      ->type_name("URL")
      ->take_last();
  const auto set_limit = [&options](const std::string& text) {
    constexpr std::size_t most = 4000;
    std::size_t count = 0;
    const char* const last = text.data() + text.size();
    if (std::from_chars(text.data(), last, count).ptr != last || count < 1 || count > most) {
      throw UsageError(
          fmt::format("--max-visitors takes a number from 1 to {}, not \"{}\"", most, text));
    }
    options.most_visitors = count;
  };
  app.add_option_function<std::string>("--max-visitors", set_limit,
                                       "How many a host lets in (1000)")
      ->type_name("N")
      ->take_last();
  app.add_option("--join", options.join, "Join the shared visit that has this link")
      ->type_name("URL")
      ->take_last();
  app.add_option("--name", options.name, "What the others in a shared visit call you")
      ->type_name("NAME")
      ->take_last();
}

/// An address follows only an equals sign, so that `--host PATH` means what it says.
void shield_address(std::vector<std::string>& arguments) {
  constexpr std::string_view flag = "--host=";
  for (std::string& word : std::span(arguments.begin(), std::ranges::find(arguments, "--"))) {
    if (word == "--host") {
      word = flag;
    }
    if (word.starts_with(flag)) {
      word.insert(flag.size(), 1, word_shield);
    }
  }
}

void check_sharing(const CLI::App& app, const Options& options) {
  const bool joins = app.count("--join") > 0;
  if ((joins || options.host) && (options.task != Task::visit || options.kiosk)) {
    throw UsageError("--host and --join are only for a visit, and not for a kiosk or a command");
  }
  if (joins && options.join.empty()) {
    throw UsageError("--join has no link; give the one that the host shows");
  }
  if (joins && (options.host || !options.path.empty() || !options.formulas.empty())) {
    throw UsageError("--join fetches the exhibition from the host; leave out the path and --host");
  }
  for (const char* flag : {"--public-url", "--max-visitors"}) {
    if (app.count(flag) > 0 && !options.host) {
      throw UsageError(fmt::format("{} is for a host; add --host", flag));
    }
  }
  if (!options.name.empty() && !joins && !options.host) {
    throw UsageError("--name is for a shared visit; add --join URL or --host");
  }
}

void finish_plot(Options& options) {
  for (std::string& formula : options.formulas) {
    std::erase(formula, word_shield);
  }
  if (options.formulas.empty()) {
    options.path = plot_word;  // a folder of that name
  }
}

void require_operands(const NamedTask& task, const std::string& path, const std::string& folder) {
  if (task.operands.empty() && !path.empty()) {
    throw UsageError(fmt::format("{0} takes no path; write vitrine {0}", task.name));
  }
  if ((!task.operands.empty() && path.empty()) ||
      (task.operands == "PATH FOLDER" && folder.empty())) {
    throw UsageError(
        fmt::format("{}; write vitrine {} {}", task.lacking, task.name, task.operands));
  }
}

std::filesystem::path parse_pack_name(const std::string& text) {
  const std::string name = config::lower_case(text);
  if (!name.ends_with(".vitrine") && !name.ends_with(".zip")) {
    throw UsageError("a pack's name ends in .vitrine or .zip; write vitrine pack PATH OUT.vitrine");
  }
  return config::path_of(text);
}

/// Returns the help or the version, if one is asked for.
std::optional<std::string> parse_with(CLI::App& app, std::vector<std::string> arguments) {
  try {
    std::ranges::reverse(arguments);  // as CLI11 wants them
    app.parse(arguments);
  } catch (const CLI::CallForHelp&) {
    return std::string(config::trimmed(app.help()));
  } catch (const CLI::CallForVersion& version) {
    return version.what();
  } catch (const CLI::ArgumentMismatch& error) {
    const std::string_view message = error.what();  // which starts with the flag and a colon
    throw UsageError(fmt::format("{} has no usable value; see vitrine --help",
                                 message.substr(0, message.find(':'))));
  } catch (const CLI::ParseError& error) {
    throw UsageError(fmt::format("{}; see vitrine --help", error.what()));
  }
  return std::nullopt;
}

}  // namespace

Options parse_options(std::vector<std::string> arguments) {
  Options options;
  const bool plots = take_plot(arguments);
  const NamedTask* const named = plots ? nullptr : take_task(arguments);
  std::string path;
  std::string folder;
  std::string pack;
  std::string mode;
  std::string size;
  std::vector<std::string> assignments;

  CLI::App app("Vitrine shows an exhibition in a window or in a headset.", "vitrine");
  app.allow_extras();
  app.allow_windows_style_options(false);  // a path may begin with "/" there too
  app.footer(help_footer());
  app.set_help_flag("-h,--help", "Print this help");
  app.set_version_flag("--version", std::string("vitrine " VITRINE_VERSION), "Print the version");
  if (plots) {
    add_plot_options(app, options);
  } else {
    app.add_option("PATH", path, "An exhibition file, a folder, a zip or one piece")->type_name("");
  }
  if (named != nullptr) {
    add_task_options(app, named->task, options, folder, pack);
  }
  app.add_option("--mode", mode, "How to visit; else the file's choice, else orbit")
      ->type_name("orbit|fps|vr");
  app.add_option("--size", size, "Of the window or the offscreen picture (1280x720)")
      ->type_name("WxH");
  app.add_flag("--fullscreen", options.fullscreen, "Fill the screen");
  app.add_flag("--headless", options.headless, "Open no window, and end with the script");
  app.add_flag("--kiosk", options.kiosk, "Run unattended: full screen, and afresh when idle");
  app.add_option("--tour", options.tour, "Start a tour; a kiosk loops it when idle")
      ->type_name("ID");
  app.add_option("--language", options.language, "One of the exhibition's languages")
      ->type_name("TAG");
  add_sharing_options(app, options);
  app.add_flag("--alert", options.alert, "Show a failure in a dialog too, as a launcher needs");
  app.add_option("--set", assignments, "Change a setting; the command cvarlist lists them")
      ->type_name("NAME=VALUE")
      ->allow_extra_args(false);
  app.add_option("--exec", options.scripts, "Run console commands; - reads standard input")
      ->type_name("SCRIPT")
      ->allow_extra_args(false);
  for (const char* flag : {"--mode", "--size", "--tour", "--language"}) {
    app.get_option(flag)->take_last();
  }

  shield_address(arguments);
  if (std::optional<std::string> text = parse_with(app, std::move(arguments))) {
    return {.task = Task::print, .text = std::move(*text)};
  }
  refuse_leftovers(app, path);

  const bool was_a_path =
      named != nullptr &&
      (named->task == Task::pack || named->task == Task::publish || named->task == Task::visit);
  if (std::error_code ignored;
      was_a_path && path.empty() && std::filesystem::exists(named->name, ignored)) {
    path = named->name;  // which opened a folder of that name before it was a command
  } else if (named != nullptr) {
    require_operands(*named, path, folder);
    options.task = named->task;
    options.edit = named->task == Task::visit;
  }
  if (options.edit && options.kiosk) {
    throw UsageError("a kiosk has no editor; leave out --kiosk");
  }
  if (options.task == Task::pack) {
    options.pack = parse_pack_name(pack);
  }
  options.path = config::path_of(path);
  options.folder = config::path_of(folder);
  if (plots) {
    finish_plot(options);
  }
  if (app.count("--mode") > 0) {
    options.mode = parse_mode(mode);
  }
  if (app.count("--size") > 0) {
    options.size = parse_size(size);
  }
  for (const std::string& assignment : assignments) {
    assign_setting(options.settings, assignment);
  }
  check_sharing(app, options);
  options.reads_standard_input = std::erase(options.scripts, "-") > 0;
  return options;
}

}  // namespace vitrine::shell
