/* What a behaviour test includes. */
#pragma once

#include <cublas_v2.h>
#include <cusparse.h>

#include "assertions.h"
