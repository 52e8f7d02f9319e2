#include "exhibits/scene/triangle_index.hpp"

#include <cstring>
#include <limits>

#if __has_include(<embree4/rtcore.h>)
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

namespace vitrine::exhibits {

TriangleIndex::Device TriangleIndex::make_device() {
  // It builds on the worker that asks, and leaves the other cores to the frame.
  RTCDevice device = rtcNewDevice("threads=1");
  return device != nullptr ? Device(device, rtcReleaseDevice) : nullptr;
}

TriangleIndex::TriangleIndex(const Device& device, const render::Mesh& mesh) {
  const std::unique_ptr<RTCGeometryTy, decltype(&rtcReleaseGeometry)> geometry(
      rtcNewGeometry(device.get(), RTC_GEOMETRY_TYPE_TRIANGLE), rtcReleaseGeometry);
  if (!geometry) {
    return;
  }
  // Copies, because Embree reads a little past the end of a buffer.
  const auto fill = [&](RTCBufferType type, RTCFormat format, const void* data, std::size_t count) {
    constexpr std::size_t stride = 12;
    void* buffer = rtcSetNewGeometryBuffer(geometry.get(), type, 0, format, stride, count);
    return buffer != nullptr && std::memcpy(buffer, data, stride * count) != nullptr;
  };
  if (!fill(RTC_BUFFER_TYPE_VERTEX, RTC_FORMAT_FLOAT3, mesh.positions.data(),
            mesh.positions.size()) ||
      !fill(RTC_BUFFER_TYPE_INDEX, RTC_FORMAT_UINT3, mesh.indices.data(), mesh.triangle_count())) {
    return;
  }
  rtcCommitGeometry(geometry.get());
  // Embree lets go of the device before it has finished with it, so the deleter holds it too.
  scene_.reset(rtcNewScene(device.get()), [device](RTCScene scene) { rtcReleaseScene(scene); });
  rtcSetSceneFlags(scene_.get(),
                   static_cast<RTCSceneFlags>(RTC_SCENE_FLAG_COMPACT | RTC_SCENE_FLAG_ROBUST));
  rtcSetSceneBuildQuality(scene_.get(), RTC_BUILD_QUALITY_LOW);
  rtcAttachGeometry(scene_.get(), geometry.get());
  rtcCommitScene(scene_.get());
  if (rtcGetDeviceError(device.get()) != RTC_ERROR_NONE) {
    scene_.reset();
  }
}

std::optional<float> TriangleIndex::hit(const LocalRay& ray) const {
  RTCRayHit query{};
  query.ray.org_x = ray.origin.x;
  query.ray.org_y = ray.origin.y;
  query.ray.org_z = ray.origin.z;
  query.ray.dir_x = ray.direction.x;
  query.ray.dir_y = ray.direction.y;
  query.ray.dir_z = ray.direction.z;
  query.ray.tfar = std::numeric_limits<float>::infinity();
  query.ray.mask = ~0U;
  query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
#if RTC_VERSION_MAJOR >= 4
  rtcIntersect1(scene_.get(), &query);
#else
  RTCIntersectContext context;
  rtcInitIntersectContext(&context);
  rtcIntersect1(scene_.get(), &context, &query);
#endif
  return query.hit.geomID != RTC_INVALID_GEOMETRY_ID ? std::optional(query.ray.tfar) : std::nullopt;
}

}  // namespace vitrine::exhibits
