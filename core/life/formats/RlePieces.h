#pragma once

#include <QByteArrayView>
#include <QList>

// The parts of a text in which RLE patterns and rule files follow each other.

namespace stonecell::life {

struct RlePiece
{
    QByteArrayView pattern;
    QByteArrayView ruleFile; ///< the next after the pattern, or else the last before it
};

QList<RlePiece> splitRlesAndRules(QByteArrayView utf8);

} // namespace stonecell::life
