#include "exhibits/surface/typed_objects.hpp"

#include <algorithm>
#include <exception>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "config/names.hpp"
#include "exhibits/maths/plot/plot_json.hpp"
#include "exhibits/surface/plot_description.hpp"

namespace vitrine::exhibits {
namespace {

using maths::ObjectKind;
using maths::PlotObject;

/// At each `mark` outside brackets. Among points, < and > are brackets too.
std::vector<std::string> parted_at(char mark, std::string_view text, bool among_points = false) {
  std::vector<std::string> parts;
  int depth = 0;
  std::size_t start = 0;
  for (std::size_t i = 0; i <= text.size(); ++i) {
    if (i == text.size() || (text[i] == mark && depth <= 0)) {
      parts.emplace_back(config::trimmed(text.substr(start, i - start)));
      start = i + 1;
    } else if (text[i] == '(' || text[i] == '[' || text[i] == '{' ||
               (among_points && text[i] == '<') || text.substr(i).starts_with("⟨")) {
      ++depth;
    } else if (text[i] == ')' || text[i] == ']' || text[i] == '}' ||
               (among_points && text[i] == '>') || text.substr(i).starts_with("⟩")) {
      --depth;
    }
  }
  return parts;
}

nlohmann::json typed_value(std::string_view key, std::string_view text) {
  constexpr auto of_points = std::to_array<std::string_view>({"segment", "polygon", "flow"});
  constexpr auto of_others = std::to_array<std::string_view>(
      {"intersect", "region", "solid", "domain", "constraint", "show", "levels", "at", "range"});
  const bool among_points = std::ranges::count(of_points, key) > 0;
  if (among_points || std::ranges::count(of_others, key) > 0) {
    return parted_at(',', text, among_points);
  }
  if (text == "true" || text == "false") {
    return text == "true";
  }
  return std::string(text);
}

/// Under "" is what stands before the first key.
nlohmann::json typed_keys(std::string_view text) {
  nlohmann::json keys = nlohmann::json::object();
  for (const std::string& part : parted_at(';', text)) {
    const std::size_t colon = part.find_first_not_of("abcdefghijklmnopqrstuvwxyz ");
    const bool has_key = colon != std::string::npos && part[colon] == ':';
    const std::string key(has_key ? config::trimmed(std::string_view(part).substr(0, colon)) : "");
    if (keys.contains(key) && !part.empty()) {
      throw maths::PlotError("this gives two things; type one, and then add another", {});
    }
    if (!part.empty()) {
      keys[key] =
          typed_value(key, config::trimmed(std::string_view(part).substr(has_key ? colon + 1 : 0)));
    }
  }
  return keys;
}

/// Those of one letter that the text has, if it can be read without the plot's objects.
std::string letters_in(std::string_view text) {
  std::string letters;
  try {
    for (const std::string& name : maths::Formula(text).names()) {
      letters += name.size() == 1 ? name : "";
    }
  } catch (const maths::FormulaError&) {
    return "";  // the fault is told when the object is read
  }
  return letters;
}

/// The likeliest first, since its fault is the one that is told.
std::vector<ObjectKind> kinds_to_try(std::string_view text) {
  using enum ObjectKind;
  const auto has = [&](std::string_view part) { return text.find(part) != std::string_view::npos; };
  const std::string letters = letters_in(text);
  const auto uses = [&](char letter) { return letters.find(letter) != std::string::npos; };
  const bool is_parametric = uses('t') || (uses('u') && uses('v'));
  if (text.starts_with('(')) {
    return is_parametric ? std::vector{formula, point}
                         : std::vector{point, field, formula, region, solid};
  }
  if (text.starts_with('<') || text.starts_with("⟨")) {
    return is_parametric ? std::vector{formula, vector} : std::vector{vector, field};
  }
  if (text.size() > 2 && text[0] >= 'A' && text[0] <= 'Z' && text.substr(1, 2) == "(x") {
    return {field, formula};
  }
  if (!is_parametric && !has("=") && std::ranges::count_if(std::string_view("ijk"), uses) > 1) {
    return {vector, field, formula};
  }
  if ((has("<") || has(">") || has("≤") || has("≥")) && !has("if") && !has("{") && !has("= <") &&
      !has("=<")) {
    return has("z") || has("rho") || has("ρ") ? std::vector{solid, formula, vector, field}
                                              : std::vector{region, solid, formula, vector, field};
  }
  return {formula, vector, field, region, solid};
}

/// Of each kind, first with all the other keys of the object that it replaces.
std::vector<nlohmann::json> readings_of(std::string_view text, const nlohmann::json& replaced) {
  nlohmann::json keys = typed_keys(text);
  std::vector<nlohmann::json> fresh{keys};
  if (keys.contains("")) {
    const std::string bare = keys[""].is_string() ? keys[""].get<std::string>() : "";
    keys.erase("");
    fresh.clear();
    for (const ObjectKind kind : kinds_to_try(bare)) {
      nlohmann::json& table = fresh.emplace_back(keys);
      table[std::string(key_of(kind))] = typed_value(key_of(kind), bare);
      if (kind == ObjectKind::point) {
        table.emplace("drag", true);
      }
    }
  }
  std::vector<nlohmann::json> readings;
  for (nlohmann::json& table : fresh) {
    if (std::ranges::any_of(maths::object_keys, [&](std::string_view key) {
          return table.contains(key) && replaced.contains(key);
        })) {
      readings.emplace_back(replaced).update(table);
    }
    for (const char* key : {"id", "color", "label"}) {
      if (replaced.contains(key)) {
        table.emplace(key, replaced[key]);
      }
    }
    readings.push_back(std::move(table));
  }
  return readings;
}

/// A capital that is no object's, no slider's, and not used in the text.
std::string free_id(const SurfaceSpec& spec, const SurfaceState& state, std::string_view text) {
  for (int count = 0;; ++count) {
    std::string id(1, static_cast<char>('A' + count % 26));
    id += count < 26 ? "" : std::to_string(count / 26);
    if (!state.objects.hidden.contains(id) && !state.values.contains(id) &&
        !spec.declared.contains(id) && text.find(id) == std::string_view::npos) {
      return id;
    }
  }
}

std::size_t edited_index(const SurfaceState& state) {
  std::size_t index = 0;
  while (index < state.objects.list.size() &&
         id_in(state.objects.list, index) != state.objects.edited) {
    ++index;
  }
  return index;
}

}  // namespace

const PlotObject* edited_object(const SurfaceState& state) {
  const std::size_t index = edited_index(state);
  return index < state.objects.list.size() ? &state.objects.list[index] : nullptr;
}

std::string typed_form(const PlotObject& object) {
  std::string text = fmt::format("{}", fmt::join(object.items, ", "));
  if (object.kind != ObjectKind::formula && kinds_to_try(text).front() != object.kind) {
    text = fmt::format("{}: {}", key_of(object.kind), text);
  }
  for (const auto& [key, value] : {std::pair("from", object.from), std::pair("over", object.over),
                                   std::pair("boxes", object.boxes)}) {
    text += value.empty() ? "" : fmt::format("; {}: {}", key, value);
  }
  return text;
}

SurfaceState with_typed_object(const SurfaceSpec& spec, const SurfaceState& state,
                               std::string_view text) {
  if (text.size() > 4 * maths::max_formula_length) {
    throw maths::PlotError("this is too long; write it more briefly", {});
  }
  const std::size_t index = edited_index(state);
  const PlotObject* const old = edited_object(state);
  const nlohmann::json replaced =
      old != nullptr ? object_to_json(*old) : nlohmann::json{{"id", free_id(spec, state, text)}};
  std::exception_ptr first_fault;
  for (const nlohmann::json& table : readings_of(text, replaced)) {
    try {
      std::vector<PlotObject> list = state.objects.list;
      list.resize(std::max(list.size(), index + 1));
      list[index] = maths::object_from_json(table, index);
      SurfaceState next = with_objects(spec, state, std::move(list));
      next.objects.edited = id_in(next.objects.list, index);
      next.objects.points.erase(next.objects.edited);
      return next;
    } catch (const maths::PlotError&) {
      first_fault = first_fault ? first_fault : std::current_exception();
    }
  }
  std::rethrow_exception(first_fault);
}

SurfaceState without_edited_object(const SurfaceSpec& spec, SurfaceState state) {
  const std::size_t gone = edited_index(state);
  const ListedObjects before = state.objects;
  std::vector<PlotObject> list;
  state.objects.hidden.clear();
  state.objects.points.clear();
  state.objects.edited.clear();
  // Objects that are known by their place move up.
  for (std::size_t index = 0; index < before.list.size(); ++index) {
    if (index == gone) {
      continue;
    }
    list.push_back(before.list[index]);
    const std::string was = id_in(before.list, index);
    const std::string id = id_in(list, list.size() - 1);
    state.objects.hidden[id] = before.hidden.at(was);
    if (before.points.contains(was)) {
      state.objects.points[id] = before.points.at(was);
    }
  }
  return with_objects(spec, std::move(state), std::move(list));
}

SurfaceState as_list_of_one(const SurfaceSpec& spec, const SurfaceState& state) {
  PlotObject object = description_of(spec, state).objects.front();
  object.id = free_id(spec, state, "");
  if (state.can_show(Overlay::constraint)) {
    for (const maths::Formula& constraint : spec.constraints) {
      object.constraint.push_back(constraint.text());
    }
  }
  SurfaceState listed = with_objects(spec, state, {object});
  listed.show = state.show;
  listed.levels = state.levels;
  if (object.constraint.empty()) {
    listed.show.erase(Overlay::constraint);
  }
  return listed;
}

}  // namespace vitrine::exhibits
