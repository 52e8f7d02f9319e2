#pragma once

#include "shell/input/input.hpp"
