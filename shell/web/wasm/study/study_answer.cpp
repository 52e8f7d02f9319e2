// The tools of one piece. src/tools/messages.ts describes what is asked and answered.
#include <map>

#include <glm/gtc/type_ptr.hpp>

#include "exhibits/base/change.hpp"
#include "exhibits/study/gestures.hpp"
#include "exhibits/study/lamp_shadow.hpp"
#include "exhibits/study/marks.hpp"
#include "render/shapes.hpp"
#include "shell/web/wasm/exchange.hpp"

namespace vitrine::web {
namespace {

using exhibits::Handle;
using exhibits::StudyState;
using nlohmann::json;

glm::dvec3 point_from(const json& numbers) {
  return glm::make_vec3(numbers.get<std::array<double, 3>>().data());
}

pointers::Ray ray_from(const json& ray) {
  return {point_from(ray.at("origin")), point_from(ray.at("direction"))};
}

template <typename Numbers>
json list_of(const Numbers& numbers) {
  const auto* first = glm::value_ptr(numbers);
  return std::vector(first, first + sizeof numbers / sizeof *first);
}

std::optional<Handle> handle_from(const json& name) {
  for (const Handle handle : exhibits::all_handles) {
    if (name.is_string() && name.get<std::string>() == name_of(handle)) {
      return handle;
    }
  }
  return std::nullopt;
}

json shapes_of(const std::vector<render::Part>& parts) {
  json shapes = json::array();
  for (const auto& [mesh, material, transform] : parts) {
    shapes.push_back({{"baseColor", list_of(material->base_color)},
                      {"foremost", material->foremost},
                      {"arePoints", mesh->topology == render::Topology::points},
                      {"positions", stretch_of(mesh->positions)},
                      {"indices", stretch_of(mesh->indices)}});
  }
  return shapes;
}

/// One part for each material, since a page pays for every draw.
std::vector<render::Part> merged(const std::vector<render::Part>& parts) {
  std::map<std::shared_ptr<const render::Material>, render::Mesh> meshes;
  for (const render::Part& part : parts) {
    render::append(meshes[part.material], *part.mesh, part.transform);
  }
  std::vector<render::Part> few;
  few.reserve(meshes.size());
  for (auto& [material, mesh] : meshes) {
    few.push_back({render::share(std::move(mesh)), material});
  }
  return few;
}

class PageStudy {
 public:
  json make_room(const json& request) {
    subject_ = request.at("subject");
    soup_.positions.resize(request.at("vertices"));
    soup_.triangles.resize(request.at("triangles"));
    return {stretch_of(soup_.positions), stretch_of(soup_.triangles)};
  }

  json take_turn(const json& request) {
    if (!specimen_) {
      if (soup_.triangles.empty()) {
        soup_.add(render::picture_mesh(subject_.box.size()), glm::mat4(1));
      }
      specimen_.emplace(std::move(soup_));
    }
    const exhibits::StudySight sight{point_from(request.at("eye")), request.at("textAngle")};
    StudyState state = state_after({}, subject_.tools, {.values = request.at("values")});
    json reply = json::object();
    cut(state, reply);
    state = after_act(state, sight, request.at("act"));
    cut(state, reply);
    if (request.at("shades").get<bool>()) {
      shade(state, reply);
    }
    draw(state, sight, request, reply);
    return reply;
  }

 private:
  const exhibits::Section* section() const { return section_ ? &*section_ : nullptr; }

  StudyState after_act(StudyState state, const exhibits::StudySight& sight, const json& act) const {
    const exhibits::Workpiece piece{subject_, specimen_.value(), section()};
    if (act.contains("key")) {
      return after_key(state, act["key"].get<std::string>());
    }
    if (act.contains("click")) {
      return after_click(state, piece, sight, ray_from(act["click"]));
    }
    if (act.contains("measure")) {
      state.tape = piece.tape_between({ray_from(act["measure"][0]), ray_from(act["measure"][1])});
      return state;
    }
    const std::optional<Handle> handle = handle_from(act.value("drag", json()));
    return handle ? after_drag(state, piece, sight, *handle, ray_from(act["ray"])) : state;
  }

  void cut(const StudyState& state, json& reply) {
    if (!state.slice) {
      section_.reset();
    } else if (!section_ || section_->slice != state.slice) {
      section_ = section_of(subject_, specimen_.value(), *state.slice);
      reply["section"] = shapes_of(section_->parts);
    }
  }

  void shade(const StudyState& state, json& reply) {
    const auto key = std::pair(state.lamp, state.slice);
    if (std::exchange(shadow_key_, key) != key && state.lamp) {
      shadow_ = exhibits::lamp_shadow(specimen_.value(), *state.lamp,
                                      section_ ? section_->plane : exhibits::CutPlane(0));
      reply["shadow"] = {{"cubeFromPiece", list_of(shadow_.cube_from_piece)},
                         {"side", shadow_.depths.width},
                         {"depths", stretch_of(shadow_.depths.pixels)}};
    }
  }

  void draw(const StudyState& state, const exhibits::StudySight& sight, const json& request,
            json& reply) {
    std::vector<render::Part> parts;
    maker_.draw(subject_, state, sight, handle_from(request.at("lit")), parts);
    marks_ = merged(parts);
    reply.update({{"values", state_json(state, subject_.tools)},
                  {"readings", readings_of(subject_, state, section())},
                  {"marks", shapes_of(marks_)},
                  {"handles", json::object()},
                  {"cut", section_ ? list_of(section_->plane) : json()},
                  {"toLamp", state.lamp ? list_of(exhibits::direction_of(*state.lamp)) : json()},
                  {"clay", {exhibits::clay_albedo, exhibits::clay_roughness}}});
    for (const Handle handle : exhibits::all_handles) {
      if (const auto place = place_of(handle, subject_, state, sight.eye)) {
        reply["handles"][std::string(name_of(handle))] = list_of(*place);
      }
    }
    if (const std::optional<double> length = subject_.length_of(state.tape)) {
      const auto [width, height] = request.at("labelSize").get<std::array<double, 2>>();
      reply["label"] = {{"figure", written_length(*length, subject_.scale.units)},
                        {"sheet", list_of(label_sheet(subject_, state, sight, {width, height}))}};
    }
  }

  exhibits::StudySubject subject_;
  exhibits::TriangleSoup soup_;  // which the page fills
  std::optional<exhibits::Specimen> specimen_;
  exhibits::MarkMaker maker_;
  // The page copies these out before it asks again.
  std::vector<render::Part> marks_;
  std::optional<exhibits::Section> section_;
  exhibits::LampShadow shadow_;
  std::pair<std::optional<exhibits::Bearing>, std::optional<exhibits::Slice>> shadow_key_;
};

}  // namespace

std::string answer(std::string_view request) {
  static PageStudy study;
  const json asked = json::parse(request);
  return (asked.contains("subject") ? study.make_room(asked) : study.take_turn(asked)).dump();
}

}  // namespace vitrine::web
