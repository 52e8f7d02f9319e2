#pragma once

#include "shell/recording/recorder.hpp"
