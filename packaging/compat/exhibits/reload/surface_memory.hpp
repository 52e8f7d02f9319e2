#pragma once

#include "exhibits/surface/surface_memory.hpp"
