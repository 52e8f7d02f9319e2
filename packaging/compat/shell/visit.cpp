// The constructors of 0.2.0, which opened their own devices or took a whole Visit.
#include "packaging/compat/shell/visit.hpp"

#include "shell/audio/sound_player.hpp"
#include "shell/tasks/own_equipment.hpp"

namespace vitrine::shell {

Visit::Visit(exhibits::Exhibition exhibition, const exhibits::Typesetter& typesetter,
             const Options& options, std::unique_ptr<Mode> mode, const Extensions& extensions)
    : Visit(std::move(exhibition), typesetter, options, std::move(mode), own_equipment(options),
            extensions) {}

Guide::Guide(Visit& visit, audio::Narrator& narrator, bool scripted_time)
    : Guide(visit.venue(), visit.visitor(), narrator, scripted_time) {
  in_kiosk_ = visit.is_kiosk();
}

Bar::Bar(Visit& visit, const exhibits::Typesetter& typesetter)
    : Bar({visit.visitor(), visit.guide(), visit.attendance(),
           std::bind_front(&Visit::ask_for_language, &visit)},
          typesetter) {}

audio::Narrator::Narrator(bool scripted_time)
    : Narrator(std::make_shared<SoundPlayer>(), scripted_time) {}

}  // namespace vitrine::shell
