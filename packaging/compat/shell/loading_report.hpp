#pragma once

#include "shell/reload/loading_report.hpp"
