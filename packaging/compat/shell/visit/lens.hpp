#pragma once

#include "shell/visitor/lens.hpp"
