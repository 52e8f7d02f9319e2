#pragma once

#include "exhibits/venue/venue.hpp"
