#pragma once

#include "shell/visit/loading_report.hpp"
