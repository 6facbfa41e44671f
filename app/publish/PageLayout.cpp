#include "app/publish/PageLayout.h"

#include "core/scene/Film.h"
#include "core/style/Cascade.h"
#include "core/style/Layout.h"

namespace stonecell {
namespace {

Result<Scene> layOutFrames(const Figure &figure, Cascade &cascade, int cellSize, const Job &job)
{
    const int frames = figure.frameCount;
    if (frames == 1)
        return layOut(figure.elements(0, cellSize), cascade);
    Film film;
    for (int frame = 0; frame < frames; ++frame) {
        if (const Result<void> goesOn = job.advance(frame, frames); !goesOn)
            return failure(goesOn);
        film.addFrame(layOut(figure.elements(frame, cellSize), cascade));
    }
    return film.scene();
}

Result<Scene> layOutScene(const Figure &figure, Cascade &cascade, int chosenCellSize, const Job &job)
{
    Result<Scene> scene = layOutFrames(figure, cascade, chosenCellSize > 0 ? chosenCellSize : Style().cellSize, job);
    if (!scene)
        return scene;
    if (chosenCellSize > 0) {
        scene->cellSize = chosenCellSize;
        return scene;
    }
    // Left to itself, a large board gets smaller cells rather than a picture that no screen can show.
    constexpr int longestSide = 1600;
    const int fitting = std::max(1, longestSide / std::max(scene->grid.width(), scene->grid.height()));
    return fitting < scene->cellSize ? layOutScene(figure, cascade, fitting, job) : scene;
}

/// The theme that a document remembers. It must be installed: a document never names a file. If it is not, or is
/// broken, the default theme stands in, with a warning.
Theme rememberedTheme(const QString &name, Warnings &warnings)
{
    static const Theme fallback = loadTheme(defaultThemeName()).value();
    if (name.isEmpty() || name == fallback.name)
        return fallback;
    const Result<Theme> theme = themeNames().contains(name) ? loadTheme(name) : failure(Tr::tr("it is not installed"));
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
        options.theme.isEmpty() ? rememberedTheme(content.theme(options), warnings) : loadTheme(options.theme);
    if (theme)
        warnings.add(theme->sheet.warnings);
    return theme;
}

Result<Page> layOutPage(const Content &content, const Options &options, Warnings &warnings, const Job &job)
try {
    const Result<Theme> theme = chosenTheme(content, options, warnings);
    const Result<Theme> darkTheme = options.darkTheme.isEmpty() ? Theme() : loadTheme(options.darkTheme);
    if (!theme || !darkTheme)
        return failure(theme ? darkTheme : theme);
    warnings.add(darkTheme->sheet.warnings);
    Result<Page> page = content.page(options, warnings, job);
    Cascade cascade(theme->sheet);
    Cascade darkCascade(darkTheme->sheet);
    const QList<Figure *> figures = page ? figuresOf(*page) : QList<Figure *>();
    for (qsizetype i = 0; i < figures.size(); ++i) {
        Figure &figure = *figures[i];
        const auto layOutInto = [&](auto &place, Cascade &rules) {
            return layOutScene(figure, rules, options.cellSize > 0 ? options.cellSize : figure.cellSize, job)
                .map([&place](const Scene &scene) { place = scene; });
        };
        Result<void> done = job.advance(i, figures.size()).and_then([&] { return layOutInto(figure.scene, cascade); });
        if (done && !options.darkTheme.isEmpty())
            done = layOutInto(figure.darkScene, darkCascade);
        if (!done)
            return failure(done);
    }
    return page;
} catch (const std::bad_alloc &) {
    return outOfMemory();
}

} // namespace stonecell
