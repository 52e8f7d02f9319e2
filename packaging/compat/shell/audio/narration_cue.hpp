#pragma once

#include "shell/narration/narration_cue.hpp"
