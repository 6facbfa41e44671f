#include "tests/support/Reading.h"

#include "core/catalog/Catalog.h"
#include "tests/support/Property.h"

#include <QRandomGenerator>

namespace stonecell::test {
namespace {

QString located(const Diagnostic &diagnostic)
{
    return QString("%1:%2: %3").arg(diagnostic.location.line).arg(diagnostic.location.column).arg(diagnostic.message);
}

} // namespace

Input::Input(const QByteArray &bytes, GivenOptions readOptions) : given(std::move(readOptions))
{
    Warnings found;
    const Result<Reading> result = readContent(bytes, given, found);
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

Options Input::options() const
{
    return OptionParser(given)
        .parse(given, content().kind(), abilitiesOf(Format::Medium::WebPage) | Ability::Facts)
        .value();
}

QByteArray Input::as(const QString &format)
{
    Warnings found;
    const QByteArray bytes = exportBoards({in(format)}, {}, found).value().first();
    std::ranges::transform(found.list(), std::back_inserter(warnings), &Diagnostic::message);
    return bytes;
}

life::Cells soup(const life::Rect &area, quint32 seed, int oneIn)
{
    QRandomGenerator random(seed);
    life::Cells cells;
    for (qint64 y = area.top; y < area.bottom; ++y) {
        for (qint64 x = area.left; x < area.right; ++x) {
            if (random.bounded(oneIn) == 0)
                cells.set({x, y}, true);
        }
    }
    return cells;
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

life::TwoStateRule drawRule()
{
    using namespace life;
    if (drawBool(3))
        return *parseRule(drawFrom(ruleFamilies().first().rules).title)->rule.base();
    const auto neighbourhood = drawBool()
                                   ? Neighbourhood::Moore
                                   : drawFrom<Neighbourhood>({Neighbourhood::Hexagonal, Neighbourhood::VonNeumann});
    TwoStateRule rule({quint16(draw(0, 511)), quint16(draw(0, 511))}, neighbourhood);
    for (int changes = drawBool() ? draw(1, 12) : 0; changes > 0; --changes)
        rule.set(drawBool(), draw(0, 255), drawBool());
    return rule;
}

life::Grid drawGrid(int width, int height)
{
    QString text = drawFrom<QString>({"Tw,h", "Pw,h", "Tw+3,h", "Tw,h-2", "Kw*,h", "Kw,h*", "Kw*+1,h", "Kw,h*+1",
                                      "Cw,h", "Sh", "T0,h", "Tw,0", "Pw,0"});
    return life::Grid::parse(text.replace('w', QString::number(width)).replace('h', QString::number(height))).value();
}

} // namespace stonecell::test
