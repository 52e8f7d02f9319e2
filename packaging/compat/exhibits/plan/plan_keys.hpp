#pragma once

#include "exhibits/reading/plan_keys.hpp"
