#include "app/publish/PageLayout.h"

#include "core/catalog/Catalog.h"
#include "core/jobs/Work.h"
#include "core/scene/Film.h"
#include "core/style/Cascade.h"
#include "core/style/Layout.h"

namespace stonecell {
namespace {

Result<Scene> layOutFrames(const Illustration &illustration, Cascade &cascade, int cellSize)
{
    const int frames = std::max(int(illustration.figure.steps.size()), illustration.figure.loopFrames);
    if (frames == 0)
        return layOut(illustration.elements(0, cellSize), cascade);
    Film film;
    for (int frame = 0; frame < frames; ++frame) {
        if (const Result<void> goesOn = Work::advance(frame, frames); !goesOn)
            return failure(goesOn);
        film.addFrame(layOut(illustration.elements(frame, cellSize), cascade));
    }
    return film.scene();
}

Result<Scene> layOutScene(const Illustration &illustration, Cascade &cascade, int chosenCellSize)
{
    Result<Scene> scene = layOutFrames(illustration, cascade, chosenCellSize > 0 ? chosenCellSize : Style().cellSize);
    if (!scene)
        return scene;
    if (chosenCellSize > 0) {
        scene->cellSize = chosenCellSize;
        return scene;
    }
    // Left to itself, a large board gets smaller cells rather than a picture that no screen can show.
    constexpr int longestSide = 1600;
    const int fitting = std::max(1, longestSide / std::max(scene->grid.width(), scene->grid.height()));
    return fitting < scene->cellSize ? layOutScene(illustration, cascade, fitting) : scene;
}

} // namespace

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

Result<Theme> chosenTheme(const Content &content, const Options &options, Warnings &warnings)
{
    Result<Theme> theme =
        options.theme.isEmpty() ? rememberedTheme(content.theme(options), warnings) : loadTheme(options.theme);
    if (theme)
        warnings.add(theme->sheet.warnings);
    return theme;
}

Result<Page> layOutPage(const Content &content, const Options &options, Warnings &warnings)
try {
    const Result<Theme> theme =
        checkBoardOptions(content.kind(), options).and_then([&] { return chosenTheme(content, options, warnings); });
    if (!theme)
        return failure(theme);
    const Result<Theme> darkTheme = options.darkTheme.isEmpty() ? Theme() : loadTheme(options.darkTheme);
    if (!darkTheme)
        return failure(darkTheme);
    warnings.add(darkTheme->sheet.warnings);
    return content.publication(options).and_then([&](const Publication &publication) -> Result<Page> {
        for (const QString &warning : publication.warnings)
            warnings.add(warning);
        Page page{publication.title, publication.details, {}, publication.introduction, publication.isTitledByUser};
        Cascade cascade(theme->sheet);
        Cascade darkCascade(darkTheme->sheet);
        for (const Illustration &illustration : publication.illustrations) {
            const int cellSize = options.cellSize > 0 ? options.cellSize : illustration.cellSize;
            Figure &figure = page.figures.emplaceBack(illustration.figure);
            const Result<Scene> scene = layOutScene(illustration, cascade, cellSize);
            if (!scene)
                return failure(scene);
            figure.scene = *scene;
            if (!options.darkTheme.isEmpty()) {
                const Result<Scene> darkScene = layOutScene(illustration, darkCascade, cellSize);
                if (!darkScene)
                    return failure(darkScene);
                figure.darkScene = *darkScene;
            }
            if (const Result<void> goesOn = Work::advance(page.figures.size(), publication.illustrations.size());
                !goesOn)
                return failure(goesOn);
        }
        return page;
    });
} catch (const std::bad_alloc &) {
    return outOfMemory();
}

} // namespace stonecell
