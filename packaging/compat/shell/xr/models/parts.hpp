#pragma once

#include "shell/gear/parts.hpp"
