#pragma once

#include "exhibits/scene/site.hpp"
