#pragma once

#include "exhibits/stage/stored_stage.hpp"
