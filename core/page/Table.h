#pragma once

#include <QStringList>

namespace stonecell {

/// Words and numbers in rows.
struct Table
{
    QStringList header;
    QList<QStringList> rows;
};

} // namespace stonecell
