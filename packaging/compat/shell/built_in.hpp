#pragma once

#include "shell/process/built_in.hpp"
