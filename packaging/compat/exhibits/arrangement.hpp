#pragma once

#include "exhibits/venue/arrangement.hpp"
