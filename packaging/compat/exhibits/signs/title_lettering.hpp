#pragma once

#include "exhibits/scene/framing.hpp"
#include "exhibits/signs/title_lettering.hpp"
