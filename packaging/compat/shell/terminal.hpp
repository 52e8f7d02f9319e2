#pragma once

#include "shell/process/terminal.hpp"
