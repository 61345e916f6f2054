/* After a verdict: finding the line where the program goes wrong. Nothing here changes a verdict. */
#pragma once

#include "core/judge/check.h"

/* Never NULL. It only reads the report, which may be on show meanwhile. Not for a thread of the pool. */
GwWhere *gw_locate(const GwCheck *check, const GwReport *report);
