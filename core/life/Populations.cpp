#include "core/life/Populations.h"

#include "core/base/Diagnostic.h"

namespace stonecell::life {
namespace {

double shareOf(const BigInt &part, const BigInt &whole)
{
    const int dropped = std::max(0, bitLength(whole) - 52);
    if (whole == 0)
        return 0;
    return dropped == 0 ? toDouble(part) / toDouble(whole) : toDouble(part >> dropped) / toDouble(whole >> dropped);
}

} // namespace

void Populations::record(const Sample &sample)
{
    constexpr qsizetype most = 20'000;
    bool losesPeak = false;
    while (!m_samples.isEmpty() && m_samples.constLast().generation >= sample.generation)
        losesPeak |= m_samples.takeLast().population == m_peak;
    const bool followsGap = !m_samples.isEmpty() && m_samples.constLast().generation + 1 < sample.generation;
    m_samples.append({sample.generation, sample.population, followsGap});
    if (m_samples.size() > most) {
        QList<Sample> kept{m_samples.constFirst()};
        for (qsizetype i = 1; i < most / 2; i += 2) {
            const Sample &one = m_samples.at(i);
            const Sample &next = m_samples.at(i + 1);
            kept.append(one.population == m_peak ? one : next);
            kept.last().followsGap = one.followsGap || next.followsGap;
        }
        m_samples = kept + m_samples.sliced(most / 2 + 1);
    }
    if (losesPeak)
        m_peak = std::ranges::max_element(std::as_const(m_samples), std::less(), &Sample::population)->population;
    m_peak = std::max(m_peak, sample.population);
}

QList<QList<QPointF>> Populations::curves(int columns) const
{
    QList<QList<QPointF>> curves;
    if (m_samples.isEmpty())
        return curves;
    const BigInt span = m_samples.last().generation - m_samples.first().generation;
    BigInt elapsed;
    int column = -1;
    qsizetype columnStart = 0;
    for (const Sample &sample : m_samples) {
        elapsed = sample.generation - m_samples.first().generation;
        const QPointF point(shareOf(elapsed, span), 1 - shareOf(sample.population, m_peak));
        if (curves.isEmpty() || (sample.followsGap && int(point.x() * columns) > column + 1))
            curves.emplaceBack();
        QList<QPointF> &points = curves.last();
        if (std::exchange(column, int(point.x() * columns)) != int(point.x() * columns))
            columnStart = points.size();
        if (points.size() - columnStart < 2) {
            points.append(point);
            continue;
        }
        QPointF &first = points[columnStart];
        QPointF &second = points.last();
        qreal &top = first.y() < second.y() ? first.ry() : second.ry();
        qreal &bottom = first.y() < second.y() ? second.ry() : first.ry();
        top = std::min(top, point.y());
        bottom = std::max(bottom, point.y());
    }
    return curves;
}

QByteArray Populations::csv() const
{
    QString text = u"generation,population\n"_s;
    for (const Sample &sample : m_samples)
        text += toString(sample.generation) + u',' + toString(sample.population) + u'\n';
    return text.toUtf8();
}

QByteArray Populations::svg() const
{
    constexpr int left = 100;
    constexpr int top = 20;
    constexpr int width = 520;
    constexpr int height = 280;
    QString path;
    for (const QList<QPointF> &curve : curves(width)) {
        QStringList points;
        for (const QPointF point : curve)
            points.append(u"%1,%2"_s.arg(left + point.x() * width, 0, 'f', 1).arg(top + point.y() * height, 0, 'f', 1));
        path += u"M%1h0"_s.arg(points.join(u' ')); // A lone point shows as a dot.
    }
    const auto label = [](int x, int y, QStringView anchor, const QString &text) {
        return u"<text x=\"%1\" y=\"%2\" text-anchor=\"%3\">%4</text>\n"_s.arg(x).arg(y).arg(anchor,
                                                                                             text.toHtmlEscaped());
    };
    const Sample first = m_samples.value(0);
    const Sample last = m_samples.value(m_samples.size() - 1);
    const QString title =
        (hasGaps() ? Tr::tr("Population at some generations from %1 to %2, of which the highest is %3")
                   : Tr::tr("Population from generation %1 to %2, at most %3"))
            .arg(toReadable(first.generation), toReadable(last.generation), toReadable(m_peak));
    const QString labels = label(left - 8, top + 5, u"end", toReadable(m_peak))
                           + label(left - 8, top + height + 4, u"end", u"0"_s)
                           + label(left - 8, top + height / 2, u"end", Tr::tr("Population"))
                           + label(left, top + height + 20, u"start", toReadable(first.generation))
                           + label(left + width / 2, top + height + 20, u"middle", Tr::tr("Generation"))
                           + label(left + width, top + height + 20, u"end", toReadable(last.generation));
    const QString axes = u"M%1 %2v%3h%4"_s.arg(left).arg(top).arg(height).arg(width);
    return u"<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"640\" height=\"336\" viewBox=\"0 0 640 336\" role=\"img\" "
           u"font-family=\"sans-serif\" font-size=\"13\">\n<title>%1</title>\n<rect width=\"640\" height=\"336\" fill=\"#fff\"/>\n"
           u"<path d=\"%2\" fill=\"none\" stroke=\"#777\"/>\n"
           u"<path d=\"%3\" fill=\"none\" stroke=\"#0050c8\" stroke-width=\"1.5\" stroke-linejoin=\"round\" "
           u"stroke-linecap=\"round\"/>\n%4</svg>\n"_s.arg(title.toHtmlEscaped(), axes, path, labels)
               .toUtf8();
}

} // namespace stonecell::life
