#include <algorithm>
#include <set>

#include "exhibits/assets/models/gltf/gltf_accessors.hpp"
#include "exhibits/assets/models/gltf/gltf_scene.hpp"

namespace vitrine::exhibits {
namespace {

/// What a track can do to a node that would be seen.
struct Reach {
  bool moves_mesh = false;
  std::size_t morph_targets = 0;
};

std::vector<Reach> reach_of_nodes(const tinygltf::Model& model, const GltfScene& scene) {
  std::vector<Reach> reach(scene.nodes.size());
  const auto mark_with_ancestors = [&](int place) {
    for (; place >= 0 && !reach[place].moves_mesh; place = scene.nodes[place].parent) {
      reach[place].moves_mesh = true;
    }
  };
  std::set<int> skins;
  for (const auto& [place, node] : scene.mesh_nodes) {
    for (const tinygltf::Primitive& primitive : model.meshes[node->mesh].primitives) {
      reach[place].morph_targets = std::max(reach[place].morph_targets, primitive.targets.size());
    }
    if (node->skin < 0) {
      mark_with_ancestors(place);
    } else if (skins.insert(node->skin).second) {
      for (const int joint : gltf_item(model.skins, node->skin, "skin").joints) {
        mark_with_ancestors(gltf_item(scene.places, joint, "node"));
      }
    }
  }
  return reach;
}

/// A track with its times, and with values that are all zero.
NodeTrack track_of(GltfBuffers& buffers, const tinygltf::AnimationSampler& sampler,
                   std::size_t node, NodeTrack::Property property) {
  using enum NodeTrack::Interpolation;
  NodeTrack track{node, property,
                  sampler.interpolation == "STEP"          ? step
                  : sampler.interpolation == "CUBICSPLINE" ? cubic
                                                           : linear,
                  read_accessor<float>(buffers, sampler.input)};
  track.values.assign(track.times.size() * (track.interpolation == cubic ? 3 : 1), glm::vec4(0));
  return track;
}

void add_track(NodeTrack track, ModelAnimation& animation) {
  const auto finite = [](float number) { return std::isfinite(number); };
  if (!std::ranges::all_of(track.times, finite) ||
      !std::ranges::all_of(floats_of(track.values), finite)) {
    throw BadContent("a keyframe is not a number (NaN or infinite)");
  }
  if (track.times.empty() || !std::ranges::is_sorted(track.times)) {
    throw BadContent("an animation's keyframes are missing or out of order");
  }
  animation.seconds = std::max<double>(animation.seconds, track.times.back());
  animation.tracks.push_back(std::move(track));
}

void add_weight_tracks(GltfBuffers& buffers, int output, NodeTrack track, std::size_t targets,
                       ModelAnimation& animation) {
  std::vector<float> weights(track.values.size() * targets);
  read_floats(buffers, output, weights, 1);
  for (; track.first_weight < targets; track.first_weight += 4) {
    for (std::size_t key = 0; key < track.values.size(); ++key) {
      for (int k = 0; k < 4; ++k) {
        const std::size_t target = track.first_weight + k;
        track.values[key][k] = target < targets ? weights[key * targets + target] : 0;
      }
    }
    add_track(track, animation);
  }
}

}  // namespace

ModelAnimation read_gltf_animation(GltfBuffers& buffers, const GltfScene& scene) {
  using enum NodeTrack::Property;
  const std::map<std::string, NodeTrack::Property> properties{
      {"translation", translation}, {"rotation", rotation}, {"scale", scale}, {"weights", weights}};
  const tinygltf::Model& model = buffers.file().model;
  const std::vector<Reach> reach = reach_of_nodes(model, scene);
  // Blender writes a node's movement and its morphing as two clips.
  const auto subject_of = [](const tinygltf::AnimationChannel& channel) {
    return std::pair(channel.target_node, channel.target_path == "weights");
  };
  ModelAnimation animation{scene.nodes};
  std::set<std::pair<int, bool>> taken;
  std::size_t keyframes = 0;
  for (const tinygltf::Animation& clip : model.animations) {
    if (std::ranges::any_of(clip.channels, [&](const tinygltf::AnimationChannel& channel) {
          return taken.contains(subject_of(channel));
        })) {
      continue;
    }
    for (const tinygltf::AnimationChannel& channel : clip.channels) {
      const auto property = properties.find(channel.target_path);
      if (property == properties.end() || channel.target_node < 0) {
        continue;
      }
      const std::size_t node = gltf_item(scene.places, channel.target_node, "node");
      const bool morphs = property->second == weights;
      if (morphs ? reach[node].morph_targets == 0 : !reach[node].moves_mesh) {
        continue;
      }
      const auto& sampler = gltf_item(clip.samplers, channel.sampler, "animation sampler");
      const std::size_t tracks = morphs ? (reach[node].morph_targets + 3) / 4 : 1;
      check_limit(keyframes += checked_count(buffers, sampler.input) * tracks,
                  limits::model_keyframes, "keyframes");
      NodeTrack track = track_of(buffers, sampler, node, property->second);
      if (morphs) {
        add_weight_tracks(buffers, sampler.output, std::move(track), reach[node].morph_targets,
                          animation);
      } else {
        read_floats(buffers, sampler.output, floats_of(track.values), 4);
        add_track(std::move(track), animation);
      }
      taken.insert(subject_of(channel));
    }
  }
  return animation;
}

}  // namespace vitrine::exhibits
