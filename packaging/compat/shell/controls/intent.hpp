#pragma once

#include "shell/input/intent.hpp"
