#pragma once

#include "shell/recording/body_state.hpp"
