#pragma once

#include "shell/tasks/tasks.hpp"
