#include "exhibits/maths/plot/figures/object_reader.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include <fmt/format.h>

#include "exhibits/maths/formula/shapes.hpp"

namespace vitrine::exhibits::maths {
namespace {

/// The term with numbers for its sliders, and x, y and z for r, θ, ρ and φ. It then means the same
/// in a formula that has other sliders of those names.
Term self_contained(Term term, const Parameters& parameters) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 4> polar{
      {{"r", "sqrt(x^2 + y^2)"},
       {"θ", "pi - atan2(y, -x)"},
       {"ρ", "sqrt(x^2 + y^2 + z^2)"},
       {"φ", "atan2(sqrt(x^2 + y^2), z)"}}};
  for (Term& operand : term.operands) {
    if (term.kind != Term::Kind::object) {
      operand = self_contained(std::move(operand), parameters);
    }
  }
  if (term.kind != Term::Kind::name) {
    return term;
  }
  if (const auto value = parameters.find(term.name); value != parameters.end()) {
    return number_term(value->second);
  }
  for (const auto& [name, meaning] : polar) {
    if (term.name == name) {
      return expression_of(Formula(meaning).syntax());
    }
  }
  return term;
}

}  // namespace

std::vector<Source> ObjectReader::items(std::size_t fewest, std::size_t most,
                                        std::string_view example) const {
  const std::string key(key_of(object().kind));
  const std::vector<std::string>& texts = object().items;
  if (texts.size() < fewest || texts.size() > most) {
    fail({key}, fmt::format("{} takes {}; write it like {} = {}", key,
                            most == 1        ? "one formula"
                            : fewest == most ? fmt::format("a list of {}", most)
                                             : fmt::format("a list of {} to {}", fewest, most),
                            key, example));
  }
  std::vector<Source> sources;
  sources.reserve(texts.size());
  for (const std::string& text : texts) {
    sources.push_back({key, text, sources.size()});
  }
  return sources;
}

bool ObjectReader::shows(std::string_view name) const {
  return std::ranges::count(object().show, name) > 0;
}

void ObjectReader::allow_shown(std::initializer_list<std::string_view> names) const {
  for (std::size_t i = 0; i < object().show.size(); ++i) {
    if (std::ranges::count(names, object().show[i]) == 0) {
      fail({"show", "", i}, fmt::format(R"({} cannot show "{}"; choose from "{}")", noun_of(read_),
                                        object().show[i], fmt::join(names, R"(", ")")));
    }
  }
}

void ObjectReader::sign(double number) {
  (in_marks_ ? read_.marks : read_.shape).push_back(std::bit_cast<std::uint64_t>(number));
}

void ObjectReader::sign(const glm::dvec3& point) {
  for (int axis = 0; axis < 3; ++axis) {
    sign(point[axis]);
  }
}

void ObjectReader::sign(const Region& region) {
  sign(region.min);
  sign(region.max);
}

void ObjectReader::sign(const std::vector<Function>& functions) {
  Signature& signature = in_marks_ ? read_.marks : read_.shape;
  for (const Function& function : functions) {
    signature.push_back(function.tape().instructions().size());
    for (const auto& [operation, a, b, constant] : function.tape().instructions()) {
      signature.push_back(static_cast<std::uint64_t>(operation) << 56U | std::uint64_t{a} << 28U |
                          b);
      signature.push_back(std::bit_cast<std::uint64_t>(constant));
    }
  }
}

void ObjectReader::sign(const Signature& signature) {
  read_.shape.insert(read_.shape.end(), signature.begin(), signature.end());
}

std::size_t ObjectReader::earlier(const Source& source) const {
  for (std::size_t i = 0; i < plot_.description.objects.size(); ++i) {
    if (id_at(plot_.description, i) != source.text) {
      continue;
    }
    if (i >= plot_.objects.size()) {
      fail(source,
           fmt::format(i == plot_.objects.size()
                           ? fmt::runtime(R"("{}" is this object itself; name an earlier one)")
                           : fmt::runtime(R"("{}" comes later; move it before this object)"),
                       source.text));
    }
    return i;
  }
  fail(source, fmt::format(R"(no object has the id "{}"; name an earlier one)", source.text));
}

void ObjectReader::define(const Term& meaning, std::string variables) {
  read_.named = {std::make_shared<const Term>(self_contained(meaning, parameters())),
                 std::move(variables)};
}

void ObjectReader::fail(const Source& source, const std::string& message,
                        std::size_t character) const {
  throw PlotError(message, {index_, source.key, source.item, character});
}

void ObjectReader::fault(const Source& source, const std::string& message) const {
  plot_.faults.emplace_back(message, PlotPlace{index_, source.key, source.item});
}

Region limits_of(const Ranges& ranges) {
  Region limits = everywhere();
  const std::array given{ranges.x, ranges.y, ranges.z};
  for (int axis = 0; axis < 3; ++axis) {
    const Range range = given[axis].value_or(limits.along(axis));
    limits.min[axis] = range.min;
    limits.max[axis] = range.max;
  }
  return limits;
}

std::string_view noun_of(const ReadObject& object) {
  constexpr std::array<std::string_view, 8> nouns{"a point", "a vector",   "a field",
                                                  "a curve", "a region",   "a surface",
                                                  "a solid", "an integral"};
  return object.result.kind == ObjectKind::riemann
             ? "a Riemann sum"
             : nouns.at(static_cast<std::size_t>(object.nature));
}

}  // namespace vitrine::exhibits::maths
