#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "exhibits/decoding/decoder_set.hpp"
#include "exhibits/reading/caption_columns.hpp"
#include "exhibits/reading/caption_sheets.hpp"
#include "exhibits/reading/checked_fonts.hpp"
#include "exhibits/reading/reading_context.hpp"
#include "exhibits/reading/source_log.hpp"

namespace vitrine::exhibits {

/// One reading under way: how it is to be done, and what it has met so far.
class ReadingSession : public ReadingContext {
 public:
  ReadingSession(ReadingContext context, std::span<const Kind> built_in_kinds);

  /// Those of `reading` first.
  std::span<const Kind> kinds() const { return kinds_; }
  SourceLog& log() { return *log_; }
  CaptionSheets& sheets() { return sheets_; }
  CaptionColumns& columns();
  /// Once every scene has been read.
  void report_on_sheets(config::Diagnostics& diagnostics) const;

  /// Lets a file's or a row's table be read in the chosen language, and logs the files it names.
  void attach(const config::Table& table) const;

  HouseStyle style;  // of the scene that is being read
  CheckedFonts fonts;
  std::shared_ptr<DecoderSet> decoders = std::make_shared<DecoderSet>();

 private:
  std::vector<Kind> kinds_;
  std::shared_ptr<SourceLog> log_ = std::make_shared<SourceLog>();
  std::shared_ptr<const config::FileListener> listener_;
  CaptionSheets sheets_;
  std::optional<CaptionColumns> columns_;
};

}  // namespace vitrine::exhibits
