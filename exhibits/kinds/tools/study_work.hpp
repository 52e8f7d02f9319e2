#pragma once

#include <functional>

#include "exhibits/kinds/piece_file.hpp"
#include "exhibits/study/lamp_shadow.hpp"
#include "exhibits/study/section.hpp"

namespace vitrine::exhibits {

/// A piece with nothing left out.
struct WholePiece {
  Specimen specimen;
  std::vector<std::shared_ptr<const render::Mesh>> meshes;  // of its parts
};

/// The slow side of a study. Jobs load the whole piece, cut it and shadow it, one of each at a time
/// and always for the latest state. All is let go when no tool is on.
class StudyWork {
 public:
  /// Runs on a worker, and owns what it uses.
  using Load = std::function<Attempt<std::shared_ptr<const WholePiece>>()>;

  struct Shadow {
    glm::mat4 cube_from_piece;
    std::shared_ptr<const render::Texture> depths;
  };

  /// `arrived` is called on the frame's thread for each result.
  StudyWork(Site& site, StudySubject subject, Load load, std::function<void()> arrived);

  const StudySubject& subject() const { return subject_; }
  bool is_loading() const { return loading_; }
  void follow(const StudyState& state);
  /// For the console, which waits. Throws CommandError.
  std::shared_ptr<const WholePiece> whole_at_once() const;

  /// Calls `use()`, which searches the whole piece. If some of that cannot be read any more, the
  /// tools stop working, with a warning.
  void unless_lost(const std::function<void()>& use);

  // Null until they are there. The last two may be those of a moment ago.
  const WholePiece* whole() const { return whole_.get(); }
  const Section* section() const { return section_ ? &*section_ : nullptr; }
  const Shadow* shadow() const { return shadow_ ? &*shadow_ : nullptr; }

 private:
  using ShadowKey = std::pair<Bearing, std::optional<Slice>>;

  void start_jobs();
  void load();
  void cut(const Slice& slice);
  void shade(const ShadowKey& key);
  void take_result();
  void give_up(const std::string& cause);

  Site& site_;
  StudySubject subject_;
  Load load_;
  std::function<void()> arrived_;
  StudyState wanted_;
  std::shared_ptr<const WholePiece> whole_;
  std::optional<Section> section_;
  std::optional<Shadow> shadow_;
  ShadowKey shadow_key_;
  bool loading_ = false;
  bool failed_ = false;  // it is tried again when the tools are next taken up
  bool cutting_ = false;
  bool shading_ = false;
};

}  // namespace vitrine::exhibits
