#include "core/scene/Schemes.h"

#include <map>

namespace stonecell {
namespace {

class SchemeMerger
{
public:
    SchemeMerger(const Scene &light, const Scene &dark) : m_light(light), m_dark(dark), m_both(light)
    {
        m_both.glyphs.clear();
        m_both.placements.clear();
    }

    Scene run();

private:
    bool areAlike(const Placement &light, const Placement &dark) const;
    void add(const Placement *light, const Placement *dark);

    const Scene &m_light;
    const Scene &m_dark;
    Scene m_both;
    std::map<std::pair<int, int>, int> m_glyphs; ///< by the two that each is made of
};

Scene SchemeMerger::run()
{
    const QList<Placement> &light = m_light.placements;
    const QList<Placement> &dark = m_dark.placements;
    // Both are in one order: row by row among neighbours in the grid's flow, and otherwise by element.
    const auto precedes = [](const Placement &one, const Placement &other) {
        if (one.floats || other.floats)
            return one.source < other.source;
        return std::tuple(one.cell.y(), one.cell.x(), one.source)
               < std::tuple(other.cell.y(), other.cell.x(), other.source);
    };
    auto nextDark = dark.begin();
    for (const Placement &placement : light) {
        while (nextDark != dark.end() && precedes(*nextDark, placement))
            add(nullptr, &*nextDark++);
        add(&placement, nextDark != dark.end() && areAlike(placement, *nextDark) ? &*nextDark++ : nullptr);
    }
    while (nextDark != dark.end())
        add(nullptr, &*nextDark++);
    return m_both;
}

bool SchemeMerger::areAlike(const Placement &light, const Placement &dark) const
{
    return light.source == dark.source && light.cell == dark.cell && light.position == dark.position
           && light.text == dark.text && m_light.glyphs[light.glyph].size == m_dark.glyphs[dark.glyph].size;
}

void SchemeMerger::add(const Placement *light, const Placement *dark)
{
    const auto [known, isNew] = m_glyphs.try_emplace({light ? light->glyph : -1, dark ? dark->glyph : -1});
    if (isNew) {
        const Glyph ofLight = m_light.glyphs.value(known->first.first);
        const Glyph ofDark = m_dark.glyphs.value(known->first.second);
        const Glyph &named = light ? ofLight : ofDark;
        known->second = m_both.glyphFor(named.name, named.size, ofLight.shapes, ofDark.shapes);
    }
    m_both.placements.emplaceBack(light ? *light : *dark).glyph = known->second;
}

} // namespace

Scene withDarkSide(const Scene &light, Scene dark)
{
    Scene both = SchemeMerger(light, dark).run();
    dark.glyphs.clear();
    dark.placements.clear();
    both.dark = std::make_shared<Scene>(std::move(dark));
    return both;
}

} // namespace stonecell
