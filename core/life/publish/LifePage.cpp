// From a Life pattern to its page: a still, a strip of generations, a loop or a player. Selected cells are taken out
// and run alone, while a crop is a window on the whole.

#include "core/life/publish/LifeContent.h"

#include "core/life/Behaviour.h"
#include "core/life/Description.h"
#include "core/life/Elements.h"
#include "core/life/Raster.h"
#include "core/life/publish/LifePlayer.h"

#include <cmath>

namespace stonecell {
namespace {

using namespace life;

/// Some generations as they will be drawn, each counted from the top left of one area.
struct Views
{
    QList<FlatPlanes> cells;
    Field field;
};

class PatternPage
{
public:
    PatternPage(const Pattern &pattern, const Options &options, const std::optional<BigRect> &selection,
                const Language &say, Warnings &warnings, const Job &job)
        : m_pattern(selection ? pattern.within(*selection) : pattern),
          m_options(options.of<LifeOptions>()),
          m_caption(options.caption.value_or(QString())),
          m_cellSize(options.cellSize),
          m_selection(selection),
          m_say(say),
          m_warnings(warnings),
          m_job(job)
    {}

    Result<Page> build();

    Result<Block> operator()(LifeOptions::Still);
    Result<Block> operator()(LifeOptions::Shrunk);
    Result<Block> operator()(LifeOptions::Strip strip);
    Result<Block> operator()(LifeOptions::Loop loop);
    Result<Block> operator()(LifeOptions::Player);

private:
    Result<std::optional<BigRect>> chosenArea() const;
    /// All that the words beside a picture may tell of.
    Pattern shown() const { return m_area ? m_pattern.within(*m_area) : m_pattern; }
    int scriptedDelay() const
    {
        return qRound(std::clamp(1000 / m_script.stepsPerSecond.value_or(20), 20.0, 60'000.0));
    }
    Behaviour behaviourToLoop();
    int usualFrames(const Behaviour &behaviour);
    Result<Views> viewsOf(int generations, const Behaviour &followed = {}, int step = 1) const;
    Views viewsOf(const QList<CellPlanes> &generations, const BigRect &area) const;
    BigRect firstArea() const;
    QList<Annotation> annotationsFrom(const BigPoint &corner, double cellsInSquare = 1) const;
    Figure figureOf(const Views &views, const QString &aboutPicture = {}) const;
    Figure shrunkFigure(const BigRect &area, int shift, const Rule &colors = {}) const;
    Figure stillOfPlayer() const;
    Result<Block> stillInPlaceOfPlayer();
    ViewerScript scriptOfPlayer() const;

    Pattern m_pattern;
    ViewerScript m_script = ViewerScript::in(m_pattern.comments);
    const LifeOptions &m_options;
    QString m_caption;
    int m_cellSize; ///< if the user has chosen one
    std::optional<BigRect> m_selection;
    std::optional<BigRect> m_area; ///< if the user has chosen one
    Language m_say;
    Warnings &m_warnings;
    const Job &m_job;
};

Result<void> checkDrawable(const BigRect &area, const BigInt &population, int generations)
{
    if (area.longerSide() <= big(limits::drawnSide) && population <= big(limits::drawnCells))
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

Result<Page> PatternPage::build()
{
    const Result<Block> figure = chosenArea().and_then([this](const std::optional<BigRect> &area) {
        m_area = area;
        return std::visit(*this, m_options.motion);
    });
    if (!figure)
        return failure(figure);
    QStringList details{m_pattern.author};
    if (!m_options.is<LifeOptions::Player>()) { // A player shows these itself, as they change.
        details += {ruleName(m_pattern.rule),
                    m_say("generation %1").arg(toReadable(m_pattern.generation, QLocale(m_say.code()))),
                    m_say("population %1").arg(toReadable(shown().cells.population(), QLocale(m_say.code())))};
    }
    details.removeAll(QString());
    return Page{m_pattern.name.isEmpty() ? m_say("Life pattern") : m_pattern.name, details, {*figure}};
}

Result<std::optional<BigRect>> PatternPage::chosenArea() const
{
    if (m_options.crop != LifeOptions::Crop::WholeGrid)
        return m_options.areaOn(m_pattern);
    if (!m_pattern.grid.isFinite())
        return failure(Tr::tr("this grid has no end, so it cannot be shown whole; use --crop auto or X,Y,W,H"));
    return big(m_pattern.grid.area());
}

/// A script's X and Y name the middle of the picture, which still has every cell.
BigRect PatternPage::firstArea() const
{
    BigRect area = areaAround(m_pattern);
    if (!m_script.centre || m_options.crop != LifeOptions::Crop::Usual)
        return area;
    const BigRect cells = m_pattern.cells.bounds();
    const BigPoint twice{cells.left + cells.right + std::round(2 * m_script.centre->x()),
                         cells.top + cells.bottom + std::round(2 * m_script.centre->y())};
    const BigRect centred = m_pattern.onGrid(
        area | BigRect{twice.x - area.right, twice.y - area.bottom, twice.x - area.left, twice.y - area.top});
    return centred.longerSide() <= big(limits::drawnSide) ? centred : area;
}

QList<Annotation> PatternPage::annotationsFrom(const BigPoint &corner, double cellsInSquare) const
{
    const BigPoint origin = scriptOriginOf(m_pattern) - corner;
    const auto placed = [&](QPointF at) {
        return (at + QPointF(toDouble(origin.x), toDouble(origin.y))) / cellsInSquare;
    };
    QList<Annotation> annotations;
    for (const auto &[at, tip, text] : m_script.annotations)
        annotations.append({placed(at), tip ? std::optional(placed(*tip)) : tip, text});
    return annotations;
}

Result<Views> PatternPage::viewsOf(int generations, const Behaviour &followed, int step) const
{
    Result<EnginePtr> engine = generations > 1 ? makeEngine(m_pattern) : EnginePtr();
    if (!engine)
        return failure(engine);
    Pattern seen = m_pattern;
    BigRect area = m_area.value_or(firstArea());
    const bool isFollowed = followed.type == Behaviour::Type::Spaceship;
    BigInt population;
    QList<CellPlanes> trees;
    for (int i = 0; i < generations; ++i) {
        if (i > 0) {
            if (const Result<void> ran =
                    (*engine)->advance(step, m_job).and_then([&] { return m_job.advance(i, generations); });
                !ran)
                return failure(ran);
            seen.cells = (*engine)->cells();
        }
        if (isFollowed) {
            const Point travelled{followed.shift.x * i * step / followed.period,
                                  followed.shift.y * i * step / followed.period};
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
    return viewsOf(trees, area);
}

Views PatternPage::viewsOf(const QList<CellPlanes> &generations, const BigRect &area) const
{
    Views views{{},
                {QSize(int(area.width().get_si()), int(area.height().get_si())), m_pattern.rule, m_script.showsGrid}};
    views.field.annotations = annotationsFrom(area.topLeft());
    for (const CellPlanes &tree : generations)
        views.cells.append(FlatPlanes::window(tree, area));
    return views;
}

Figure PatternPage::figureOf(const Views &views, const QString &aboutPicture) const
{
    // A picture is no window onto an endless field: too far out it would be a speck, with no room for its labels.
    const int side = std::max({1, views.field.size.width(), views.field.size.height()});
    const int largestZoom = std::clamp(4000 / side, 1, 64);
    const int smallestZoom = std::clamp((m_script.annotations.isEmpty() ? 64 : 1600) / side, 1, 8);
    return {
        .description =
            QString(describe(shown(), !m_options.isWindow(), m_say) + m_say.space() + aboutPicture).trimmed(),
        .caption = m_caption,
        .elements = [views](int frame, int cellSize) { return elementsOf(views.cells[frame], views.field, cellSize); },
        .cellSize = m_script.zoom ? std::clamp(qRound(*m_script.zoom), smallestZoom, largestZoom) : 0};
}

Result<Block> PatternPage::operator()(LifeOptions::Still)
{
    return viewsOf(1).map([this](const Views &views) { return Block(figureOf(views)); });
}

/// The least power of two by which the area shrinks to a picture of moderate size.
int shiftToFit(const BigRect &area)
{
    constexpr int sideBits = 9;
    return std::max(0, bitLength(area.longerSide()) - sideBits);
}

/// A byte for each square of 2^shift cells a side, which is 0 if the square is empty.
Raster squaresOf(const Pattern &pattern, const BigRect &area, int shift)
{
    const BigPoint first{area.left >> shift, area.top >> shift};
    const Point last = *toNear(BigPoint{(area.right - 1) >> shift, (area.bottom - 1) >> shift} - first);
    return {pattern.cells.within(area).occupied(), first, shift, QSize(int(last.x) + 1, int(last.y) + 1)};
}

Figure PatternPage::shrunkFigure(const BigRect &area, int shift, const Rule &colors) const
{
    const Raster raster = squaresOf(m_pattern, area, shift);
    Cells squares;
    for (int y = 0; y < raster.size.height(); ++y) {
        for (int x = 0; x < raster.size.width(); ++x) {
            if (raster.row(y)[x] != 0)
                squares.set({x, y}, true);
        }
    }
    const QString scale = m_say("Each square stands for %1 by %1 cells, and is filled if any is alive.")
                              .arg(toReadable(powerOfTwo(shift), QLocale(m_say.code())));
    const QList<Annotation> annotations =
        annotationsFrom({area.left >> shift << shift, area.top >> shift << shift}, toDouble(powerOfTwo(shift)));
    Figure figure =
        figureOf({{FlatPlanes{{squares}}}, {.size = raster.size, .rule = colors, .annotations = annotations}},
                 shift > 0 ? scale : QString());
    figure.cellSize = 0;
    return figure;
}

Result<Block> PatternPage::operator()(LifeOptions::Shrunk)
{
    const BigRect area = m_area.value_or(areaAround(m_pattern));
    const int shift = shiftToFit(area);
    if (shift == 0 && (m_pattern.cells.planeCount() > 1 || !m_script.annotations.isEmpty()))
        return (*this)(LifeOptions::Still());
    return shrunkFigure(area, shift);
}

Result<Block> PatternPage::operator()(LifeOptions::Strip strip)
{
    const Result<Views> views = viewsOf(strip.generations);
    if (!views)
        return failure(views);
    const QSize size =
        std::get<QRect>(stripOf(QList<FlatPlanes>(views->cells.size()), 0, views->field, 1).geometry).size();
    return checkDrawable({0, 0, size.width(), size.height()}, shown().cells.population(), strip.generations).map([&] {
        Figure figure = figureOf({}, m_say("The picture shows %1 successive generations.").arg(strip.generations));
        figure.elements = [views = *views, first = m_pattern.generation](int, int cellSize) {
            return stripOf(views.cells, first, views.field, cellSize);
        };
        return Block(figure);
    });
}

/// A gun never repeats as a whole, but does so in a fixed area. A selection becomes such an area if that closes its
/// loop.
Behaviour PatternPage::behaviourToLoop()
{
    constexpr qint64 leaves = 200'000;
    Behaviour whole =
        identify(m_pattern, {.generations = limits::frames, .leaves = leaves, .findsApgcode = false}, m_job);
    const std::optional<BigRect> window = m_area ? m_area : m_selection;
    if (!window || whole.repeats() || whole.type == Behaviour::Type::DiesOut)
        return whole;
    const Behaviour seen =
        identifyWithin(m_pattern, *window, {.generations = 2 * limits::frames, .leaves = leaves}, m_job);
    if (seen.repeats())
        m_area = window;
    return m_area ? seen : whole;
}

/// It warns if the loop cannot close.
int PatternPage::usualFrames(const Behaviour &behaviour)
{
    constexpr int framesWithoutPeriod = 60;
    if (behaviour.type == Behaviour::Type::DiesOut)
        return std::min(limits::frames, int(BigInt(behaviour.generation - m_pattern.generation).get_si()) + 1);
    if (behaviour.type == Behaviour::Type::Spaceship && m_area) {
        const std::optional<BigInt> lap = lapOf(behaviour, m_pattern.grid);
        if (lap && *lap <= limits::frames)
            return int(lap->get_si());
        m_warnings.add(
            lap ? Tr::tr(
                      "the spaceship needs %1 generations to go round, and a loop has at most %L2, so it jumps back after each period")
                      .arg(toReadable(*lap))
                      .arg(limits::frames)
                : Tr::tr("a fixed area cannot follow the spaceship, so the loop jumps back after each period"));
    }
    if (behaviour.repeats())
        return behaviour.period;
    if (behaviour.type == Behaviour::Type::Settles) {
        m_warnings.add(Tr::tr("the pattern repeats only from generation %1, so the loop jumps; run it that far first")
                           .arg(toReadable(behaviour.generation)));
    } else {
        m_warnings.add(
            Tr::tr("the pattern does not come back to its start, so the loop jumps there after %1 generations; "
                   "--frames sets another length")
                .arg(framesWithoutPeriod));
    }
    return framesWithoutPeriod;
}

Result<Block> PatternPage::operator()(LifeOptions::Loop loop)
{
    const Behaviour behaviour = behaviourToLoop();
    const int generations = loop.frames ? *loop.frames : usualFrames(behaviour);
    // With a script's longer steps, a loop needs fewer frames to close. Steps of whole periods would show no motion.
    const int step = loop.frames || (behaviour.repeats() && m_script.step % generations == 0) ? 1 : m_script.step;
    const int frames = generations / (behaviour.repeats() ? std::gcd(generations, step) : 1);
    const int usualDelay = m_script.stepsPerSecond ? scriptedDelay() : std::clamp(1200 / frames / 10 * 10, 80, 400);
    return viewsOf(frames, m_area ? Behaviour() : behaviour, step).map([&](const Views &views) -> Block {
        if (frames == 1)
            return figureOf(views);
        Loop playing{figureOf(views, m_say("The picture plays %1 generations in a loop.").arg(frames * step)),
                     m_options.delay.value_or(usualDelay)};
        playing.frameCount = frames;
        return playing;
    });
}

Result<Block> PatternPage::stillInPlaceOfPlayer()
{
    const QString rule = ruleName(m_pattern.rule);
    m_warnings.add(Tr::tr("the player cannot run the rule %1, so this is a still; --animate makes a loop").arg(rule));
    return viewsOf(1).map([&](const Views &views) {
        Figure still = figureOf(views);
        still.notes = {m_say("The player cannot run the rule %1, so this is a still.").arg(rule)};
        return Block(still);
    });
}

/// What a reader sees without the script. It is scaled down until it adds little to the page.
Figure PatternPage::stillOfPlayer() const
{
    // Each state of the rule costs the page a colour, and each that is drawn a path and its style.
    const int mostDots = 1200 - 4 * m_pattern.rule.stateCount();
    constexpr int dotsForPath = 20;
    constexpr int widest = 1000; // in pixels, as is the next
    constexpr int highest = 600;
    const BigRect area =
        m_area.value_or(m_options.crop == LifeOptions::Crop::Tight ? areaAround(m_pattern) : playerArea(m_pattern));
    const CellPlanes cells = shown().cells;
    const auto isTooFull = [&](int shift) {
        return std::ranges::count_if(squaresOf(m_pattern, area, shift).shades, std::identity()) > mostDots;
    };
    const bool isModest =
        area.longerSide() <= widest && cells.population() <= mostDots - dotsForPath * int(cells.byState().size());
    int shift = isModest ? 0 : std::max(1, shiftToFit(area));
    while (shift > 0 && isTooFull(shift))
        ++shift;
    Figure still = shift == 0 ? figureOf(viewsOf({cells}, area)) : shrunkFigure(area, shift, m_pattern.rule);
    const double fitting = std::min(widest / toDouble(area.width()), highest / toDouble(area.height()));
    still.cellSize = std::clamp(int(std::ldexp(fitting, shift)), 1, still.cellSize > 0 ? still.cellSize : 14);
    return still;
}

/// The user's options go before the script's commands.
ViewerScript PatternPage::scriptOfPlayer() const
{
    ViewerScript script = m_script;
    if (m_cellSize > 0)
        script.zoom = m_cellSize;
    if (m_options.crop != LifeOptions::Crop::Usual)
        script.centre.reset();
    if (m_options.delay)
        script.stepsPerSecond = 1000.0 / *m_options.delay;
    return script;
}

Result<Block> PatternPage::operator()(LifeOptions::Player)
{
    if (!playerRuns(m_pattern.rule))
        return stillInPlaceOfPlayer();
    Pattern pattern = shown();
    pattern.scriptOrigin = scriptOriginOf(m_pattern);
    const std::optional<BigRect> chosen = m_options.crop == LifeOptions::Crop::Tight ? areaAround(m_pattern) : m_area;
    return playerData(pattern, scriptOfPlayer(), chosen).map([&](const QString &data) {
        Playable player{withSwatches(stillOfPlayer(), m_pattern.rule, m_script.showsGrid), data};
        // The description is of the pattern, which the player shows in full, and not of the still.
        player.description = figureOf({}, labelsInWords(m_script, m_say)).description;
        return Block(player);
    });
}

} // namespace

Result<Page> LifeContent::page(const Options &options, Warnings &warnings, const Job &job) const
{
    return chosenSelection(options).and_then([&](const std::optional<life::BigRect> &selection) {
        return PatternPage(m_pattern, options, selection, chosenLanguage(options), warnings, job).build();
    });
}

} // namespace stonecell
