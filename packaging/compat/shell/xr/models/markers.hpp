#pragma once

#include "shell/gear/markers.hpp"
