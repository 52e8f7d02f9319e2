#include "exhibits/reading/reading_session.hpp"
#include "packaging/compat/exhibits/reading/caption_rows.hpp"
#include "packaging/compat/exhibits/reading/exhibit_keys.hpp"
#include "packaging/compat/exhibits/reading/exhibition_path.hpp"
#include "packaging/compat/exhibits/reading/language_keys.hpp"
#include "packaging/compat/exhibits/reading/scene_keys.hpp"

namespace vitrine::exhibits {

Exhibition read_what_can_be(const std::filesystem::path& path, ReadingContext context,
                            config::Diagnostics& diagnostics) {
  return read_what_can_be(path, std::move(context), all_kinds(), diagnostics);
}

SceneSpec read_scene(const config::Table& own, const config::Table& inherited,
                     const std::filesystem::path& file, const ReadingContext& context) {
  ReadingSession session(context, all_kinds());
  SceneSpec scene = read_scene(own, inherited, file, session);
  if (own["captions"] && !scene.exhibits.empty()) {
    session.sheets().report_stray_rows(own.diagnostics());
  }
  return scene;
}

std::vector<std::string> languages_of_captions(const std::filesystem::path& file) {
  ReadingSession session({}, all_kinds());
  return languages_of_captions(file, session);
}

std::vector<ExhibitSpec> read_captioned(std::vector<Entry> entries,
                                        const std::filesystem::path& folder,
                                        const CaptionsFile& captions, const ReadingContext& context,
                                        config::Diagnostics& diagnostics) {
  ReadingSession session(context, all_kinds());
  std::vector<ExhibitSpec> specs =
      read_captioned(std::move(entries), folder, captions, session, diagnostics);
  session.sheets().report_stray_rows(diagnostics);
  return specs;
}

std::vector<ExhibitSpec> read_exhibits(const std::vector<Entry>& entries,
                                       const ReadingContext& context) {
  ReadingSession session(context, all_kinds());
  return read_exhibits(entries, session);
}

void report_missing_prompts(const config::Value& where, const PromptSets& sets,
                            const Exhibition& exhibition) {
  report_missing_prompts(where, sets, exhibition, all_kinds());
}

}  // namespace vitrine::exhibits
