#pragma once

#include "exhibits/venue/check.hpp"
