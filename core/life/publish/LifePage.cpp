#include "core/life/publish/LifePage.h"

#include "core/life/Behaviour.h"
#include "core/life/Description.h"
#include "core/life/Elements.h"
#include "core/life/Raster.h"
#include "core/life/publish/LifePlayer.h"

namespace stonecell {
namespace {

using namespace life;

/// Some generations as they will be drawn, each counted from the top left of one area.
struct Views
{
    QList<Cells> cells;
    QSize size;
};

class LifePage
{
public:
    LifePage(const Pattern &pattern, const Options &options, const std::optional<BigRect> &selection)
        : m_pattern(selection ? pattern.within(*selection) : pattern), m_options(options), m_selection(selection)
    {}

    Result<Publication> publish();

private:
    bool has(const QString &option) const { return m_options.board.contains(option); }
    bool loops() const { return has(u"animate"_s) || has(u"frames"_s); }
    Result<void> checkOptions() const;
    Result<int> count(const QString &option, int least, int most) const;
    Result<int> delay(int usual) const;
    Result<std::optional<BigRect>> chosenArea() const;
    /// All that the words beside a picture may tell of.
    Pattern shown() const { return m_area ? m_pattern.within(*m_area) : m_pattern; }

    Result<Illustration> still();
    Illustration shrunk(const BigRect &area);
    Result<Illustration> strip();
    Result<Illustration> loop();
    Behaviour behaviourToLoop();
    int usualFrames(const Behaviour &behaviour);
    Result<Illustration> player();

    Result<Views> viewsOf(int generations, const Behaviour &followed = {}) const;
    Figure words(const QString &aboutPicture = {}) const;

    Pattern m_pattern;
    const Options &m_options;
    std::optional<BigRect> m_selection;
    std::optional<BigRect> m_area; ///< if the user has chosen one
    QStringList m_warnings;
};

Result<void> checkDrawable(const BigRect &area, const BigInt &population, int generations)
{
    if (std::max(area.width(), area.height()) <= big(limits::drawnSide) && population <= big(limits::drawnCells))
        return {};
    const QString wayForward = generations > 1
                                   ? Tr::tr("ask for fewer generations, select a part, or use --crop")
                                   : Tr::tr("select a part, or use --crop, or --shrink for a scaled picture");
    return failure(
        Tr::tr(
            "the pattern is too large to draw: it has %1 live cells in %2 by %3, and the limits are %L4 cells and %L5 a side; %6")
            .arg(toReadable(population), toReadable(area.width()), toReadable(area.height()))
            .arg(limits::drawnCells)
            .arg(limits::drawnSide)
            .arg(wayForward));
}

Illustration framesOf(const Views &views, const Figure &figure)
{
    return {[views](int frame, int cellSize) { return elementsOf(views.cells[frame], views.size, cellSize); }, figure};
}

Result<Publication> LifePage::publish()
{
    if (const Result<void> checked = checkOptions(); !checked)
        return failure(checked);
    const Result<Illustration> illustration = chosenArea().and_then([this](const std::optional<BigRect> &area) {
        m_area = area;
        if (has(u"player"_s))
            return player();
        if (loops())
            return loop();
        return has(u"strip"_s) ? strip() : still();
    });
    if (!illustration)
        return failure(illustration);
    QStringList details{m_pattern.author};
    if (!illustration->figure.applet) { // A player shows these itself, as they change.
        details += {ruleName(m_pattern.rule), Tr::tr("generation %1").arg(toReadable(m_pattern.generation)),
                    Tr::tr("population %1").arg(toReadable(shown().cells.population()))};
    }
    details.removeAll(QString());
    return Publication{
        m_pattern.name.isEmpty() ? Tr::tr("Life pattern") : m_pattern.name, details, {*illustration}, {}, m_warnings};
}

Result<void> LifePage::checkOptions() const
{
    const bool moves = loops() || has(u"player"_s);
    if (has(u"shrink"_s) && (moves || has(u"strip"_s)))
        return failure(Tr::tr("only a still can be scaled down"));
    if (has(u"strip"_s) && moves)
        return failure(Tr::tr("a strip is a still, and cannot be a loop, a GIF or a player"));
    if (has(u"player"_s) && loops())
        return failure(Tr::tr(
            "the player runs for as long as its reader likes, so it is no GIF, and takes neither --frames nor --animate"));
    if (has(u"delay"_s) && !moves)
        return failure(Tr::tr("--delay sets the pace of a loop or a player, and this is a still; add --animate"));
    return {};
}

Result<int> LifePage::count(const QString &option, int least, int most) const
{
    const int number = m_options.board[option].toInt();
    if (number < least || number > most)
        return failure(Tr::tr("--%1 is from %2 to %L3").arg(option).arg(least).arg(most));
    return number;
}

Result<int> LifePage::delay(int usual) const
{
    constexpr int shortest = 20; // Browsers slow a quicker GIF down.
    return has(u"delay"_s) ? count(u"delay"_s, shortest, 60'000) : usual;
}

Result<std::optional<BigRect>> LifePage::chosenArea() const
{
    if (m_options.board.value(u"crop"_s) != u"none")
        return croppedArea(m_pattern, m_options);
    if (!m_pattern.grid.isFinite())
        return failure(Tr::tr("this grid has no end, so it cannot be shown whole; use --crop auto or X,Y,W,H"));
    return BigRect::of(m_pattern.grid.area());
}

Result<Views> LifePage::viewsOf(int generations, const Behaviour &followed) const
{
    Result<EnginePtr> engine = generations > 1 ? makeEngine(m_pattern) : EnginePtr();
    if (!engine)
        return failure(engine);
    Pattern seen = m_pattern;
    BigRect area = m_area.value_or(areaAround(seen));
    BigInt population;
    QList<CellTree> trees;
    for (int i = 0; i < generations; ++i) {
        if (i > 0) {
            if (const Result<void> ran = (*engine)->advance(1, never); !ran)
                return failure(ran);
            seen.cells = (*engine)->cells();
        }
        if (followed.type == Behaviour::Type::Spaceship) {
            const Point travelled{followed.shift.x * i / followed.period, followed.shift.y * i / followed.period};
            seen.cells = movedOnGrid(seen.cells, -travelled, seen.grid);
        }
        if (m_area)
            seen.cells = seen.cells.within(area);
        else if (!seen.cells.isEmpty())
            area = area | areaAround(seen);
        population += seen.cells.population();
        if (const Result<void> fits = checkDrawable(area, population, i + 1); !fits)
            return failure(fits);
        trees.append(seen.cells);
    }
    Views views{{}, QSize(int(area.width().get_si()), int(area.height().get_si()))};
    for (const CellTree &tree : std::as_const(trees))
        views.cells.append(tree.window(area));
    return views;
}

Figure LifePage::words(const QString &aboutPicture) const
{
    const bool isWindowOnRun = m_options.board.value(u"crop"_s).contains(u',') && (loops() || has(u"strip"_s));
    return {.description = QString(describe(shown(), !isWindowOnRun) + u' ' + aboutPicture).trimmed(),
            .caption = m_options.caption.value_or(QString())};
}

Result<Illustration> LifePage::still()
{
    if (has(u"shrink"_s))
        return shrunk(m_area.value_or(areaAround(m_pattern)));
    return viewsOf(1).map([this](const Views &views) { return framesOf(views, words()); });
}

Illustration LifePage::shrunk(const BigRect &area)
{
    constexpr int sideBits = 9;
    const int shift = std::max(0, bitLength(std::max(area.width(), area.height())) - sideBits);
    const BigPoint first{area.left >> shift, area.top >> shift};
    const Point last = *(BigPoint{(area.right - 1) >> shift, (area.bottom - 1) >> shift} - first).near();
    const Raster raster(m_pattern.cells.within(area), first, shift, QSize(int(last.x) + 1, int(last.y) + 1));
    Cells squares;
    for (int y = 0; y <= last.y; ++y) {
        for (int x = 0; x <= last.x; ++x) {
            if (raster.row(y)[x] != 0)
                squares.set({x, y}, true);
        }
    }
    const QString scale = Tr::tr("Each square stands for %1 by %1 cells, and is filled if any is alive.")
                              .arg(toReadable(powerOfTwo(shift)));
    return framesOf({{squares}, raster.size}, words(shift > 0 ? scale : QString()));
}

Result<Illustration> LifePage::strip()
{
    constexpr int longest = 100;
    const Result<Views> views =
        count(u"strip"_s, 1, longest).and_then([this](int generations) { return viewsOf(generations); });
    if (!views)
        return failure(views);
    const QSize size = std::get<QRect>(stripOf(QList<Cells>(views->cells.size()), 0, views->size, 1).geometry).size();
    if (const Result<void> fits =
            checkDrawable({0, 0, size.width(), size.height()}, shown().cells.population(), longest);
        !fits)
        return failure(fits);
    return Illustration{[views = *views, first = m_pattern.generation](int, int cellSize) {
                            return stripOf(views.cells, first, views.size, cellSize);
                        },
                        words(Tr::tr("The picture shows %1 successive generations.").arg(views->cells.size()))};
}

/// A gun never repeats as a whole, but does so in a fixed area. A selection becomes such an area if that closes its
/// loop.
Behaviour LifePage::behaviourToLoop()
{
    constexpr qint64 leaves = 200'000;
    const Behaviour whole =
        identify(m_pattern, {.generations = limits::frames, .leaves = leaves, .findsApgcode = false});
    const std::optional<BigRect> window = m_area ? m_area : m_selection;
    if (!window || whole.repeats() || whole.type == Behaviour::Type::DiesOut)
        return whole;
    const Behaviour seen = identifyWithin(m_pattern, *window, {.generations = 2 * limits::frames, .leaves = leaves});
    if (seen.repeats())
        m_area = window;
    return m_area ? seen : whole;
}

/// It warns if the loop cannot close.
int LifePage::usualFrames(const Behaviour &behaviour)
{
    constexpr int framesWithoutPeriod = 60;
    if (behaviour.type == Behaviour::Type::DiesOut)
        return std::min(limits::frames, int(BigInt(behaviour.generation - m_pattern.generation).get_si()) + 1);
    if (behaviour.type == Behaviour::Type::Spaceship && m_area) {
        const std::optional<BigInt> lap = lapOf(behaviour, m_pattern.grid);
        if (lap && *lap <= limits::frames)
            return int(lap->get_si());
        m_warnings.append(
            lap ? Tr::tr(
                      "the spaceship needs %1 generations to go round, and a loop has at most %L2, so it jumps back after each period")
                      .arg(toReadable(*lap))
                      .arg(limits::frames)
                : Tr::tr("a fixed area cannot follow the spaceship, so the loop jumps back after each period"));
    }
    if (behaviour.repeats())
        return behaviour.period;
    if (behaviour.type == Behaviour::Type::Settles) {
        m_warnings.append(
            Tr::tr("the pattern repeats only from generation %1, so the loop jumps; run it that far first")
                .arg(toReadable(behaviour.generation)));
    } else {
        m_warnings.append(
            Tr::tr("the pattern does not come back to its start, so the loop jumps there after %1 generations; "
                   "--frames sets another length")
                .arg(framesWithoutPeriod));
    }
    return framesWithoutPeriod;
}

Result<Illustration> LifePage::loop()
{
    const Behaviour behaviour = behaviourToLoop();
    const Result<int> frames = has(u"frames"_s) ? count(u"frames"_s, 1, limits::frames) : usualFrames(behaviour);
    if (!frames)
        return failure(frames);
    const Result<int> milliseconds = delay(std::clamp(1200 / *frames / 10 * 10, 80, 400));
    if (!milliseconds)
        return failure(milliseconds);
    return viewsOf(*frames, m_area ? Behaviour() : behaviour).map([&](const Views &views) {
        if (*frames == 1)
            return framesOf(views, words());
        Figure figure = words(Tr::tr("The picture plays %1 generations in a loop.").arg(*frames));
        figure.loopFrames = *frames;
        figure.frameMilliseconds = *milliseconds;
        return framesOf(views, figure);
    });
}

Result<Illustration> LifePage::player()
{
    const bool isTight = m_options.board.value(u"crop"_s) == u"auto";
    const BigRect area = m_area.value_or(isTight ? areaAround(m_pattern) : playerArea(m_pattern));
    const Result<Applet> applet =
        delay(50).and_then([&](int milliseconds) { return lifePlayer(shown(), area, milliseconds); });
    if (!applet)
        return failure(applet);
    m_area = area;
    return viewsOf(1).map([&](const Views &views) {
        Illustration illustration = framesOf(views, words());
        illustration.figure.applet = *applet;
        // The buttons should be on screen with the whole field.
        illustration.cellSize = std::clamp(std::min(1000 / views.size.width(), 600 / views.size.height()), 1, 14);
        return illustration;
    });
}

} // namespace

Result<std::optional<BigRect>> croppedArea(const Pattern &pattern, const Options &options)
{
    const QString crop = options.board.value(u"crop"_s);
    if (!crop.contains(u','))
        return std::nullopt;
    std::array<BigInt, 4> numbers;
    for (int i = 0; i < 4; ++i)
        numbers[i] = parseBigInt(crop.section(u',', i, i)).value_or(0);
    const auto &[left, top, width, height] = numbers;
    BigRect area = pattern.onGrid({left, top, left + width, top + height});
    if (area.isEmpty())
        return failure(Tr::tr("the area %1 has no cell of the grid").arg(quoted(crop)));
    return area;
}

Result<Publication> lifePublication(const Pattern &pattern, const Options &options,
                                    const std::optional<BigRect> &selection)
{
    return LifePage(pattern, options, selection).publish();
}

} // namespace stonecell
