#pragma once

#include "shell/process/script.hpp"
