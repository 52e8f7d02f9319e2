#include "shell/editing/edits_in_hand.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "config/platform/paths.hpp"
#include "exhibits/assets/asset_error.hpp"
#include "exhibits/editing/empty_folder.hpp"
#include "exhibits/editing/written_plan.hpp"
#include "exhibits/venue/built_scene.hpp"
#include "shell/process/terminal.hpp"
#include "shell/reload/live_exhibition.hpp"
#include "shell/visitor/visitor.hpp"

namespace vitrine::shell {
namespace {

using exhibits::CommandError;
using exhibits::Drafts;
using exhibits::Edit;

// An exhibit that was built from a file that has changed since cannot stay.
bool are_pieces_as_shown(const LiveExhibition& live, const exhibits::EditedFiles& open) {
  return std::ranges::all_of(live.shown_files(), [&](const auto& entry) {
    return open.all().contains(entry.first) || exhibits::state_of(entry.first) == entry.second;
  });
}

// Nothing for a plan.
std::optional<glm::vec2> single_floor_of(exhibits::Venue& venue) {
  const exhibits::Arrangement& arranged = venue.built_scene().arrangement();
  return arranged.building ? std::nullopt : std::optional(arranged.layout.plan.floor_size);
}

template <typename Work>
void refusing_as_commands(const Work& work) {
  try {
    work();
  } catch (const config::TomlEditError& error) {
    throw CommandError(error.what());
  } catch (const exhibits::AssetError& error) {
    throw CommandError(error.what());
  } catch (const std::filesystem::filesystem_error& error) {
    throw CommandError(error.what());
  }
}

Drafts bytes_of_all(const exhibits::EditedFiles& files) {
  Drafts all;
  for (const auto& [path, file] : files.all()) {
    all[path] = file.bytes;
  }
  return all;
}

}  // namespace

Drafts EditsInHand::bytes_in_hand() const {
  return bytes_of_all(files_);
}

// Files that have been opened since were unedited then.
Drafts EditsInHand::bytes_before(const Drafts& earlier) const {
  Drafts all = earlier;
  for (const auto& [path, file] : files_.all()) {
    all.try_emplace(path, file.unedited);
  }
  return all;
}

void EditsInHand::catch_up() {
  if (parts_.exhibition.was_saved()) {
    parts_.show(parts_.exhibition.read());
  }
  refusing_as_commands([&] {
    if (files_.close_outdated(parts_.exhibition.venue().exhibition())) {
      history_ = {};
      ++changes_;
    }
  });
}

config::Diagnostics EditsInHand::untold(const config::Diagnostics& all) {
  config::Diagnostics fresh;
  for (const config::Diagnostic& diagnostic : all.all()) {
    if (told_.insert(diagnostic.message).second) {
      fresh.add(diagnostic);
    }
  }
  return fresh;
}

exhibits::Revision EditsInHand::read(const exhibits::EditedFiles& files,
                                     Edit::Touched touched) const {
  LiveExhibition& live = parts_.exhibition;
  exhibits::Venue& venue = live.venue();
  exhibits::Reading reading = venue.exhibition().reading;
  reading.drafts =
      files.is_modified() ? files.drafts() : exhibits::drafts_for_empty_folder(live.path());
  touched.all = touched.all || !are_pieces_as_shown(live, files);
  exhibits::Revision revision{.is_edit = true};
  revision.exhibition =
      exhibits::read_edited(live.path(), reading, venue.scene(), touched, revision.diagnostics);
  revision.files = revision.exhibition->sources.files;
  exhibits::prepare_revision(revision, venue.scene().id,
                             venue.built_scene().arrangement().surroundings.typesetter,
                             *venue.store());
  if (!revision.exhibition) {
    throw CommandError(exhibits::first_error_of(revision.diagnostics));
  }
  return revision;
}

void EditsInHand::show(exhibits::EditedFiles files, Edit::Touched touched) {
  exhibits::Revision revision = read(files, std::move(touched));
  put_on_show(std::move(files), std::move(revision));
}

void EditsInHand::put_on_show(exhibits::EditedFiles files, exhibits::Revision revision) {
  exhibits::Venue& venue = parts_.exhibition.venue();
  revision.diagnostics = untold(revision.diagnostics);
  files_ = std::move(files);
  ++changes_;
  keep_for_recovery();
  const std::optional<glm::vec2> floor_before = single_floor_of(venue);
  camera::Pose pose = parts_.visitor.pose();
  parts_.show(std::move(revision));
  // When a single room becomes a plan, or that is undone, the origin moves, and so must the
  // visitor.
  if (const std::optional<glm::vec2> floor = single_floor_of(venue); !floor != !floor_before) {
    const glm::vec2 by =
        floor ? -exhibits::middle_in_a_plan(*floor) : exhibits::middle_in_a_plan(*floor_before);
    pose.position += camera::at_height(by, 0);
    parts_.visitor.place(pose);
  }
}

void EditsInHand::show_with(const Drafts& drafts, const Edit::Touched& touched) {
  exhibits::EditedFiles files = files_;
  files.take(drafts);
  show(std::move(files), touched);
}

void EditsInHand::record(exhibits::EditStep step) {
  if (!step.is_empty()) {
    history_.done.push_back(std::move(step));
    history_.undone.clear();
  }
}

EditsInHand::Made EditsInHand::work_out(exhibits::EditedFiles files, const std::string& name,
                                        const std::function<void(Edit&)>& change) const {
  exhibits::Venue& venue = parts_.exhibition.venue();
  const Edit::Start start{
      parts_.exhibition.path(), venue.exhibition(), venue.scene(),
      venue.built_scene().arrangement(),
      [&](const std::filesystem::path& file) { return files.bytes_of(file, venue.exhibition()); }};
  Edit edit(start);
  refusing_as_commands([&] { change(edit); });
  exhibits::EditStep step(name, bytes_of_all(files), edit.drafts(), edit.touched());
  if (step.is_empty()) {
    return {std::move(files), std::move(step)};
  }
  files.take(edit.drafts());
  exhibits::Revision revision = read(files, edit.touched());
  return {std::move(files), std::move(step), std::move(revision)};
}

const config::TomlDocument& EditsInHand::document() {
  const exhibits::Venue& venue = parts_.exhibition.venue();
  const std::filesystem::path file = exhibits::file_of(venue.exhibition(), venue.scene());
  refusing_as_commands([&] {
    // It is not opened for this, since another program may still change it.
    const std::string bytes = files_.all().contains(file) && files_.all().at(file).is_modified()
                                  ? files_.all().at(file).bytes
                                  : exhibits::bytes_on_disk(file).value_or("");
    if (!document_ || document_->bytes() != bytes) {
      document_.emplace(bytes, file);
    }
  });
  return document_.value();
}

void EditsInHand::as_one_step(const std::function<void()>& edits) {
  const Drafts before = bytes_in_hand();
  exhibits::EditHistory earlier = std::exchange(history_, {});
  const auto joined = [&] {
    Edit::Touched touched;
    for (const exhibits::EditStep& step : history_.done) {
      touched.ids.insert(step.touched().ids.begin(), step.touched().ids.end());
      touched.all = touched.all || step.touched().all;
    }
    exhibits::EditStep step(history_.done.empty() ? "" : history_.done.front().name(),
                            bytes_before(before), bytes_in_hand(), std::move(touched));
    history_ = std::move(earlier);
    return step;
  };
  try {
    edits();
  } catch (...) {
    if (const exhibits::EditStep part = joined(); !part.is_empty()) {
      show_with(part.undone(bytes_in_hand()), part.touched());
    }
    throw;
  }
  record(joined());
}

std::string EditsInHand::undo() {
  if (history_.done.empty()) {
    throw CommandError("there is nothing to undo");
  }
  show_with(history_.done.back().undone(bytes_in_hand()), history_.done.back().touched());
  history_.undone.push_back(std::move(history_.done.back()));
  history_.done.pop_back();
  return history_.undone.back().name();
}

std::string EditsInHand::redo() {
  if (history_.undone.empty()) {
    throw CommandError("there is nothing to redo");
  }
  show_with(history_.undone.back().redone(bytes_in_hand()), history_.undone.back().touched());
  history_.done.push_back(std::move(history_.undone.back()));
  history_.undone.pop_back();
  return history_.done.back().name();
}

}  // namespace vitrine::shell
