#include "app/life/PopulationPlot.h"

#include <QPainter>

namespace stonecell::life {

PopulationPlot::PopulationPlot(const LifeDocument &document) : m_populations(document.populations())
{
    setAccessibleName(tr("Population plot"));
    m_repaint.setSingleShot(true);
    m_repaint.setInterval(100);
    connect(&m_repaint, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    connect(&document, &LifeDocument::frameChanged, this, [this] {
        if (!m_repaint.isActive())
            m_repaint.start();
    });
}

void PopulationPlot::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setPen(palette().color(QPalette::Mid));
    painter.setBrush(palette().base());
    painter.drawRect(rect().adjusted(0, 0, -1, -1));

    const QRect inside = rect().adjusted(6, 3, -6, -3);
    const QList<Populations::Sample> &samples = m_populations.samples();
    painter.setPen(palette().color(QPalette::PlaceholderText));
    if (samples.size() < 2) {
        painter.drawText(inside, Qt::AlignCenter | Qt::TextWordWrap, tr("Run the pattern to see its population here."));
        return;
    }
    painter.drawText(
        inside, Qt::AlignTop | Qt::AlignLeft,
        (m_populations.hasGaps() ? tr("Highest counted %1") : tr("Peak %1")).arg(toReadable(m_populations.peak())));
    painter.drawText(inside, Qt::AlignBottom | Qt::AlignLeft, toReadable(samples.first().generation));
    painter.drawText(inside, Qt::AlignBottom | Qt::AlignRight, toReadable(samples.last().generation));

    const QRectF plot = inside.adjusted(0, fontMetrics().height() + 2, 0, -fontMetrics().height() - 2);
    painter.setPen(palette().color(QPalette::Mid));
    painter.drawLine(plot.bottomLeft(), plot.bottomRight());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().color(QPalette::Highlight), 0));
    const QTransform toPlot(plot.width(), 0, 0, plot.height(), plot.left(), plot.top());
    painter.setBrush(palette().highlight());
    for (const QList<QPointF> &curve : m_populations.curves(int(plot.width()))) {
        if (curve.size() == 1)
            painter.drawEllipse(toPlot.map(curve.first()), 1, 1);
        else
            painter.drawPolyline(toPlot.map(QPolygonF(curve)));
    }
}

} // namespace stonecell::life

#include "moc_PopulationPlot.cpp"
