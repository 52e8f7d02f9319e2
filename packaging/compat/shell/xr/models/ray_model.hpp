#pragma once

#include "shell/gear/ray_model.hpp"
