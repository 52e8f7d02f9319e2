#pragma once

#include "shell/recording/replay.hpp"
