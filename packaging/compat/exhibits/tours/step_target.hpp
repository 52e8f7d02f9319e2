#pragma once

#include "exhibits/reading/step_target.hpp"
