#pragma once

#include "shell/visit/visit.hpp"
