#pragma once

#include <QString>

// The links that points can have.

namespace stonecell::go {

/// Where a point's link leads: an http or https address as it is, and a wiki name to its page in Sensei's Library.
/// Empty for anything else, which must not become a link.
QString linkAddress(const QString &link);

} // namespace stonecell::go
