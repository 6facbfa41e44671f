#include "app/paint/RegionalFonts.h"

#include "core/base/Strings.h"

#include <QSet>

namespace stonecell {

Font withRegionalFont(Font font, const Language &say)
{
    const auto isGeneric = [](const QString &family) { return family == u"serif" || family == u"sans-serif"; };
    const QString family = font.families.contains(u"serif")
                               ? say("serif|or a font family with this language's forms")
                               : say("sans-serif|or a font family with this language's forms");
    if (isGeneric(family))
        return font;
    // Qt keeps the first list of fallbacks that it has seen for a family, so the regional one has to lead.
    const auto usual = std::ranges::find_if(
        std::as_const(font.families), [&](const QString &one) { return isGeneric(one) || one.startsWith(u"DejaVu"); });
    font.families.insert(usual - font.families.cbegin(), family);
    return font;
}

Scene withRegionalFonts(Scene scene, const Language &say)
{
    if (say == Language())
        return scene;
    scene.captionText.font = withRegionalFont(scene.captionText.font, say);
    QSet<qsizetype> glyphs;
    for (const Placement &placement : std::as_const(scene.placements)) {
        if (std::ranges::any_of(placement.text,
                                [](QChar character) { return character.script() == QChar::Script_Han; }))
            glyphs.insert(placement.glyph);
    }
    for (const qsizetype glyph : std::as_const(glyphs)) {
        for (Shape &shape : scene.glyphs[glyph].shapes) {
            if (auto *text = std::get_if<TextShape>(&shape))
                text->font = withRegionalFont(text->font, say);
        }
    }
    return scene;
}

} // namespace stonecell
