#pragma once

#include "shell/input/extensions.hpp"
