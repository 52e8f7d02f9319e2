#pragma once

#include "shell/narration/narrator.hpp"
