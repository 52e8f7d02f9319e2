#include "exhibits/publish/gltf/animation.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <set>

#include <glm/gtc/type_ptr.hpp>

#include "exhibits/publish/json_numbers.hpp"

namespace vitrine::exhibits::web_gltf {
namespace {

nlohmann::json moving_node(const ModelNode& node) {
  if (node.matrix) {
    return {{"matrix", numbers(*node.matrix)}};
  }
  const glm::dquat turn = glm::normalize(node.rotation);
  return {{"translation", numbers(node.translation)},
          {"rotation", {turn.x, turn.y, turn.z, turn.w}},
          {"scale", numbers(node.scale)}};
}

std::vector<float> track_floats(const NodeTrack& track, int width) {
  const bool is_cubic = track.interpolation == NodeTrack::Interpolation::cubic;
  std::vector<float> floats;
  for (std::size_t key = 0; key < track.values.size(); ++key) {
    glm::vec4 value = track.values[key];
    if (track.property == NodeTrack::Property::rotation && (!is_cubic || key % 3 == 1)) {
      value = glm::length(value) > 0 ? glm::normalize(value) : glm::vec4(0, 0, 0, 1);
    }
    floats.insert(floats.end(), glm::value_ptr(value), glm::value_ptr(value) + width);
  }
  return floats;
}

// The four joints that count most, each once, with weights that add up exactly.
std::pair<glm::u16vec4, glm::u16vec4> heaviest_joints(const Rig& rig, std::size_t vertex) {
  std::map<int, float> by_joint;
  for (const JointSet& set : rig.joint_sets) {
    for (int index = 0; index < 4; ++index) {
      if (const float weight = set.weights[vertex][index]; weight > 0) {
        by_joint[static_cast<int>(set.numbers[vertex][index])] += weight;
      }
    }
  }
  std::vector<std::pair<int, float>> sorted(by_joint.begin(), by_joint.end());
  std::ranges::stable_sort(sorted, std::greater(), &std::pair<int, float>::second);
  sorted.resize(4);
  const float sum = sorted[0].second + sorted[1].second + sorted[2].second + sorted[3].second;
  glm::ivec4 joints(sorted[0].first, 0, 0, 0);
  glm::ivec4 weights(65535, 0, 0, 0);
  for (int index = 1; index < 4 && sum > 0; ++index) {
    weights[index] = static_cast<int>(sorted[index].second / sum * 65535);
    joints[index] = weights[index] > 0 ? sorted[index].first : 0;
    weights[0] -= weights[index];
  }
  return {joints, weights};
}

}  // namespace

Animation::Animation(Document& document, const LoadedModel& model)
    : document_(document),
      animation_(model.animation),
      root_(document.add("nodes", {{"translation", numbers(-model.origin)}})) {
  for (const ModelNode& node : animation_.nodes) {
    const std::size_t added = document.add("nodes", moving_node(node));
    document["nodes"][node_of(node.parent)]["children"].push_back(added);
  }
  // Of two tracks for one property, the later is the one that is seen.
  std::set<std::pair<std::size_t, NodeTrack::Property>> animated;
  for (const NodeTrack& track : std::views::reverse(animation_.tracks)) {
    if (track.property == NodeTrack::Property::weights || animation_.nodes[track.node].matrix ||
        !animated.emplace(track.node, track.property).second) {
      continue;
    }
    const bool turns = track.property == NodeTrack::Property::rotation;
    const bool scales = track.property == NodeTrack::Property::scale;
    const int width = turns ? 4 : 3;
    add_channel(track, node_of(static_cast<int>(track.node)),
                turns    ? "rotation"
                : scales ? "scale"
                         : "translation",
                document.add_floats(track_floats(track, width), turns ? "VEC4" : "VEC3", width));
  }
}

void Animation::add_channel(const NodeTrack& timing, std::size_t node, const char* path,
                            std::size_t output) {
  constexpr std::array interpolations{"STEP", "LINEAR", "CUBICSPLINE"};
  std::vector<float> times;
  times.reserve(timing.times.size());
  for (const float time : timing.times) {
    times.push_back(std::max(time, times.empty() ? 0 : std::nextafter(times.back(), INFINITY)));
  }
  const std::size_t input = document_.add_floats(times, "SCALAR", 1);
  nlohmann::json& clip = document_["animations"][0];
  clip["channels"].push_back(
      {{"sampler", clip["samplers"].size()}, {"target", {{"node", node}, {"path", path}}}});
  clip["samplers"].push_back(
      {{"input", input},
       {"output", output},
       {"interpolation", interpolations.at(static_cast<std::size_t>(timing.interpolation))}});
}

void Animation::attach(std::size_t part, std::size_t node) {
  document_["nodes"][node_of(animation_.anchors[part].node)]["children"].push_back(node);
}

void Animation::attach_deformed(std::size_t part, nlohmann::json primitive,
                                const VertexStreams& streams, float step) {
  constexpr float normal_step = 1.0F / 512;
  const Deformation& deformation = *deformation_of(part);
  nlohmann::json node = nlohmann::json::object();
  glm::dmat4 placed = animation_.anchors[part].offset;
  placed[3] -= placed * glm::dvec4(deformation.centre, 0);
  if (!deformation.skin.nodes.empty() && !deformation.rig.joint_sets.empty()) {
    node["skin"] = add_skin(deformation, streams, primitive["attributes"]);
  } else if (placed != glm::dmat4(1)) {
    node["matrix"] = numbers(placed);
  }
  for (const MorphTarget& target : deformation.rig.targets) {
    nlohmann::json shifts{{"POSITION", streams.add_rounded(target.positions, step)}};
    if (primitive["attributes"].contains("NORMAL")) {
      shifts["NORMAL"] = streams.add_rounded(target.normals, normal_step);
    }
    primitive["targets"].push_back(std::move(shifts));
  }
  nlohmann::json mesh{{"primitives", nlohmann::json::array({std::move(primitive)})}};
  if (!deformation.rig.targets.empty()) {
    std::vector<double> weights = animation_.nodes[deformation.node].weights;
    weights.resize(deformation.rig.targets.size());
    mesh["weights"] = weights;
  }
  node["mesh"] = document_.add("meshes", std::move(mesh));
  const std::size_t added = document_.add("nodes", std::move(node));
  attach(part, added);
  add_weight_channel(deformation, added);
}

std::size_t Animation::add_skin(const Deformation& deformation, const VertexStreams& streams,
                                nlohmann::json& attributes) {
  std::vector<glm::u16vec4> joints(deformation.base.positions.size());
  std::vector<glm::u16vec4> weights(joints.size());
  for (std::size_t vertex = 0; vertex < joints.size(); ++vertex) {
    std::tie(joints[vertex], weights[vertex]) = heaviest_joints(deformation.rig, vertex);
  }
  attributes["JOINTS_0"] = streams.add_shorts(joints, false);
  attributes["WEIGHTS_0"] = streams.add_shorts(weights, true);
  nlohmann::json skin;
  std::vector<float> binds;
  for (std::size_t joint = 0; joint < deformation.skin.nodes.size(); ++joint) {
    skin["joints"].push_back(node_of(deformation.skin.nodes[joint]));
    const float* first = glm::value_ptr(deformation.skin.inverse_binds[joint]);
    binds.insert(binds.end(), first, first + 16);
  }
  skin["inverseBindMatrices"] = document_.add_floats(binds, "MAT4", 16);
  return document_.add("skins", std::move(skin));
}

// The model holds them four to a track, and glTF all in one.
void Animation::add_weight_channel(const Deformation& deformation, std::size_t node) {
  const std::size_t targets = deformation.rig.targets.size();
  const NodeTrack* timing = nullptr;
  std::vector<float> weights;
  for (const NodeTrack& track : animation_.tracks) {
    if (track.property != NodeTrack::Property::weights ||
        std::cmp_not_equal(track.node, deformation.node)) {
      continue;
    }
    if (timing == nullptr || timing->values.size() != track.values.size()) {
      weights.assign(targets * track.values.size(), 0);
    }
    timing = &track;
    for (std::size_t key = 0; key < track.values.size(); ++key) {
      for (std::size_t index = 0; index < 4 && track.first_weight + index < targets; ++index) {
        weights[key * targets + track.first_weight + index] =
            track.values[key][static_cast<int>(index)];
      }
    }
  }
  if (!weights.empty()) {
    add_channel(*timing, node, "weights", document_.add_floats(weights, "SCALAR", 1));
  }
}

}  // namespace vitrine::exhibits::web_gltf
