#include "app/go/VerdictSigns.h"

#include <QPainter>

namespace stonecell::go {
namespace {

/// The strokes are in radii.
void paintSign(QPainter &painter, const QColor &color, const QList<QLineF> &strokes, QPointF centre, double radius)
{
    painter.save();
    painter.translate(centre);
    painter.scale(radius, radius);
    painter.setPen(QPen(Qt::white, 0.14));
    painter.setBrush(color);
    painter.drawEllipse(QPointF(), 1.0, 1.0);
    painter.setPen(QPen(Qt::white, 0.28, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(strokes);
    painter.restore();
}

} // namespace

QColor colorOf(Verdict verdict)
{
    return verdict == Verdict::Right ? QColor(0x1a, 0x7f, 0x37) : QColor(0xc0, 0x28, 0x28);
}

void paintVerdict(QPainter &painter, Verdict verdict, QPointF centre, double radius)
{
    const QList<QLineF> tick{{-0.48, 0.05, -0.14, 0.4}, {-0.14, 0.4, 0.46, -0.36}};
    const QList<QLineF> cross{{-0.36, -0.36, 0.36, 0.36}, {-0.36, 0.36, 0.36, -0.36}};
    if (verdict != Verdict::None)
        paintSign(painter, colorOf(verdict), verdict == Verdict::Right ? tick : cross, centre, radius);
}

void paintProblemStart(QPainter &painter, QPointF centre, double radius)
{
    paintSign(painter, {0x6b, 0x3f, 0xb5}, {{-0.15, -0.42, 0.3, 0}, {0.3, 0, -0.15, 0.42}}, centre, radius);
}

void paintMoveSign(QPainter &painter, const QString &sign, QPointF centre, double radius)
{
    if (sign.isEmpty())
        return;
    const QColor sure = colorOf(sign.front() == u'!' ? Verdict::Right : Verdict::Wrong);
    paintSign(painter, sign.front() == sign.back() ? sure : QColor(0xa8, 0x5c, 0x00), {}, centre, radius);
    painter.save();
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(qRound((sign.size() > 1 ? 1.3 : 1.6) * radius));
    painter.setFont(font);
    painter.setPen(Qt::white);
    painter.drawText(QRectF(centre, centre), Qt::AlignCenter | Qt::TextDontClip, sign);
    painter.restore();
}

} // namespace stonecell::go
