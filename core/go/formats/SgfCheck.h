#pragma once

#include "core/go/GameTree.h"

#include <QSize>

#include <optional>

// What the SGF reader checks and repairs once the syntax is read.

namespace stonecell::go {

struct SgfFault
{
    QString message;
    bool isFatal = false;
};

/// What is wrong with one value of a property, if anything. Properties that Stonecell does not use are never wrong.
std::optional<SgfFault> checkSgfValue(const QString &id, const QString &value, QSize boardSize);

/// Spells out what an old format or a server left implied, since other programs will read our FF[4] by the letter.
/// Returns a warning if that changes the position.
QString modernizeSgf(GameTree &tree);

} // namespace stonecell::go
