#pragma once

#include "shell/gear/controller_model.hpp"
