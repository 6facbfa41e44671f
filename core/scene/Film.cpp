#include "core/scene/Film.h"

namespace stonecell {

void Film::addFrame(const Scene &frame)
{
    const int now = m_frameCount++;
    if (now == 0) {
        m_scene = frame;
        m_scene.placements.clear();
    }
    QList<int> glyphs;
    for (const Glyph &glyph : frame.glyphs)
        glyphs.append(m_scene.glyphFor(glyph.name, glyph.size, glyph.shapes, glyph.darkShapes));

    QList<Placement> &all = m_scene.placements;
    std::map<Spot, qsizetype> depths;
    const auto endFrom = [&](QList<qsizetype> &pile, qsizetype depth) {
        while (pile.size() > depth)
            all[pile.takeLast()].frames.until = now;
    };
    for (Placement placement : frame.placements) {
        placement.glyph = glyphs[placement.glyph];
        const Spot spot = placement.floats ? Spot(Frames::never, 0) : Spot(placement.cell.y(), placement.cell.x());
        QList<qsizetype> &pile = m_shown[spot];
        const qsizetype depth = depths[spot]++;
        // A placement lives on only if all beneath it does, so that what comes later is always on top.
        if (const Placement *old = depth < pile.size() ? &all.at(pile[depth]) : nullptr;
            old && old->glyph == placement.glyph && old->cell == placement.cell && old->position == placement.position
            && old->text == placement.text)
            continue;
        endFrom(pile, depth);
        placement.frames.from = now;
        pile.append(all.size());
        all.append(placement);
    }
    for (auto &[spot, pile] : m_shown)
        endFrom(pile, depths[spot]);
}

Scene Film::scene() const
{
    Scene scene = m_scene;
    std::ranges::stable_sort(scene.placements, {}, [](const Placement &placement) {
        return placement.frames == Frames() ? 0 : 1 + int(placement.floats);
    });
    return scene;
}

Scene frameOf(Scene film, int frame)
{
    film.placements.removeIf(
        [frame](const Placement &one) { return frame < one.frames.from || frame >= one.frames.until; });
    return film;
}

} // namespace stonecell
