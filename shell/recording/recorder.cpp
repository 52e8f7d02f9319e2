#include "shell/recording/recorder.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "config/atomic_write.hpp"
#include "config/platform/paths.hpp"
#include "shell/process/script.hpp"
#include "shell/process/terminal.hpp"
#include "shell/recording/body_state.hpp"

namespace vitrine::shell {
namespace {

// Both keep a line well within what one command may be.
constexpr std::size_t steps_in_line = 60;
constexpr int ticks_in_line = max_ticks / 2;

bool affects_replay(const config::SettingInfo& info) {
  return info.name.starts_with("sv_") || info.setting == config::Setting::cl_classic_keys;
}

camera::MoveState without_facing(camera::MoveState state) {
  state.yaw = state.pitch = 0;
  return state;
}

}  // namespace

Recorder::Recorder(std::filesystem::path file) : file_(std::move(file)) {
  const std::error_code error = config::check_new_file(file_);
  if (error == std::errc::file_exists) {
    throw CommandError(fmt::format("{} exists already; choose another name", config::utf8(file_)));
  }
  if (error) {
    throw CommandError(fmt::format("cannot write {}: {}", config::utf8(file_), error.message()));
  }
}

Recorder::~Recorder() {
  try {
    if (!saved_) {
      save();
    }
  } catch (const std::exception& error) {
    tell(std::string("vitrine: record: ") + error.what());
  }
}

void Recorder::follow(const camera::FirstPersonRig& rig, std::string_view scene,
                      const config::Settings& settings) {
  if (scene_ != scene) {
    scene_ = scene;
    add_command("scene " + quote_word(scene));
    replayed_.reset();
  }
  follow_settings(settings);
  for (const camera::WalkedTick& tick : rig.walked()) {
    ReplayStep step = arrive_at(tick.from);
    step.input = tick.input;
    step.ticks = 1;
    add_step(step);
    replayed_ = tick.to;
    ++ticks_;
  }
  latest_ = rig.state();
  saved_ = false;
}

// All are written at first, so that neither the profile nor the settings of whoever replays matter.
void Recorder::follow_settings(const config::Settings& settings) {
  bool changed = false;
  for (const config::SettingInfo& info : config::all_settings()) {
    const double value = settings[info.setting];
    if (affects_replay(info) && (!settings_ || (*settings_)[info.setting] != value)) {
      add_command(
          fmt::format("set {} {}", info.name, config::format_setting_exactly(info.setting, value)));
      changed = true;
    }
  }
  if (changed) {
    settings_ = settings;
  }
}

ReplayStep Recorder::arrive_at(const camera::MoveState& state) {
  if (!replayed_ || without_facing(*replayed_) != without_facing(state)) {
    add_command(fmt::format("sim state \"{}\"", format_body_state(state)));
  }
  ReplayStep step;
  if (!replayed_ || replayed_->yaw != state.yaw) {
    step.yaw = state.yaw;
  }
  if (!replayed_ || replayed_->pitch != state.pitch) {
    step.pitch = state.pitch;
  }
  replayed_ = state;
  return step;
}

void Recorder::add_step(const ReplayStep& step) {
  if (steps_.size() >= steps_in_line || step_ticks_ >= ticks_in_line) {
    end_replay();
  }
  if (!steps_.empty() && steps_.back().input == step.input && !step.yaw && !step.pitch) {
    steps_.back().ticks += step.ticks;
  } else {
    steps_.push_back(step);
  }
  step_ticks_ += step.ticks;
}

void Recorder::end_replay() {
  std::vector<std::string> texts;
  for (const ReplayStep& step : std::exchange(steps_, {})) {
    texts.push_back(format_step(step, *settings_));
  }
  if (!texts.empty()) {
    script_ += fmt::format("sim replay \"{}\"\n", fmt::join(texts, "; "));
  }
  step_ticks_ = 0;
}

void Recorder::add_command(const std::string& command) {
  end_replay();
  script_ += command + '\n';
}

void Recorder::save() {
  if (settings_) {
    add_step(arrive_at(latest_));  // so the script ends with a reply that has the hash
    end_replay();
  }
  if (const std::error_code error = made_ ? config::write_atomically(file_, script_)
                                          : config::write_new_file(file_, script_)) {
    throw CommandError(fmt::format("cannot write {}: {}", config::utf8(file_), error.message()));
  }
  made_ = saved_ = true;
}

}  // namespace vitrine::shell
