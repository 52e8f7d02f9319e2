#pragma once

#include "exhibits/exhibition/tour.hpp"
