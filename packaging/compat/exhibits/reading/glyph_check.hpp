#pragma once

#include "exhibits/text/glyph_check.hpp"
