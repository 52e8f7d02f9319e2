#pragma once

#include "shell/process/stopwatch.hpp"
