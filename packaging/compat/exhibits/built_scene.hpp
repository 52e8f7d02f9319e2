#pragma once

#include "exhibits/venue/built_scene.hpp"
