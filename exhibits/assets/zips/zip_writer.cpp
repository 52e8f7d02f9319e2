#include "exhibits/assets/zips/zip_writer.hpp"

#include <memory>
#include <stdexcept>

#include <zip.h>

#include "config/platform/interrupts.hpp"
#include "config/platform/paths.hpp"

namespace vitrine::exhibits {
namespace {

using ZipDraft = std::unique_ptr<zip_t, decltype(&zip_discard)>;
using ZipSource = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;

void add_member(zip_t* archive, const ZipMember& member) {
  constexpr zip_uint32_t readable_file = 0100644U << 16U;
  constexpr zip_uint32_t usual_level = 6;
  ZipSource source(member.file.empty()
                       ? zip_source_buffer(archive, member.bytes.data(), member.bytes.size(), 0)
                       : zip_source_file(archive, config::utf8(member.file).c_str(), 0, -1),
                   zip_source_free);
  const zip_int64_t index =
      source ? zip_file_add(archive, member.name.c_str(), source.get(), ZIP_FL_ENC_UTF_8) : -1;
  if (index < 0) {
    throw std::runtime_error(member.name + ": " + zip_strerror(archive));
  }
  std::ignore = source.release();  // the archive has it now
  zip_set_file_compression(archive, index, member.compressed ? ZIP_CM_DEFLATE : ZIP_CM_STORE,
                           member.compressed ? usual_level : 0);
  zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX, readable_file);
}

void fill_and_close(ZipDraft archive, std::span<const ZipMember> members) {
  if (!archive) {
    throw std::runtime_error("the zip cannot be started");
  }
  for (const ZipMember& member : members) {
    add_member(archive.get(), member);
  }
  zip_register_cancel_callback_with_state(
      archive.get(), [](zip_t*, void*) { return config::interrupted() ? 1 : 0; }, nullptr, nullptr);
  if (zip_close(archive.get()) != 0) {
    throw std::runtime_error(zip_strerror(archive.get()));
  }
  std::ignore = archive.release();  // closing has freed it
}

}  // namespace

// libzip writes under another name, and renames that when it is whole.
void write_zip(const std::filesystem::path& file, std::span<const ZipMember> members) {
  fill_and_close(
      {zip_open(config::utf8(file).c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr), zip_discard},
      members);
}

std::string zipped(std::span<const ZipMember> members) {
  const ZipSource buffer(zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
  ZipDraft archive(buffer ? zip_open_from_source(buffer.get(), ZIP_TRUNCATE, nullptr) : nullptr,
                   zip_discard);
  if (archive) {
    zip_source_keep(buffer.get());
  }
  fill_and_close(std::move(archive), members);
  zip_stat_t stated;
  if (zip_source_stat(buffer.get(), &stated) != 0 || zip_source_open(buffer.get()) != 0) {
    throw std::runtime_error("the zip cannot be read back");
  }
  std::string bytes(stated.size, '\0');
  zip_source_read(buffer.get(), bytes.data(), bytes.size());
  zip_source_close(buffer.get());
  return bytes;
}

}  // namespace vitrine::exhibits
