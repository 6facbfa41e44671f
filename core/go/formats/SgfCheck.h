#pragma once

#include <QSize>
#include <QString>

#include <optional>

namespace stonecell::go {

struct SgfFault
{
    QString message;
    bool isFatal = false;
};

/// What is wrong with one value of a property, if anything. Properties that Stonecell does not use are never wrong.
std::optional<SgfFault> checkSgfValue(const QString &id, const QString &value, QSize boardSize);

} // namespace stonecell::go
