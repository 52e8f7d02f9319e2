#include "exhibits/kinds/piece_label.hpp"

#include <array>
#include <tuple>

#include "exhibits/cache/store.hpp"
#include "exhibits/scene/framing.hpp"
#include "exhibits/stage/wall_shadow.hpp"

namespace vitrine::exhibits {
namespace {

std::string label_name(const Basics& basics) {
  return "label " + basics.caption.title;
}

std::tuple<Caption, LabelLength, CardStyle> label_key(const Basics& basics,
                                                      const CardStyle& style) {
  return {basics.caption, basics.label, style};
}

}  // namespace

void read_label(const config::Table& table, Basics& basics) {
  if (const auto length = table["label"].choice({"none", "short", "full"})) {
    basics.label = *length == "none"   ? LabelLength::none
                   : *length == "full" ? LabelLength::full
                                       : LabelLength::brief;
  }
}

CardStyle label_style(const Basics& basics, Surround surround) {
  CardStyle style = label_style(basics.caption, basics.label, theme_of(surround));
  style.font = basics.font;
  return style;
}

std::shared_ptr<const Card> stored_label(Store& store, const Typesetter& typesetter,
                                         const Basics& basics, const CardStyle& style) {
  return store.obtain(label_name(basics), label_key(basics, style), [&] {
    Card card = label_card(typesetter, basics.caption, basics.label, style);
    if (style.backed && !card.parts.empty()) {
      // Cards that are alike share a backing, and so are drawn in one call.
      const auto shared =
          store.obtain("backing " + std::to_string(card.size.y), std::pair(card.size, style), [&] {
            return std::array{card.parts.front(), wall_shadow({card.size, 2 * card.thickness})};
          });
      const auto shared_part = [&](std::size_t index) {
        const render::Part& part = shared->at(index);
        return render::Part{
            {shared, part.mesh.get()}, {shared, part.material.get()}, part.transform};
      };
      card.parts.front() = shared_part(0);
      card.parts.push_back(shared_part(1));
    }
    return card;
  });
}

void put_up_label(Site& site, const Basics& basics, const CardStyle& style,
                  const std::function<glm::mat4(glm::vec2 size)>& place) {
  if (style.width <= 0) {
    return;
  }
  const auto spawn = [&site, place](const std::shared_ptr<const Card>& card) {
    Node node{.transform = place(card->size),
              .parts = card->parts,
              .glows = false,
              .detail_size = card->size.x / 2};
    for (render::Part& part : node.parts) {
      part.mesh = {card, part.mesh.get()};  // so the node keeps the label in the store
    }
    site.placard = site.tree.spawn(site.root, std::move(node));
  };
  if (const auto held = site.store->find<Card>(label_name(basics), label_key(basics, style))) {
    spawn(held);
    return;
  }
  site.load([store = site.store, &typesetter = site.typesetter, basics,
             style] { return stored_label(*store, typesetter, basics, style); },
            spawn);
}

void check_label(const Typesetter& typesetter, const Basics& basics, const CardStyle& style,
                 config::Diagnostics& diagnostics) {
  if (label_card(typesetter, basics.caption, basics.label, style).shortened) {
    diagnostics.warning(basics.place,
                        basics.label == LabelLength::full
                            ? "the caption is too long for its label, and is cut short there; use "
                              "`label = \"short\"`, which leaves the text to the reader"
                            : "the caption is too long for its label, and is cut short there; move "
                              "some of it to `text`, which the reader shows");
  }
}

}  // namespace vitrine::exhibits
