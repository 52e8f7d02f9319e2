#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "config/preferences.hpp"
#include "shell/input/input.hpp"

namespace vitrine::shell {

struct ActionInfo {
  Action action = Action::none;
  std::string_view name;
  std::string_view usual_keys;    // their names, with commas between
  std::string_view classic_keys;  // where `cl_classic_keys` makes them differ
  std::string_view purpose;
};

std::span<const ActionInfo> all_actions();
/// Whatever the letter case. Throws CommandError, with the nearest known name.
const ActionInfo& action_named(std::string_view name);

/// Gives `keys` to the action and takes them from any other. Given none, it has its usual keys.
void rebind(config::KeyBindings& chosen, const ActionInfo& action,
            const std::optional<std::vector<Key>>& keys);

/// Which key does what. A key does one thing, and the visitor's choice wins over the usual one.
class Bindings {
 public:
  /// What cannot be understood is left out, and `problems` says why.
  explicit Bindings(config::KeyBindings chosen = {});

  const config::KeyBindings& chosen() const { return chosen_; }
  const std::vector<std::string>& problems() const { return problems_; }

  Action action_of(Key key, const config::Settings& settings) const;
  std::vector<Key> keys_of(Action action, const config::Settings& settings) const;
  Intent intent_of(const Input& input, const config::Settings& settings) const;

 private:
  struct Binding {
    Key key;
    Action action;
  };
  void add(Key key, Action action, bool classic);
  void add_chosen(const std::string& action, const std::vector<std::string>& keys,
                  EnumSet<Action>& rebound);
  const std::vector<Binding>& in_force(const config::Settings& settings) const;

  config::KeyBindings chosen_;
  std::vector<std::string> problems_;
  std::vector<Binding> usual_;
  std::vector<Binding> classic_;
};

}  // namespace vitrine::shell
