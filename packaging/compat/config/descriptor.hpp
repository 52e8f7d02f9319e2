#pragma once

#include "config/platform/linux/descriptor.hpp"
