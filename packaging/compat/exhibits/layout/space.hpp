#pragma once

#include "exhibits/scene/space.hpp"
