#include "core/life/Raster.h"
#include "tests/support/Property.h"
#include "tests/support/Reading.h"

#include <QSet>
#include <QTest>

using namespace stonecell;
using namespace stonecell::life;

namespace {

using Points = QSet<Point>;

Point drawPoint()
{
    const int reach = test::drawFrom<int>({3, 40, 5000});
    return {test::draw(-reach, reach), test::draw(-reach, reach)};
}

Points drawPoints()
{
    Points points;
    for (int count = test::draw(0, 20); count > 0; --count)
        points.insert(drawPoint());
    return points;
}

template<typename Move>
Cells cellsOf(const Points &points, Move move)
{
    Cells cells;
    for (const Point point : points) {
        if (const std::optional<Point> moved = move(point))
            cells.set(*moved, true);
    }
    return cells;
}

Cells cellsOf(const Points &points)
{
    return cellsOf(points, std::identity());
}

} // namespace

class CellTreeTest : public QObject
{
    Q_OBJECT

private slots:
    void everyOperationAgreesWithASetOfPoints()
    {
        QVERIFY(test::holds([] {
            const Points points = drawPoints();
            const Points others = drawPoints();
            const CellTree tree = cellsOf(points);
            const Point offset = drawPoint();
            const Rect area = Rect::at(drawPoint(), test::draw(0, 80), test::draw(0, 6000));
            const auto inArea = [&](Point at) { return area.contains(at) ? std::optional(at) : std::nullopt; };
            const QList<std::tuple<QString, CellTree, Cells>> cases{
                {"itself", tree, cellsOf(points)},
                {"translated", tree.translated(big(offset)), cellsOf(points, [&](Point at) { return at + offset; })},
                {"within", tree.within(big(area)), cellsOf(points, inArea)},
                {"mirrored", tree.mirrored(), cellsOf(points, [](Point at) { return Point{-1 - at.x, at.y}; })},
                {"transposed", tree.transposed(), cellsOf(points, [](Point at) { return Point{at.y, at.x}; })},
                {"or", tree | cellsOf(others), cellsOf(points | others)},
                {"xor", tree ^ cellsOf(others), cellsOf((points | others) - (points & others))}};
            for (const auto &[name, got, expected] : cases) {
                if (got.flattened() != expected || got.bounds() != big(expected.bounds())
                    || got.population() != big(expected.population()) || got.at(big(offset)) != expected.at(offset))
                    return name;
            }
            return QString();
        }));
    }

    void aHugeSquareCostsNoMoreThanItsDistinctParts()
    {
        Quad::Rows full;
        full.fill(~0U);
        QuadPtr quad = Quad::leaf(full);
        while (quad->level() < 100)
            quad = Quad::join({quad, quad, quad, quad});
        const BigInt side = powerOfTwo(99) + 12345;
        const BigRect area{-7, -side / 2, side / 2 - 7, side / 2};
        const CellTree part = CellTree(quad).translated({3, -5}).within(area);
        QVERIFY(part.bounds() == area && part.population() == area.width() * area.height());
        QVERIFY(!part.flattened());
    }

    void aRasterShowsEveryOccupiedTile()
    {
        QVERIFY(test::holds([] {
            const Points points = drawPoints();
            const int shift = test::draw(0, 9);
            const Point first{test::draw(-9, 0), test::draw(-9, 0)};
            const Raster raster(cellsOf(points), big(first), shift, {13, 11});
            const Cells tiles = cellsOf(points, [&](Point at) { return Point{at.x >> shift, at.y >> shift} + -first; });
            for (int i = 0; i < 13 * 11; ++i) {
                if ((raster.shades[i] != 0) != tiles.at({i % 13, i / 13}))
                    return QString("shift %1").arg(shift);
            }
            return QString();
        }));
    }

    void aDenserTileIsDarker()
    {
        const Raster raster(test::cellsOf({"O...OO..OOOO", "....OO..OOOO", "........OOOO", "........OOOO"}), {}, 2,
                            {3, 1});
        QVERIFY(raster.shades[0] < raster.shades[1] && raster.shades[1] < raster.shades[2] && raster.shades[2] == 255);
    }
};

QTEST_GUILESS_MAIN(CellTreeTest)
#include "CellTreeTest.moc"
