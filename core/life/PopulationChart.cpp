#include "core/life/PopulationChart.h"

#include "core/base/Strings.h"

#include <QRect>

#include <cmath>

namespace stonecell::life {
namespace {

constexpr Color blackInk{0, 0, 0, 255};
constexpr Color whiteInk{255, 255, 255, 255};
constexpr QRect svgPlot(110, 20, 510, 280);

/// As WCAG measures it, from 1 to 21.
double contrastOf(Color one, Color other)
{
    const auto light = [](Color color) {
        const auto linear = [](int value) {
            return value <= 10 ? value / 3294.6 : std::pow((value / 255.0 + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(color.red) + 0.7152 * linear(color.green) + 0.0722 * linear(color.blue) + 0.05;
    };
    return std::max(light(one) / light(other), light(other) / light(one));
}

Color inkOn(Color ground)
{
    return contrastOf(blackInk, ground) > contrastOf(whiteInk, ground) ? blackInk : whiteInk;
}

Color legibleOn(Color ground, Color color)
{
    const Color ink = inkOn(ground);
    const double leastContrast = ink == blackInk ? 3 : 5; // A thin line fades sooner on a dark ground.
    const auto nearer = [](int from, int to) { return quint8(from + (to - from) / 16); };
    while (contrastOf(color, ground) < leastContrast) {
        const Color next{nearer(color.red, ink.red), nearer(color.green, ink.green), nearer(color.blue, ink.blue), 255};
        if (std::exchange(color, next) == next)
            break;
    }
    return color;
}

/// "2: once alive". A rule file may give any name.
QString curveName(const Rule &rule, int state)
{
    constexpr qsizetype longest = 20;
    QString name = rule.nameOf(State(state));
    name.removeIf([](QChar unit) { return unit.category() == QChar::Other_Control || unit.isNonCharacter(); });
    if (name.size() > longest)
        name = name.first(longest - 1 - name[longest - 1].isLowSurrogate()) + u'…';
    return name.isEmpty() ? Tr::tr("state %1").arg(state) : u"%1: %2"_s.arg(QString::number(state), name);
}

/// `peaks` are those of its states, of which there is at least one.
Band bandOf(const Populations &populations, const Rule &rule, const QMap<int, BigInt> &peaks, int columns, Color ground)
{
    constexpr qsizetype mostCurves = 5;
    QList<int> states = peaks.keys();
    std::ranges::stable_sort(states, std::greater(), [&peaks](int state) { return peaks[state]; });
    Band band{.peak = peaks[states.first()],
              .isTruePeak = !populations.hasGaps() && !populations.isThinned(),
              .statesLeftOut = std::max<qsizetype>(0, states.size() - mostCurves)};
    const auto addSum = [&](const QString &name, Color color, const auto &count) {
        for (const Populations::Sample &sample : populations.samples())
            band.peak = std::max(band.peak, count(sample));
        band.curves.append({name, legibleOn(ground, color), populations.curves(columns, count, band.peak)});
    };
    // Each dying state is the one before it a generation later, so their curves would only smear.
    if (rule.as<Generations>() && !rule.isAlive(State(states.first())) && states.size() > 1) {
        addSum(Tr::tr("all dying"), rule.colors().last(),
               [](const Populations::Sample &sample) { return BigInt(sample.population - sample.countOf(1)); });
        band.statesLeftOut = 0;
        return band;
    }
    // A mark does not make a cell any less alive.
    if (rule.as<History>() && rule.isAlive(State(states.first())) && states.size() > 1) {
        addSum(Tr::tr("all alive"), {0, 80, 200, 255},
               [&rule](const Populations::Sample &sample) { return sample.aliveUnder(rule); });
    }
    states.resize(states.size() - band.statesLeftOut);
    std::ranges::sort(states);
    const QList<Color> colors = rule.colors();
    for (const int state : std::as_const(states)) {
        const auto count = [state](const Populations::Sample &sample) { return sample.countOf(state); };
        band.curves.append(
            {curveName(rule, state), legibleOn(ground, colors[state]), populations.curves(columns, count, band.peak)});
    }
    return band;
}

QString svgText(QPoint at, QStringView anchor, const QString &text)
{
    return u"<text x=\"%1\" y=\"%2\" text-anchor=\"%3\">%4</text>\n"_s.arg(
        QString::number(at.x()), QString::number(at.y()), anchor, text.toHtmlEscaped());
}

QString svgLine(const QString &path, const Curve &curve, double width)
{
    return u"<path d=\"%1\" fill=\"none\" stroke=\"%2\" stroke-width=\"%3\" stroke-linejoin=\"round\" "
           u"stroke-linecap=\"round\"/>\n"_s.arg(path, curve.color ? curve.color->hex() : u"#0050c8"_s,
                                                 QString::number(width));
}

QString svgBand(const Band &band, const QRect &box)
{
    QString text = u"<path d=\"M%1 %2v%3h%4\" fill=\"none\" stroke=\"#777\"/>\n"_s.arg(box.x())
                       .arg(box.y())
                       .arg(box.height())
                       .arg(box.width());
    for (const Curve &curve : band.curves) {
        QString path;
        for (const QList<QPointF> &piece : curve.pieces) {
            QStringList points;
            for (const QPointF point : piece)
                points.append(u"%1,%2"_s.arg(box.x() + point.x() * box.width(), 0, 'f', 1)
                                  .arg(box.y() + point.y() * box.height(), 0, 'f', 1));
            path += u"M%1h0"_s.arg(points.join(u' ')); // A lone point shows as a dot.
        }
        text += svgLine(path, curve, 1.5);
    }
    const auto label = [&box](int down, const QString &words) {
        return svgText(box.topLeft() + QPoint(-8, down), u"end", words);
    };
    return text + label(5, toReadable(band.peak)) + label(box.height() + 4, u"0"_s)
           + label(box.height() / 2, band.title.isEmpty() ? Tr::tr("Population") : band.title);
}

/// In rows beneath the plot. `bottom` moves down past them.
QString svgLegend(const QList<Band> &bands, int &bottom)
{
    constexpr int columns = 3;
    constexpr int rowHeight = 20;
    int count = 0;
    const auto nextPlace = [&] {
        const int column = count++ % columns;
        bottom += column == 0 ? rowHeight : 0;
        return QPoint(svgPlot.x() + column * svgPlot.width() / columns, bottom - 12);
    };
    QString text;
    for (const Band &band : bands) {
        for (const Curve &curve : band.curves) {
            if (curve.name.isEmpty())
                continue;
            const QPoint at = nextPlace();
            text += svgLine(u"M%1 %2h16"_s.arg(at.x()).arg(at.y() - 4), curve, 3)
                    + svgText(at + QPoint(24, 0), u"start", curve.name);
        }
    }
    const QString more = leftOutInWords(bands);
    return more.isEmpty() ? text : text + svgText(nextPlace(), u"start", more);
}

} // namespace

QList<Band> bandsOf(const Populations &populations, const Rule &rule, int columns, Color ground)
{
    const QMap<int, BigInt> peaks = rule.stateCount() > 2 ? populations.peaksByState(rule) : QMap<int, BigInt>();
    if (peaks.isEmpty()) {
        const Curve all{.pieces = populations.curves(columns, &Populations::Sample::population, populations.peak())};
        return {Band{{}, populations.peak(), !populations.hasGaps(), {all}}};
    }
    QMap<int, BigInt> living;
    QMap<int, BigInt> others;
    for (const auto &[state, peak] : peaks.asKeyValueRange())
        (rule.isAlive(State(state)) ? living : others).insert(state, peak);
    if (living.isEmpty() || others.isEmpty())
        return {bandOf(populations, rule, peaks, columns, ground)};
    QList<Band> bands{bandOf(populations, rule, living, columns, ground),
                      bandOf(populations, rule, others, columns, ground)};
    bands.first().title = Tr::tr("Live cells");
    bands.last().title = Tr::tr("Other cells");
    return bands;
}

QString leftOutInWords(const QList<Band> &bands)
{
    qsizetype count = 0;
    for (const Band &band : bands)
        count += band.statesLeftOut;
    if (count <= 1)
        return count == 0 ? QString() : Tr::tr("and one more state");
    return Tr::tr("and %1 more states").arg(count);
}

QByteArray svgOf(const Populations &populations, const Rule &rule)
{
    constexpr int gap = 24;
    const QList<Band> bands = bandsOf(populations, rule, svgPlot.width(), whiteInk);
    const int pitch = (svgPlot.height() + gap) / int(bands.size());
    QString body;
    for (int i = 0; i < bands.size(); ++i)
        body += svgBand(bands[i], {svgPlot.x(), svgPlot.y() + i * pitch, svgPlot.width(), pitch - gap});

    const QList<Populations::Sample> &samples = populations.samples();
    const QString first = toReadable(samples.value(0).generation);
    const QString last = toReadable(samples.value(samples.size() - 1).generation);
    const QPoint below = svgPlot.topLeft() + QPoint(0, svgPlot.height() + 20);
    body += svgText(below, u"start", first)
            + svgText(below + QPoint(svgPlot.width() / 2, 0), u"middle", Tr::tr("Generation"))
            + svgText(below + QPoint(svgPlot.width(), 0), u"end", last);
    int height = below.y() + 16;
    body += svgLegend(bands, height);

    const QString title =
        (populations.hasGaps() ? Tr::tr("Population at some generations from %1 to %2, of which the highest is %3")
                               : Tr::tr("Population from generation %1 to %2, at most %3"))
            .arg(first, last, toReadable(populations.peak()));
    return u"<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"640\" height=\"%1\" viewBox=\"0 0 640 %1\" role=\"img\" "
           u"font-family=\"sans-serif\" font-size=\"13\">\n<title>%2</title>\n"
           u"<rect width=\"640\" height=\"%1\" fill=\"#fff\"/>\n%3</svg>\n"_s
               .arg(QString::number(height), title.toHtmlEscaped(), body)
               .toUtf8();
}

} // namespace stonecell::life
