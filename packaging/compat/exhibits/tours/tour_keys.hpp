#pragma once

#include "exhibits/reading/tour_keys.hpp"
