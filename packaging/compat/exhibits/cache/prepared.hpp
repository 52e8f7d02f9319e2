#pragma once

#include "exhibits/cache/prepared.hpp"
#include "exhibits/stage/stored_stage.hpp"
