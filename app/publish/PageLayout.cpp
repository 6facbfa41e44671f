#include "app/publish/PageLayout.h"

#include "core/scene/Film.h"
#include "core/scene/Schemes.h"
#include "core/style/Layout.h"
#include "core/style/Stylist.h"

namespace stonecell {
namespace {

/// The theme, and the one for dark colours if there is such.
struct Stylists
{
    Stylist &light;
    std::optional<Stylist> dark;
};

/// A stylist learns as it goes, so a thread keeps that of its last whole page for the next one of a batch.
struct KeptStylist
{
    explicit KeptStylist(Theme ofPage) : theme(std::move(ofPage)) {}

    Theme theme;
    Stylist stylist{theme.sheet};
};

/// With a size of 0, each theme has its own.
Scene layOutFrame(const Figure &figure, int frame, Stylists &stylists, int cellSize)
{
    const Element tree = figure.elements(frame, cellSize > 0 ? cellSize : Style().cellSize);
    const auto under = [&](Stylist &stylist) {
        Scene scene = layOut(tree, stylist);
        scene.cellSize = cellSize > 0 ? cellSize : scene.cellSize;
        return scene;
    };
    return stylists.dark ? withDarkSide(under(stylists.light), under(*stylists.dark)) : under(stylists.light);
}

Result<Scene> layOutScene(const Figure &figure, Stylists &stylists, int chosenCellSize, const Job &job)
{
    Scene first = layOutFrame(figure, 0, stylists, chosenCellSize);
    // Left to itself, a large board gets smaller cells rather than a picture that no screen can show.
    constexpr int longestSide = 1600;
    const int fitting = std::max(1, longestSide / std::max(first.grid.width(), first.grid.height()));
    if (chosenCellSize == 0 && fitting < std::max(first.cellSize, first.dark ? first.dark->cellSize : 0))
        return layOutScene(figure, stylists, fitting, job);
    constexpr int fingertip = 44;
    const int grown = std::min(fingertip, figure.leastSide / std::max(first.grid.width(), first.grid.height()));
    if (chosenCellSize == 0 && grown > first.cellSize)
        return layOutScene(figure, stylists, grown, job);
    if (figure.frameCount == 1)
        return first;

    Film film;
    film.addFrame(first);
    for (int frame = 1; frame < figure.frameCount; ++frame) {
        if (const Result<void> goesOn = job.advance(frame, figure.frameCount); !goesOn)
            return failure(goesOn);
        film.addFrame(layOutFrame(figure, frame, stylists, chosenCellSize));
    }
    return film.scene();
}

/// That of the options, or else of the document, or else the one that gives a picture its size. 0 leaves it to the
/// theme.
int cellSizeOf(const Figure &figure, const Options &options, Stylists &stylists)
{
    const int chosen = options.cellSize > 0 ? options.cellSize : figure.cellSize;
    if (chosen > 0 || options.pictureSide == 0 || figure.isInline)
        return chosen;
    constexpr double fewestCells = 9; // A few stones must not become huge.
    const Scene scene = layOutFrame(figure, 0, stylists, 0);
    const double cells = std::max({scene.size().width(), scene.size().height(), fewestCells}) + 2 * scene.padding;
    return std::max(1, qRound(options.pictureSide / cells));
}

/// A built-in theme cannot change, so a thread reads it once for all the pages of a batch.
Result<Theme> themeNamed(const QString &nameOrPath)
{
    thread_local QHash<QString, Theme> builtIn;
    const QString path = themePath(nameOrPath);
    if (builtIn.contains(path))
        return builtIn.value(path);
    Result<Theme> theme = loadTheme(nameOrPath);
    if (theme && isBuiltIn(path))
        builtIn.insert(path, *theme);
    return theme;
}

/// The theme that a document remembers. It must be installed: a document never names a file. If it is not, or is
/// broken, the default theme stands in, with a warning.
Theme rememberedTheme(const QString &name, Warnings &warnings)
{
    static const Theme fallback = loadTheme(defaultThemeName()).value();
    if (name.isEmpty() || name == fallback.name)
        return fallback;
    const Result<Theme> theme = themeNames().contains(name) ? themeNamed(name) : failure(Tr::tr("it is not installed"));
    if (theme)
        return *theme;
    const Diagnostic &error = theme.error();
    warnings.add(Tr::tr("%1 stands in for the theme %2: %3")
                     .arg(fallback.name, quoted(name), error.file.isEmpty() ? error.message : error.asError({})));
    return fallback;
}

} // namespace

Result<Theme> chosenTheme(const Content &content, const Options &options, Warnings &warnings)
{
    Result<Theme> theme =
        options.theme.isEmpty() ? rememberedTheme(content.theme(options), warnings) : themeNamed(options.theme);
    if (theme)
        warnings.add(theme->sheet.warnings);
    return theme;
}

Result<Page> layOutPage(const Content &content, const Options &options, Warnings &warnings, const Job &job)
try {
    const Result<Theme> theme = chosenTheme(content, options, warnings);
    const Result<Theme> darkTheme = options.darkTheme.isEmpty() ? Theme() : themeNamed(options.darkTheme);
    if (!theme || !darkTheme)
        return failure(theme ? darkTheme : theme);
    warnings.add(darkTheme->sheet.warnings);
    Result<Page> page = content.page(options, warnings, job);
    if (!page)
        return page;
    page->language = content.chosenLanguage(options);

    thread_local std::unique_ptr<KeptStylist> last;
    std::unique_ptr<KeptStylist> kept = std::exchange(last, {});
    if (!kept || kept->theme.serial != theme->serial)
        kept = std::make_unique<KeptStylist>(*theme);
    Stylists stylists{kept->stylist};
    if (!options.darkTheme.isEmpty())
        stylists.dark.emplace(darkTheme->sheet);
    const QList<Figure *> figures = figuresOf(*page);
    for (qsizetype i = 0; i < figures.size(); ++i) {
        Figure &figure = *figures[i];
        Result<Scene> scene = job.advance(i, figures.size()).and_then([&] {
            return layOutScene(figure, stylists, cellSizeOf(figure, options, stylists), job);
        });
        if (!scene)
            return failure(scene);
        figure.scene = std::move(*scene);
    }
    last = std::move(kept);
    return page;
} catch (const std::bad_alloc &) {
    return outOfMemory();
}

} // namespace stonecell
