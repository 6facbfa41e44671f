#pragma once

#include "core/language/Language.h"
#include "core/page/Table.h"
#include "core/web/CssSheet.h"
#include "core/web/Html.h"

// A table as HTML.

namespace stonecell {

Html htmlTable(const Table &table, const Language &say, CssSheet &sheet);

} // namespace stonecell
