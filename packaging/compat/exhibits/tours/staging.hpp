#pragma once

#include "exhibits/venue/staging.hpp"
