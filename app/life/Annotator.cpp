#include "app/life/Annotator.h"

#include "app/editor/Widgets.h"
#include "core/base/Strings.h"

#include <QInputDialog>
#include <QPainter>

namespace stonecell::life {
namespace {

void paintArrow(QPainter &painter, const QLineF &line, double width, const QColor &ink, const QColor &halo)
{
    const auto barb = [&](double angle) {
        return QLineF::fromPolar(5 * width, line.angle() + angle).translated(line.p2());
    };
    for (const QPen &pen :
         {QPen(halo, 2.5 * width, Qt::SolidLine, Qt::RoundCap), QPen(ink, width, Qt::SolidLine, Qt::RoundCap)}) {
        painter.setPen(pen);
        painter.drawLines(QList{line, barb(150), barb(-150)});
    }
}

} // namespace

QPointF Annotator::pixelOf(QPointF place) const
{
    const QPointF cell(std::floor(place.x()), std::floor(place.y()));
    const QPointF within = (place - cell + QPointF(0.5, 0.5)) * (m_viewport.shift() == 0 ? m_viewport.tilePixels() : 0);
    return m_viewport.pixelOf(scriptOriginOf(m_document.pattern()) + BigPoint{cell.x(), cell.y()}) + within;
}

QPointF Annotator::placeAt(QPoint pixel) const
{
    const BigPoint cell = m_viewport.cellAt(pixel) - scriptOriginOf(m_document.pattern());
    constexpr double far = 999'999'999; // the most that a script is read with
    return {std::clamp(toDouble(cell.x), -far, far), std::clamp(toDouble(cell.y), -far, far)};
}

QFont Annotator::font() const
{
    QFont own = m_view.font();
    own.setPixelSize(qRound(14 * m_view.devicePixelRatio()));
    own.setBold(true);
    return own;
}

QRectF Annotator::boxOf(const Annotation &label) const
{
    QRectF box = QFontMetricsF(font()).boundingRect(QRectF(), Qt::AlignCenter, label.text).adjusted(-4, -1, 4, 1);
    box.moveCenter(pixelOf(label.at));
    return box;
}

void Annotator::paint(QPainter &painter, const QColor &ground) const
{
    QList<Annotation> all = annotations();
    if (m_held) {
        all.resize(std::max(all.size(), m_held->index + 1));
        all[m_held->index] = m_held->annotation;
    }
    const QColor ink = qGray(ground.rgb()) < 128 ? Qt::white : Qt::black;
    const QColor halo(ground.red(), ground.green(), ground.blue(), 200);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font());
    for (const Annotation &one : std::as_const(all)) {
        if (one.tip) {
            paintArrow(painter, {pixelOf(one.at), pixelOf(*one.tip)}, 2 * m_view.devicePixelRatio(), ink, halo);
        } else if (!one.text.isEmpty()) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(halo);
            painter.drawRoundedRect(boxOf(one), 4, 4);
            painter.setPen(ink);
            painter.drawText(boxOf(one), Qt::AlignCenter, one.text);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void Annotator::press(QPoint pixel, bool addsArrow)
{
    const QList<Annotation> all = annotations();
    const QPointF place = placeAt(pixel);
    const auto isNear = [&](QPointF end) {
        return end == place || QLineF(pixelOf(end), pixel).length() < 8 * m_view.devicePixelRatio();
    };
    m_held = {all.size(), {place, addsArrow ? std::optional(place) : std::nullopt}, addsArrow, place};
    for (qsizetype index = 0; index < all.size(); ++index) {
        if (const Annotation &one = all[index];
            one.tip ? isNear(one.at) || isNear(*one.tip) : boxOf(one).contains(pixel))
            m_held = {index, one, one.tip && isNear(*one.tip), place};
    }
}

void Annotator::move(QPoint pixel)
{
    const QPointF place = placeAt(pixel);
    if (!m_held || place == m_held->grip)
        return;
    (m_held->isByTip ? *m_held->annotation.tip : m_held->annotation.at) += place - std::exchange(m_held->grip, place);
    m_held->hasMoved = true;
}

void Annotator::release()
{
    const std::optional<Held> held = std::exchange(m_held, std::nullopt);
    if (!held)
        return;
    const Annotation &one = held->annotation;
    if (one.tip)
        store(Tr::tr("Arrow"), held->index, held->hasMoved && one.at != *one.tip ? std::optional(one) : std::nullopt);
    else if (held->hasMoved && !one.text.isEmpty())
        store(Tr::tr("Move a label"), held->index, one);
    else
        askText(*held);
}

void Annotator::store(const QString &undoText, qsizetype index, const std::optional<Annotation> &annotation)
{
    m_document.edit(undoText, [&](Pattern &pattern) { setAnnotation(pattern, index, annotation); });
}

void Annotator::askText(const Held &label)
{
    auto *dialog = named(new QInputDialog(&m_view), u"labelDialog"_s);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Label"));
    dialog->setLabelText(Tr::tr("Its text, in which \\n starts a new line. With none, the label is removed."));
    dialog->setTextValue(QString(label.annotation.text).replace(u'\n', u"\\n"_s));
    QObject::connect(dialog, &QInputDialog::textValueSelected, &m_view, [this, label](const QString &typed) {
        const Annotation changed{label.annotation.at, {}, typed.trimmed().replace(u"\\n"_s, u"\n"_s)};
        store(Tr::tr("Label"), label.index, changed.text.isEmpty() ? std::nullopt : std::optional(changed));
    });
    dialog->open();
}

} // namespace stonecell::life
