#include "tests/support/Reading.h"

#include "core/catalog/Catalog.h"

namespace stonecell::test {
namespace {

QString located(const Diagnostic &diagnostic)
{
    return QString("%1:%2: %3").arg(diagnostic.location.line).arg(diagnostic.location.column).arg(diagnostic.message);
}

} // namespace

Input::Input(const QByteArray &bytes, Options readOptions) : options(std::move(readOptions))
{
    Warnings found;
    const Result<Reading> result = readContent(bytes, options, found);
    if (result)
        reading = *result;
    else
        error = located(result.error());
    std::ranges::transform(found.list(), std::back_inserter(warnings), located);
}

const Content &Input::content() const
{
    if (!reading.content)
        throw std::runtime_error(error.toStdString());
    return *reading.content;
}

QByteArray Input::as(const QString &format)
{
    Warnings found;
    const QByteArray bytes = findFormat(content().kind(), format)->write(content(), options, found).value();
    std::ranges::transform(found.list(), std::back_inserter(warnings), &Diagnostic::message);
    return bytes;
}

life::Cells cellsOf(const QStringList &rows)
{
    life::Cells cells;
    for (qsizetype y = 0; y < rows.size(); ++y) {
        for (qsizetype x = 0; x < rows[y].size(); ++x)
            cells.set({x, y}, rows[y][x] == 'O');
    }
    return cells;
}

} // namespace stonecell::test
