#pragma once

#include "core/files/kinds/construction.h"
#include "core/files/kinds/dimension.h"
#include "core/files/kinds/image.h"
#include "core/files/kinds/line.h"
#include "core/files/kinds/path.h"
#include "core/files/kinds/sequence.h"
#include "core/files/kinds/shape.h"
#include "core/files/kinds/solid.h"
#include "core/files/kinds/table.h"
