#pragma once

#include "shell/gear/hand_model.hpp"
