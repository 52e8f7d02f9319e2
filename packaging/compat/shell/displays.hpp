#pragma once

#include "shell/display/displays.hpp"
