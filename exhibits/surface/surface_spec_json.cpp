#include "exhibits/surface/surface_spec_json.hpp"

#include <nlohmann/json.hpp>

#include "exhibits/maths/plot/plot_json.hpp"
#include "exhibits/surface/plot_description.hpp"

namespace vitrine::exhibits {
namespace {

// Each type lists its members once, for both ways. They are known by their places in a list.
template <typename Way>
void carry(Way& way, Caption& it) {
  way(it.title, it.maker, it.date, it.text, it.credit, it.medium, it.dimensions, it.number,
      it.rights);
}

template <typename Way>
void carry(Way& way, maths::Range& it) {
  way(it.min, it.max);
}

template <typename Way>
void carry(Way& way, maths::Region& it) {
  way(it.min.x, it.min.y, it.min.z, it.max.x, it.max.y, it.max.z);
}

template <typename Way>
void carry(Way& way, maths::Ranges& it) {
  way(it.x, it.y, it.z, it.u, it.v, it.t);
}

template <typename Way>
void carry(Way& way, SliderStep& it) {
  way(it.size, it.from);
}

template <typename Way>
void carry(Way& way, PlotCamera& it) {
  way(it.azimuth, it.elevation);
}

template <typename Way>
void carry(Way& way, SurfacePreset& it) {
  way(it.title, it.formula, it.values, it.show, it.levels, it.hidden, it.camera);
}

/// What does not follow from its formula or its objects.
template <typename Way>
void carry(Way& way, SurfaceState& it) {
  way(it.home, it.values, it.show, it.levels, it.camera);
}

/// `declared` comes first, since the formulas are read with it.
template <typename Way>
void carry(Way& way, SurfaceSpec& it) {
  way(it.declared, it.caption, it.initial, it.slider_ranges, it.ranges, it.domain, it.constraint,
      it.resolution, it.presets, it.toggles, it.colors, it.editable, it.axes, it.in_well,
      it.insists_on_well, it.axes_style, it.slider_steps, it.constraints, it.at, it.plot_range,
      it.plain);
}

template <typename Value, template <typename...> typename Container>
constexpr bool is_a = false;
template <template <typename...> typename Container, typename... Arguments>
constexpr bool is_a<Container<Arguments...>, Container> = true;

struct SpecWriter {
  nlohmann::json members = nlohmann::json::array();

  template <typename... Values>
  void operator()(const Values&... values) {
    (members.push_back(written(values)), ...);
  }

  template <typename Value>
  static nlohmann::json written(const Value& value) {
    nlohmann::json data;
    if constexpr (std::is_same_v<Value, maths::Formula>) {
      data = value.text();
    } else if constexpr (is_a<Value, std::optional>) {
      data = value ? written(*value) : nlohmann::json();
    } else if constexpr (is_a<Value, std::vector>) {
      data = nlohmann::json::array();
      for (const auto& item : value) {
        data.push_back(written(item));
      }
    } else if constexpr (is_a<Value, std::map>) {
      data = nlohmann::json::object();
      for (const auto& [name, item] : value) {
        data[name] = written(item);
      }
    } else if constexpr (std::is_constructible_v<nlohmann::json, Value>) {
      data = value;
    } else {
      SpecWriter writer;
      Value copy = value;
      carry(writer, copy);
      data = std::move(writer.members);
    }
    return data;
  }
};

struct SpecReader {
  const nlohmann::json& members;
  const maths::Parameters& declared;

  template <typename... Values>
  void operator()(Values&... values) const {
    std::size_t place = 0;
    ((values = read<Values>(members.at(place++))), ...);
  }

  template <typename Value>
  Value read(const nlohmann::json& data) const {
    if constexpr (std::is_same_v<Value, maths::Formula>) {
      return maths::Formula(data.get<std::string>(), declared);
    } else {
      Value value{};
      if constexpr (is_a<Value, std::optional>) {
        value = data.is_null() ? Value() : Value(read<typename Value::value_type>(data));
      } else if constexpr (is_a<Value, std::vector>) {
        for (const nlohmann::json& item : data) {
          value.push_back(read<typename Value::value_type>(item));
        }
      } else if constexpr (is_a<Value, std::map>) {
        for (const auto& [name, item] : data.items()) {
          value[name] = read<typename Value::mapped_type>(item);
        }
      } else if constexpr (std::is_constructible_v<nlohmann::json, Value>) {
        data.get_to(value);
      } else {
        const SpecReader reader{data, declared};
        carry(reader, value);
      }
      return value;
    }
  }
};

}  // namespace

nlohmann::json spec_json(const SurfaceSpec& spec) {
  nlohmann::json data{{"members", SpecWriter::written(spec)}};
  if (!spec.initial.is_listed) {
    data["formula"] = spec.initial.formula.text();
  }
  for (const maths::PlotObject& object : spec.initial.objects.list) {
    data["draw"].push_back(maths::object_to_json(object));
  }
  return data;
}

SurfaceSpec spec_from_json(const nlohmann::json& data, Prompts prompts) {
  SurfaceSpec spec{.prompts = std::move(prompts)};
  const SpecReader reader{data.at("members"), spec.declared};
  carry(reader, spec);

  std::vector<maths::PlotObject> list;
  for (const nlohmann::json& object : data.value("draw", nlohmann::json::array())) {
    list.push_back(maths::object_from_json(object, list.size()));
  }
  const SurfaceState given = spec.initial;
  spec.initial = data.contains("formula")
                     ? with_formula(spec, given, reader.read<maths::Formula>(data["formula"]))
                     : with_objects(spec, given, std::move(list));
  spec.initial.home = given.home;
  spec.initial.values = given.values;
  spec.initial.show = given.show;
  spec.initial.levels = given.levels;
  return spec;
}

}  // namespace vitrine::exhibits
