#include "exhibits/kinds/tools/study_work.hpp"

#include <fmt/core.h>

namespace vitrine::exhibits {

StudyWork::StudyWork(Site& site, StudySubject subject, Load load, std::function<void()> arrived)
    : site_(site), subject_(subject), load_(std::move(load)), arrived_(std::move(arrived)) {}

void StudyWork::follow(const StudyState& state) {
  wanted_ = state;
  start_jobs();
}

std::shared_ptr<const WholePiece> StudyWork::whole_at_once() const {
  if (whole_) {
    return whole_;
  }
  const auto loaded = load_();
  if (!loaded.content) {
    throw CommandError(fmt::format("\"{}\" cannot be read: {}", site_.id, loaded.cause));
  }
  return *loaded.content;
}

void StudyWork::start_jobs() {
  if (!wanted_.slice) {
    section_.reset();
  }
  if (!wanted_.lamp) {
    shadow_.reset();
  }
  if (wanted_ == StudyState()) {
    whole_.reset();
    failed_ = false;
  } else if (!whole_ && !loading_ && !failed_) {
    load();
  }
  if (whole_ && wanted_.slice && !cutting_ && (!section_ || section_->slice != wanted_.slice)) {
    cut(*wanted_.slice);
  }
  if (whole_ && wanted_.lamp && !shading_) {
    if (const ShadowKey key(*wanted_.lamp, wanted_.slice); !shadow_ || shadow_key_ != key) {
      shade(key);
    }
  }
}

void StudyWork::take_result() {
  start_jobs();
  arrived_();
}

void StudyWork::give_up(const std::string& cause) {
  whole_.reset();
  failed_ = true;
  site_.diagnostics.warning({},
                            fmt::format("the tools cannot work on \"{}\": {}", site_.id, cause));
}

void StudyWork::unless_lost(const std::function<void()>& use) {
  try {
    use();
  } catch (const AssetError& error) {
    give_up(error.cause());
  }
}

void StudyWork::load() {
  loading_ = true;
  const auto take = [this](const Attempt<std::shared_ptr<const WholePiece>>& loaded) {
    loading_ = false;
    whole_ = loaded.content.value_or(nullptr);
    if (!whole_) {
      give_up(loaded.cause);
    }
    take_result();
  };
  // As a load, but not one that counts in the scene's progress.
  site_.workers.submit(
      [take, work = load_]() -> Workers::Finish {
        return [take, loaded = work()] { take(loaded); };
      },
      glm::vec3(site_.viewpoint.target));
}

void StudyWork::cut(const Slice& slice) {
  cutting_ = true;
  site_.compute(
      [subject = subject_, whole = whole_, slice] {
        return attempt({}, [&] { return section_of(subject, whole->specimen, slice); });
      },
      [this](Attempt<Section> section) {
        cutting_ = false;
        section_ = std::move(section.content);
        if (!section_) {
          give_up(section.cause);
        }
        take_result();
      });
}

void StudyWork::shade(const ShadowKey& key) {
  shading_ = true;
  const CutPlane plane = key.second ? subject_.frame_of(*key.second).plane() : CutPlane(0);
  site_.compute(
      [whole = whole_, lamp = key.first, plane] {
        return attempt({}, [&] {
          LampShadow made = lamp_shadow(whole->specimen, lamp, plane);
          return Shadow{made.cube_from_piece, render::share(std::move(made.depths), 1)};
        });
      },
      [this, key](Attempt<Shadow> shadow) {
        shading_ = false;
        shadow_ = std::move(shadow.content);
        if (!shadow_) {
          give_up(shadow.cause);
        }
        shadow_key_ = key;
        take_result();
      });
}

}  // namespace vitrine::exhibits
