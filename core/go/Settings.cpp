#include "core/go/Settings.h"

#include "core/base/Limits.h"
#include "core/base/Strings.h"
#include "core/go/Values.h"

namespace stonecell::go {
namespace {

enum FigureFlag {
    HideCoordinates = 1,
    HideCaption = 2,
    HideNotes = 4,
    KeepCapturedStones = 256,
    HideStars = 512,
    UseDefaults = 32768,
};

std::optional<int> flagsOf(const Node &node)
{
    const QString value = node.value(u"FG");
    bool isNumber = false;
    const int flags = splitValue(value).first.trimmed().toInt(&isNumber);
    return isNumber ? std::optional(flags) : std::nullopt;
}

/// The lines that carry star points: the outer pair, then the middle one if the side has one.
QList<int> starLines(int side)
{
    if (side < 7)
        return side == 5 ? QList<int>{2} : QList<int>{};
    const int inset = side >= 13 ? 3 : 2;
    QList<int> lines{inset, side - 1 - inset};
    if (side % 2 == 1 && side > 7)
        lines.append(side / 2);
    return lines;
}

} // namespace

std::optional<QSize> readBoardSize(QStringView value)
{
    const auto [columns, rows] = splitValue(value);
    const QSize size(columns.trimmed().toInt(), (rows.isNull() ? columns : rows).trimmed().toInt());
    if (size.isEmpty() || std::max(size.width(), size.height()) > limits::goBoardSide)
        return std::nullopt;
    return size;
}

BoardSettings BoardSettings::of(const GameTree &tree)
{
    const Node &root = tree.root();
    BoardSettings settings;
    settings.size = readBoardSize(root.value(u"SZ")).value_or(settings.size);
    settings.openEdges = edgesNamed(root.values(u"SCOPEN"));
    if (root.has(u"SCSTARS"))
        settings.stars = readPoints(root.values(u"SCSTARS"), settings.rect());
    settings.theme = readSimpleText(root.value(u"SCTHEME"));
    settings.language = readSimpleText(root.value(u"SCLANG"));
    settings.notation = {.tileSize = std::clamp(root.value(u"SCTILESIZE").toInt(), 0, limits::cellPixels),
                         .isTile = root.has(u"SCINLINE") && settings.size == QSize(1, 1),
                         .rimlessEdges = edgesNamed(root.values(u"SCRIMLESS"))};
    return settings;
}

void BoardSettings::writeTo(GameTree &tree) const
{
    const BoardSettings old = of(tree);
    Node &root = tree.edit(rootNode);
    if (size != old.size || !root.has(u"SZ")) {
        const QString columns = QString::number(size.width());
        root.set(u"SZ", {size.width() == size.height() ? columns : u"%1:%2"_s.arg(columns).arg(size.height())});
    }
    if (openEdges != old.openEdges)
        root.set(u"SCOPEN", edgeNames(openEdges));
    if (stars != old.stars)
        root.set(u"SCSTARS",
                 stars && stars->isEmpty() ? QStringList{QString()} : writePoints(stars.value_or(QList<QPoint>())));
    if (theme != old.theme)
        root.set(u"SCTHEME", theme.isEmpty() ? QStringList() : QStringList{writeText(theme)});
    if (language != old.language)
        root.set(u"SCLANG", language.isEmpty() ? QStringList() : QStringList{writeText(language)});
    if (notation != old.notation) {
        root.set(u"SCTILESIZE",
                 notation.tileSize > 0 ? QStringList{QString::number(notation.tileSize)} : QStringList());
        root.set(u"SCINLINE", notation.isTile ? QStringList{QString()} : QStringList());
        root.set(u"SCRIMLESS", edgeNames(notation.rimlessEdges));
    }
}

QList<QPoint> BoardSettings::starPoints() const
{
    if (stars)
        return *stars;
    if (openEdges) // The diagram's place on a board is unknown.
        return {};
    constexpr int smallestWithSideStars = 15;
    const bool hasSideStars = std::min(size.width(), size.height()) >= smallestWithSideStars;
    QList<QPoint> points;
    for (const int y : starLines(size.height())) {
        for (const int x : starLines(size.width())) {
            if (hasSideStars || (2 * x + 1 == size.width()) == (2 * y + 1 == size.height()))
                points.append({x, y});
        }
    }
    return points;
}

FigureSettings FigureSettings::of(const Node &node)
{
    const QString value = node.value(u"FG");
    FigureSettings settings{.caption = readSimpleText(splitValue(value).second)};
    // If the two differ, another program has changed the caption.
    if (const QString lines = node.value(u"SCCAPTION"); readSimpleText(lines) == settings.caption)
        settings.caption = readText(lines);
    if (const int flags = flagsOf(node).value_or(UseDefaults); !(flags & UseDefaults)) {
        settings.showsCoordinates = !(flags & HideCoordinates);
        settings.showsCaption = !(flags & HideCaption);
        settings.showsNotes = !(flags & HideNotes);
        settings.showsStars = !(flags & HideStars);
    }
    return settings;
}

void FigureSettings::writeTo(Node &node) const
{
    if (*this == of(node))
        return;
    node.set(u"SCCAPTION", caption.contains(u'\n') ? QStringList{writeText(caption)} : QStringList());
    // Flags that mean nothing here still do to the program that set them.
    constexpr int ownFlags = HideCoordinates | HideCaption | HideNotes | HideStars;
    const int oldFlags = flagsOf(node).value_or(KeepCapturedStones);
    const int otherFlags = oldFlags & ~(ownFlags | UseDefaults);
    if (*this == FigureSettings() && otherFlags == KeepCapturedStones) {
        // The root starts a figure anyway.
        node.set(u"FG", node.parent == noNode ? QStringList() : QStringList{QString()});
        return;
    }
    const int shown = (showsCoordinates ? 0 : HideCoordinates) | (showsCaption ? 0 : HideCaption)
                      | (showsNotes ? 0 : HideNotes) | (showsStars ? 0 : HideStars);
    const bool keepsDefaults = (oldFlags & UseDefaults) && shown == HideCoordinates;
    node.set(u"FG", {composeValue(QString::number(keepsDefaults ? oldFlags : otherFlags | shown),
                                  QString(caption).replace(u'\n', u' '))});
}

} // namespace stonecell::go
