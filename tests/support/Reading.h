#pragma once

#include "app/publish/Export.h"
#include "core/catalog/Reading.h"
#include "core/go/publish/GoContent.h"
#include "core/life/publish/LifeContent.h"

#include <QJsonObject>

namespace stonecell::test {

/// An input as the catalog reads it, with its diagnostics as "line:column: cause".
struct Input
{
    explicit Input(const QByteArray &bytes, GivenOptions readOptions = {});

    // These throw if the input was refused, or is of another kind, which fails the test.
    const Content &content() const;
    const GoContent &go() const { return dynamic_cast<const GoContent &>(content()); }
    const life::Pattern &pattern() const { return dynamic_cast<const LifeContent &>(content()).pattern(); }
    QList<go::Diagram> diagrams() const { return go().diagrams(options()).value(); }
    go::Diagram diagram() const { return diagrams().first(); }
    QString description() const { return content().descriptions(options(), {}).value().join('\n'); }
    QJsonObject facts() const { return content().facts(options()).value(); }

    /// The content in one of its notations. The writer's warnings join the others.
    QByteArray as(const QString &format);
    /// Ready for an export.
    Exportable in(const QString &format) const { return exportable(reading.content, format, given).value(); }

    /// The options as a web page would have them, and the facts too.
    Options options() const;

    GivenOptions given;
    Reading reading;
    QString error;
    QStringList warnings;
};

/// One option, such as with("moves", "4-7").
inline GivenOptions with(const QString &option, const QString &value)
{
    return {{option, value}};
}

/// Cells drawn as rows of "." and "O", from the origin.
life::Cells cellsOf(const QStringList &rows);

/// Cells at random, one in so many alive.
life::Cells soup(const life::Rect &area, quint32 seed, int oneIn = 2);

/// Within a property: any two-state rule, and a grid of any shape with about that size.
life::TwoStateRule drawRule();
life::Grid drawGrid(int width, int height);

} // namespace stonecell::test
