#include "app/life/PopulationPlot.h"

#include "app/editor/Delay.h"
#include "app/editor/Widgets.h"
#include "app/paint/ShapePainter.h"
#include "core/life/PopulationChart.h"

#include <QEvent>
#include <QPainter>

namespace stonecell::life {
namespace {

class PopulationPlot final : public QWidget
{
public:
    PopulationPlot(const LifeDocument &document, QLabel &legend);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    QRect inside() const { return rect().adjusted(6, 3, -6, -3); }
    void refresh();
    void paintBand(QPainter &painter, const Band &band, const QRect &box) const;

    const LifeDocument &m_document;
    QLabel &m_legend;
    QList<Band> m_bands;
    QStringList m_ends;                          ///< the first and the last generation
    Delay m_refresh{100, [this] { refresh(); }}; ///< It need not keep up with every frame.
};

/// Rich text, which wraps only between its entries.
QString legendOf(const QList<Band> &bands)
{
    QStringList rows;
    for (const Band &band : bands) {
        QStringList entries;
        for (const Curve &curve : band.curves) {
            if (curve.color)
                entries.append(u"<font color=\"%1\">■</font> %2"_s.arg(curve.color->hex(), curve.name.toHtmlEscaped()));
        }
        if (const QString more = leftOutInWords({band}); !more.isEmpty())
            entries.append(more);
        if (!entries.isEmpty())
            rows.append(u"<nobr>%1</nobr>"_s.arg(entries.join(u"</nobr>&nbsp; <nobr>")));
    }
    return rows.join(u"<br>");
}

PopulationPlot::PopulationPlot(const LifeDocument &document, QLabel &legend) : m_document(document), m_legend(legend)
{
    setObjectName(u"populationPlot"_s);
    setAccessibleName(Tr::tr("Population plot"));
    setMinimumSize(100, 7 * fontMetrics().height());
    connect(&document, &LifeDocument::frameChanged, this, [this] {
        if (isVisible())
            m_refresh.startIfIdle();
    });
}

bool PopulationPlot::event(QEvent *event)
{
    if (event->type() == QEvent::Show || event->type() == QEvent::Resize || event->type() == QEvent::PaletteChange)
        QMetaObject::invokeMethod(this, &PopulationPlot::refresh, Qt::QueuedConnection); // It may change the layout.
    return QWidget::event(event);
}

void PopulationPlot::refresh()
{
    const QList<Populations::Sample> &samples = m_document.populations().samples();
    const QColor ground = palette().color(QPalette::Base);
    m_bands.clear();
    if (samples.size() > 1) {
        m_bands = bandsOf(m_document.populations(), m_document.pattern().rule, inside().width(),
                          {quint8(ground.red()), quint8(ground.green()), quint8(ground.blue()), 255});
        m_ends = {toReadable(samples.first().generation), toReadable(samples.last().generation)};
    }
    setMinimumHeight((m_bands.size() > 1 ? 10 : 7) * fontMetrics().height());
    m_legend.setText(legendOf(m_bands));
    m_legend.setVisible(!m_legend.text().isEmpty());
    update();
}

void PopulationPlot::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setPen(palette().color(QPalette::Mid));
    painter.setBrush(palette().base());
    painter.drawRect(rect().adjusted(0, 0, -1, -1));

    painter.setPen(palette().color(QPalette::PlaceholderText));
    if (m_bands.isEmpty()) {
        painter.drawText(inside(), Qt::AlignCenter | Qt::TextWordWrap,
                         Tr::tr("Run the pattern to see its population here."));
        return;
    }
    painter.drawText(inside(), Qt::AlignBottom | Qt::AlignLeft, m_ends.first());
    painter.drawText(inside(), Qt::AlignBottom | Qt::AlignRight, m_ends.last());
    QRect box = inside();
    box.setHeight((box.height() - fontMetrics().height()) / int(m_bands.size()));
    for (const Band &band : std::as_const(m_bands)) {
        paintBand(painter, band, box);
        box.translate(0, box.height());
    }
}

void PopulationPlot::paintBand(QPainter &painter, const Band &band, const QRect &box) const
{
    const QString peak =
        (band.isTruePeak ? Tr::tr("Peak %1") : Tr::tr("Highest counted %1")).arg(toReadable(band.peak));
    const int room = box.width() - fontMetrics().horizontalAdvance(peak) - 8;
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(box, Qt::AlignTop | Qt::AlignLeft, peak);
    painter.drawText(box, Qt::AlignTop | Qt::AlignRight, fontMetrics().elidedText(band.title, Qt::ElideRight, room));

    const QRectF plot = box.adjusted(0, fontMetrics().height() + 2, 0, -6);

    painter.drawLine(plot.bottomLeft(), plot.bottomRight());
    painter.setRenderHint(QPainter::Antialiasing);
    const QTransform toPlot(plot.width(), 0, 0, plot.height(), plot.left(), plot.top());
    for (const Curve &curve : band.curves) {
        const QColor color = curve.color ? toQColor(*curve.color) : palette().color(QPalette::Highlight);
        painter.setPen(QPen(color, 1.4));
        painter.setBrush(color);
        for (const QList<QPointF> &piece : curve.pieces) {
            if (piece.size() == 1)
                painter.drawEllipse(toPlot.map(piece.first()), 1, 1);
            else
                painter.drawPolyline(toPlot.map(QPolygonF(piece)));
        }
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
}

} // namespace

QWidget *makePopulationPlot(const LifeDocument &document)
{
    auto *legend = named(new QLabel, u"plotLegend"_s);
    legend->setTextFormat(Qt::RichText);
    legend->setWordWrap(true);
    legend->setMinimumWidth(1); // A long name must not widen the panel.
    legend->hide();
    return bareWidget(columnIn(nullptr, {new PopulationPlot(document, *legend), legend}));
}

} // namespace stonecell::life
