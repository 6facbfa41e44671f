#include "app/life/FieldOverlays.h"

#include "core/life/Outlook.h"

#include <QPainter>
#include <QStaticText>

namespace stonecell::life {
namespace {

/// A shape for each fate, so that colour is not the only clue.
void paintFate(QPainter &painter, const QRectF &cell, Fate fate, bool hasNumber)
{
    const double side = cell.width();
    const double width = std::max(1.5, side / 11);
    const auto within = [&](double share) {
        return cell.adjusted(share * side, share * side, -share * side, -share * side);
    };
    painter.setBrush(Qt::NoBrush);
    if (fate == Fate::Birth) {
        painter.setPen(QPen(QColor(0x0a8a2f), width));
        painter.drawEllipse(within(0.12));
    } else if (fate == Fate::Survival && !hasNumber) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::white);
        painter.drawEllipse(within(0.38));
    } else if (fate == Fate::Death) {
        painter.setPen(QPen(QColor(0xffb000), width));
        const QRectF cross = within(0.27);
        if (hasNumber)
            painter.drawRect(within(0.08));
        else
            painter.drawLines(
                QList<QLineF>{{cross.topLeft(), cross.bottomRight()}, {cross.topRight(), cross.bottomLeft()}});
    }
}

} // namespace

void paintOutlook(QPainter &painter, const Pattern &pattern, const Viewport &viewport, Overlays overlays,
                  const CellPainter &cells)
{
    const double side = viewport.tilePixels();
    const BigRect area = pattern.onGrid(viewport.visibleArea());
    if ((!overlays.neighbours && !overlays.fates) || side < smallestCellWithOverlay || area.isEmpty())
        return;
    QFont font = painter.font();
    font.setPixelSize(std::max(8, int(side * (pattern.rule.range() > 1 ? 0.45 : 0.6))));
    painter.setFont(font);
    painter.setRenderHint(QPainter::Antialiasing);
    QHash<int, QStaticText> digits;
    const auto inkOn = [](const QColor &color) { return QColor(qGray(color.rgb()) < 140 ? Qt::white : Qt::black); };

    const Outlook outlook(pattern, area);
    for (int y = 0; y < outlook.size().height(); ++y) {
        const QPointF origin = viewport.pixelOf({area.left, area.top + y});
        for (int x = 0; x < outlook.size().width(); ++x) {
            const CellState state = outlook.at(x, y);
            const QRectF cell(origin + QPointF(x * side, 0), QSizeF(side, side));
            if (overlays.fates && state.fate != Fate::StaysDead)
                paintFate(painter, cell, state.fate, overlays.neighbours);
            if (overlays.neighbours && (state.neighbours > 0 || state.isAlive)) {
                QStaticText &digit = digits[state.neighbours];
                if (digit.text().isEmpty()) {
                    digit.setText(QString::number(state.neighbours));
                    digit.prepare(painter.transform(), font);
                }
                painter.setPen(inkOn(cells.colorOfState(state.state)));
                painter.drawStaticText(cell.center() - QRectF({}, digit.size()).center(), digit);
            }
        }
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void paintSelection(QPainter &painter, const QPolygonF &outline, bool isFloating)
{
    // Orange stands out on a field of any theme, where the platform's highlight may be the colour of the cells.
    const QColor color(0xe06a00);
    painter.setBrush(QColor(color.red(), color.green(), color.blue(), 30));
    painter.setPen(QPen(color, 2, isFloating ? Qt::DashLine : Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawPolygon(outline);
}

} // namespace stonecell::life
