#pragma once

#include "shell/input/keyboard.hpp"
