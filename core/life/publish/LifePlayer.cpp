#include "core/life/publish/LifePlayer.h"

#include "core/base/Limits.h"
#include "core/base/Lists.h"
#include "core/life/Elements.h"
#include "core/life/formats/Formats.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace stonecell {
namespace {

using namespace life;

/// The script counts from the grid's first cell, or where it has none from the pattern's, so its numbers are small.
BigPoint playerOrigin(const Pattern &pattern)
{
    const BigPoint ofGrid = big(pattern.grid.area()).topLeft();
    const BigPoint ofCells = pattern.cells.bounds().topLeft();
    return {pattern.grid.width > 0 ? ofGrid.x : ofCells.x, pattern.grid.height > 0 ? ofGrid.y : ofCells.y};
}

QPointF placeInPlayer(const BigPoint &cell, const Pattern &pattern)
{
    const BigPoint place = cell - playerOrigin(pattern);
    return {toDouble(place.x), toDouble(place.y)};
}

/// Without notes or line breaks, and at any distance from the origin.
Result<QString> bareRle(const Pattern &pattern)
{
    const BigPoint corner = pattern.cells.bounds().topLeft();
    const QString header = u"#CXRLE Pos=%1,%2 Gen=%3\nx=0,y=0,rule=%4\n"_s.arg(
        toString(corner.x), toString(corner.y), toString(pattern.generation), pattern.ruleText());
    return writeRle({.cells = pattern.cells.translated(-corner), .rule = pattern.rule}).map([&](const QByteArray &rle) {
        return QString(header + QString::fromLatin1(rle).section(u'\n', 2).remove(u'\n'));
    });
}

QJsonArray cornersInPlayer(const BigRect &area, const Pattern &pattern)
{
    const QPointF first = placeInPlayer(area.topLeft(), pattern);
    return {first.x(), first.y(), first.x() + toDouble(area.width()), first.y() + toDouble(area.height())};
}

void addView(QJsonObject &data, const Pattern &pattern, const ViewerScript &script,
             const std::optional<BigRect> &chosenArea)
{
    // With no cells, nothing bounds how far away a chosen area may lie.
    const bool isChosen = chosenArea && (!pattern.cells.isEmpty() || pattern.grid.isFinite());
    data.insert(u"area", cornersInPlayer(isChosen ? *chosenArea : areaAround(pattern), pattern));
    if (isChosen || script.zoom || script.centre || !script.track.isNull())
        data.insert(u"isFramed", true);
    if (script.zoom)
        data.insert(u"zoom", std::min<double>(*script.zoom, limits::cellPixels));
    if (script.centre) {
        const BigRect cells = pattern.cells.bounds();
        const QPointF middle = placeInPlayer(cells.topLeft(), pattern) + *script.centre
                               + QPointF(toDouble(cells.width()), toDouble(cells.height())) / 2;
        data.insert(u"centre", QJsonArray{middle.x(), middle.y()});
    }
    if (!script.track.isNull())
        data.insert(u"track", QJsonArray{script.track.x(), script.track.y()});
    if (script.follows)
        data.insert(u"follows", true);
    if (script.showsGrid.value_or(false))
        data.insert(u"wantsGrid", true);
}

void addPlayback(QJsonObject &data, const ViewerScript &script)
{
    constexpr double usualRate = 20;
    data.insert(u"rate", script.stepsPerSecond.value_or(usualRate) * script.step);
    data.insert(u"stride", script.step);
    if (script.startsItself)
        data.insert(u"startsItself", true);
    if (script.loopAt > 0)
        data.insert(u"loopAt", script.loopAt);
    if (script.stopAt > 0)
        data.insert(u"stopAt", script.stopAt);
}

void addLabelsAndArrows(QJsonObject &data, const Pattern &pattern, const ViewerScript &script)
{
    const QPointF origin = placeInPlayer(scriptOriginOf(pattern), pattern) + QPointF(0.5, 0.5);
    QJsonArray labels;
    QJsonArray arrows;
    for (const Annotation &one : script.annotations) {
        const QPointF at = origin + one.at;
        if (one.tip)
            arrows.append(QJsonArray{at.x(), at.y(), origin.x() + one.tip->x(), origin.y() + one.tip->y()});
        else
            labels.append(QJsonArray{at.x(), at.y(), one.text});
    }
    if (!labels.isEmpty())
        data.insert(u"labels", labels);
    if (!arrows.isEmpty())
        data.insert(u"arrows", arrows);
}

} // namespace

bool playerRuns(const Rule &rule)
{
    const auto *history = rule.as<History>();
    return rule.twoState() || rule.as<Generations>() || rule.as<WireWorld>() || (history && !history->isSuper);
}

BigRect playerArea(const Pattern &pattern)
{
    constexpr int largestWholeGrid = 64;
    if (pattern.grid.isFinite() && std::max(pattern.grid.width, pattern.grid.height) <= largestWholeGrid)
        return big(pattern.grid.area());
    const BigRect bounds = areaAround(pattern);
    const BigInt across = std::max<BigInt>(10, (60 - bounds.width()) / 2);
    const BigInt down = std::max<BigInt>(10, (40 - bounds.height()) / 2);
    return pattern.onGrid({bounds.left - across, bounds.top - down, bounds.right + across, bounds.bottom + down});
}

Result<QString> playerData(const Pattern &pattern, const ViewerScript &script, const std::optional<BigRect> &chosenArea)
{
    if (chosenArea.value_or(pattern.cells.bounds()).longerSide() > big(limits::playerSide)
        || pattern.cells.occupied().leafCount() > limits::playerSquares) {
        return failure(Tr::tr("the pattern is too large for the player, which takes %L1 cells a side, and cells in %L2 "
                              "squares of 32 by 32; select a part, or publish a picture with --crop or --shrink")
                           .arg(limits::playerSide)
                           .arg(limits::playerSquares));
    }
    return bareRle(pattern).map([&](const QString &rle) {
        QJsonObject data{{u"rle"_s, rle}};
        addView(data, pattern, script, chosenArea);
        addPlayback(data, script);
        addLabelsAndArrows(data, pattern, script);
        return QString::fromUtf8(QJsonDocument(data).toJson(QJsonDocument::Compact));
    });
}

Figure withSwatches(Figure still, const Rule &rule, std::optional<bool> showsGrid)
{
    still.frameCount = 2;
    still.elements = [ofStill = still.elements, rule, showsGrid](int frame, int cellSize) {
        if (frame == 0)
            return ofStill(frame, cellSize);
        constexpr int closeUp = 16;
        const QList<Annotation> both{{.text = u"A"_s}, {.tip = QPointF(1, 0)}};
        Element board = elementsOf({}, {{rule.stateCount(), 1}, rule, showsGrid, both}, closeUp);
        const QList<Color> colors = rule.colors();
        for (int state = 1; state < rule.stateCount(); ++state)
            board.children.push_back(cellsOfState(State(state), {QPoint(state, 0)}, colors));
        return board;
    };
    return still;
}

QString labelsInWords(const ViewerScript &script, const Language &say)
{
    const auto textOf = [](const Annotation &one) { return one.text.simplified(); };
    const QString texts = joinFilled(mapped(script.annotations, textOf), say.semicolon());
    return texts.isEmpty() ? texts : say("Labels: %1.").arg(texts);
}

} // namespace stonecell
