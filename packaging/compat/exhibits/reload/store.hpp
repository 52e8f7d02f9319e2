#pragma once

#include "exhibits/cache/store.hpp"
