#pragma once

#include <functional>

#include "exhibits/handout/handout.hpp"
#include "exhibits/venue/venue.hpp"
#include "render/view.hpp"

namespace vitrine::exhibits {

/// Draws a picture and keeps it. It gives the address and the size of the still.
using Photographer = std::function<Still(const render::DrawList&, const render::View&)>;

/// Goes to every exhibit of every scene, and to every step of every tour, and takes down what is
/// there.
Handout gather_handout(Venue& venue, const Photographer& photograph);

}  // namespace vitrine::exhibits
