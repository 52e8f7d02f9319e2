#include "exhibits/reading/reading_session.hpp"

#include "exhibits/reading/exhibit_keys.hpp"

namespace vitrine::exhibits {

ReadingSession::ReadingSession(ReadingContext context, std::span<const Kind> built_in_kinds)
    : ReadingContext(std::move(context)), kinds_(reading.kinds) {
  kinds_.insert(kinds_.end(), built_in_kinds.begin(), built_in_kinds.end());
  // A blueprint may keep its table for longer than the reading lasts.
  listener_ = std::make_shared<const config::FileListener>(
      [weak = std::weak_ptr(log_)](const std::filesystem::path& base, std::string_view written) {
        if (const std::shared_ptr<SourceLog> alive = weak.lock()) {
          alive->add_named(base, written);
        }
      });
}

CaptionColumns& ReadingSession::columns() {
  if (!columns_) {
    return columns_.emplace(keys_of_pieces(*this));
  }
  return *columns_;
}

void ReadingSession::report_on_sheets(config::Diagnostics& diagnostics) const {
  sheets_.report_stray_rows(diagnostics);
  if (columns_) {
    columns_->report_absent(sheets_.headings(), diagnostics);
  }
}

void ReadingSession::attach(const config::Table& table) const {
  table.set_languages(languages);
  table.set_file_listener(listener_);
}

}  // namespace vitrine::exhibits
