#pragma once

#include "exhibits/scene/exhibit.hpp"
