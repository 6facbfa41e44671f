#include "core/life/publish/LifePlayer.h"

#include "core/life/formats/Formats.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace stonecell {
namespace {

using namespace life;

/// A hexadecimal digit for every four entries. An entry's index is its Neighbours, and 256 more for a live cell.
QString tableOf(const TwoStateRule &rule)
{
    QString text;
    for (int first = 0; first < 512; first += 4) {
        int digit = 0;
        for (int index = first; index < first + 4; ++index)
            digit |= rule.livesOn(index >= 256, index % 256) << index % 4;
        text += QString::number(digit, 16);
    }
    return text;
}

} // namespace

BigRect playerArea(const Pattern &pattern)
{
    constexpr int largestWholeGrid = 64;
    if (pattern.grid.isFinite() && std::max(pattern.grid.width, pattern.grid.height) <= largestWholeGrid)
        return big(pattern.grid.area());
    const BigRect bounds = pattern.cells.bounds();
    const BigInt across = std::max<BigInt>(12, (60 - bounds.width()) / 2);
    const BigInt down = std::max<BigInt>(12, (40 - bounds.height()) / 2);
    return pattern.onGrid({bounds.left - across, bounds.top - down, bounds.right + across, bounds.bottom + down});
}

Result<QString> playerData(const Pattern &pattern, const BigRect &area, int stepMilliseconds)
{
    const Grid &grid = pattern.grid;
    if (!grid.isPlane() && !(grid.isPlainTorus() && grid.isFinite())) {
        return failure(
            Tr::tr(
                "the player runs on the plane and the plain torus, and not on %1; choose one of those, or publish a loop")
                .arg(grid.suffix().sliced(1)));
    }
    const BigRect bounds = pattern.cells.bounds();
    const BigInt side = std::max(area.longerSide(), bounds.longerSide());
    if (side > big(limits::playerSide) || pattern.cells.population() > big(limits::playerCells)) {
        return failure(
            Tr::tr("the pattern is too large for the player, which takes %L1 cells a side and what fits in 30 KB; "
                   "select a part, or publish a picture with --crop or --shrink")
                .arg(limits::playerSide));
    }
    // The script counts from the field's top left, so that its numbers are small wherever the pattern lies.
    const Pattern local{.cells = pattern.cells.translated(-area.topLeft())};
    constexpr int furthest = 1'000'000;
    const BigRect reach = local.cells.bounds();
    if (std::max<BigInt>(abs(reach.left), abs(reach.top)) > furthest || std::max(grid.width, grid.height) > furthest)
        return failure(Tr::tr("the player reaches %L1 cells from its field; choose a smaller grid or a nearer area")
                           .arg(furthest));
    return writeRle(local).map([&](const QByteArray &rle) {
        const QJsonObject data{{u"rle"_s, QString::fromLatin1(rle)},
                               {u"rule"_s, ruleName(pattern.rule)},
                               {u"table"_s, tableOf(*pattern.rule.twoState())},
                               {u"heeded"_s, int(pattern.rule.heeded())},
                               {u"generation"_s, toString(pattern.generation)},
                               {u"left"_s, toString(area.left)},
                               {u"top"_s, toString(area.top)},
                               {u"torusWidth"_s, grid.width},
                               {u"torusHeight"_s, grid.height},
                               {u"delay"_s, stepMilliseconds},
                               {u"mostCells"_s, limits::playerCells}};
        return QString::fromUtf8(QJsonDocument(data).toJson(QJsonDocument::Compact));
    });
}

Result<void> checkPlayerPageSize(qsizetype bytes)
{
    if (bytes <= limits::playerPageBytes)
        return {};
    return failure(
        Tr::tr("the pattern is too large for the player: the page would have %L1 bytes, and the limit is %L2; "
               "select a part, or publish a loop or a picture")
            .arg(bytes)
            .arg(limits::playerPageBytes));
}

} // namespace stonecell
