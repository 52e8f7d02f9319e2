#pragma once

#include "shell/process/options.hpp"
