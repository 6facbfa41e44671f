#include "app/publish/PageLayout.h"

#include "core/style/Layout.h"

namespace stonecell {
namespace {

Scene layOutScene(const Illustration &illustration, const Theme &theme, int chosenCellSize)
{
    Scene scene = layOut(illustration.elements(chosenCellSize > 0 ? chosenCellSize : Style().cellSize), theme.sheet);
    if (chosenCellSize > 0) {
        scene.cellSize = chosenCellSize;
        return scene;
    }
    // Left to itself, a large board gets smaller cells rather than a picture that no screen can show.
    constexpr int longestSide = 1600;
    const int fitting = std::max(1, longestSide / std::max(scene.grid.width(), scene.grid.height()));
    return fitting < scene.cellSize ? layOutScene(illustration, theme, fitting) : scene;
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
    return options.theme.isEmpty() ? rememberedTheme(content.theme(options), warnings) : loadTheme(options.theme);
}

Result<Page> layOutPage(const Content &content, const Options &options, Warnings &warnings)
{
    const Result<Theme> theme = chosenTheme(content, options, warnings);
    if (!theme)
        return failure(theme);
    return content.publication(options).map([&](const Publication &publication) {
        Page page{publication.title, publication.details, theme->name};
        for (const Illustration &illustration : publication.illustrations) {
            page.figures.append(
                {layOutScene(illustration, *theme, options.cellSize > 0 ? options.cellSize : illustration.cellSize),
                 illustration.description, illustration.caption, illustration.notes, illustration.links,
                 illustration.isInline});
        }
        return page;
    });
}

} // namespace stonecell
