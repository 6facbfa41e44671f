#include "app/paint/RegionalFonts.h"

#include "core/base/Strings.h"

namespace stonecell {

Font withRegionalFont(Font font, const Language &say)
{
    const auto isGeneric = [](const QString &family) { return family == u"serif" || family == u"sans-serif"; };
    const QString family = font.families.contains(u"serif")
                               ? say("serif|or a font family with this language's forms")
                               : say("sans-serif|or a font family with this language's forms");
    // A generic name would find some other region's font, so it comes later, unless it is all that there is.
    const qsizetype count = font.families.size();
    if (!isGeneric(family))
        font.families.insert(count > 1 && isGeneric(font.families.last()) ? count - 1 : count, family);
    return font;
}

Scene withRegionalFonts(Scene scene, const Language &say)
{
    scene.captionText.font = withRegionalFont(scene.captionText.font, say);
    for (Glyph &glyph : scene.glyphs) {
        for (Shape &shape : glyph.shapes) {
            if (auto *text = std::get_if<TextShape>(&shape))
                text->font = withRegionalFont(text->font, say);
        }
    }
    return scene;
}

} // namespace stonecell
