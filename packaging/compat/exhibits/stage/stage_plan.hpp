#pragma once

#include "exhibits/scene/stage_plan.hpp"
