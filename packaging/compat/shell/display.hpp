#pragma once

#include "shell/display/display.hpp"
