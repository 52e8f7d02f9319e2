// The walkable areas, to the bit.
#include <algorithm>
#include <cmath>
#include <limits>

#include "shell/room/protocol/messages.hpp"

namespace vitrine::room {
namespace {

bool is_of_movement(const config::SettingInfo& setting) {
  return setting.name.starts_with("sv_");
}

void write_area(ByteWriter& writer, const camera::WalkableArea& area) {
  writer.pair(area.floor().min);
  writer.pair(area.floor().max);
  // A height that has no end is sent as -1.
  const auto write_height = [&](double height) { writer.number(std::isinf(height) ? -1 : height); };
  write_height(area.ceiling());
  writer.whole(area.footprints().size(), 4);
  for (const camera::Footprint& footprint : area.footprints()) {
    writer.pair(footprint.centre);
    writer.pair(footprint.half_size);
    writer.number(footprint.yaw);
    write_height(footprint.top);
    writer.whole(footprint.blocks_glides ? 1 : 0, 1);
  }
}

camera::WalkableArea read_area(ByteReader& reader) {
  const auto read_height = [&] {
    const double height = reader.number();
    return height == -1 ? std::numeric_limits<double>::infinity() : height;
  };
  const camera::Extent floor{reader.pair(), reader.pair()};
  expect(floor.min.x <= floor.max.x && floor.min.y <= floor.max.y, "a floor is inside out");
  const double ceiling = read_height();
  std::vector<camera::Footprint> footprints;
  for (std::uint64_t left = reader.whole(4); left > 0; --left) {
    footprints.push_back(
        {reader.pair(), reader.pair(), reader.number(), read_height(), reader.whole(1) != 0});
    const glm::dvec2 size = footprints.back().half_size;
    expect(size.x >= 0 && size.y >= 0, "a footprint is inside out");
  }
  return {floor, std::move(footprints), ceiling};
}

void write_settings(ByteWriter& writer, const config::Settings& settings) {
  for (const config::SettingInfo& each : config::all_settings()) {
    if (is_of_movement(each)) {
      writer.number(settings[each.setting]);
    }
  }
}

config::Settings read_settings(ByteReader& reader) {
  config::Settings settings;
  for (const config::SettingInfo& each : config::all_settings()) {
    if (is_of_movement(each)) {
      expect(!settings.set(each.setting, reader.number()), "a setting is out of range");
    }
  }
  return settings;
}

}  // namespace

void write_grounds(ByteWriter& writer, const std::vector<Ground>& grounds) {
  writer.whole(grounds.size(), 2);
  for (const Ground& ground : grounds) {
    writer.text(ground.scene);
    write_area(writer, ground.area);
    write_settings(writer, ground.settings);
    writer.triple(ground.start.position);
  }
}

std::vector<Ground> read_grounds(ByteReader& reader) {
  std::vector<Ground> grounds;
  for (std::uint64_t left = reader.whole(2); left > 0; --left) {
    grounds.push_back(
        {std::string(reader.text()), read_area(reader), read_settings(reader), {reader.triple()}});
  }
  return grounds;
}

config::Settings movement_settings(const config::Settings& all) {
  ByteWriter writer;
  write_settings(writer, all);
  ByteReader reader(writer.bytes);
  return read_settings(reader);
}

}  // namespace vitrine::room
