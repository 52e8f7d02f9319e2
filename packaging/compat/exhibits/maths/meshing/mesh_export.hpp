#pragma once

#include "exhibits/assets/models/mesh_export.hpp"
