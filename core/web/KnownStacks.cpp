#include "core/web/KnownStacks.h"

#include <map>

namespace stonecell {

KnownStacks::KnownStacks(const Scene &first) : m_first(first) {}

bool KnownStacks::suits(const Scene &scene) const
{
    const auto isPlain = [](const Scene &one) { return !one.dark && !one.extent && !isChanging(one); };
    const auto surroundOf = [](const Scene &one) {
        return std::tuple(one.grid.size(), one.padding, one.cornerRadius, one.background, one.cellSize);
    };
    return isPlain(scene) && isPlain(m_first) && surroundOf(scene) == surroundOf(m_first);
}

void KnownStacks::start(const Scene &scene)
{
    for (KnownStack &stack : m_stacks)
        stack.uses = 0;
    m_glyphIndexes.clear();
    const qsizetype earlier = m_glyphs.size(); // The glyphs of one scene all differ.
    for (const Glyph &glyph : scene.glyphs) {
        const auto isSame = [&](const Glyph &one) {
            return one.name == glyph.name && one.size == glyph.size && one.shapes == glyph.shapes;
        };
        const auto found = std::find_if(m_glyphs.cbegin(), m_glyphs.cbegin() + earlier, isSame) - m_glyphs.cbegin();
        m_glyphIndexes.push_back(found < earlier ? found : m_glyphs.size());
        if (found == earlier)
            m_glyphs.append(glyph);
    }
}

KnownStack &KnownStacks::addAbove(KnownStack &stack, size_t key)
{
    stack.above.resize(std::max(stack.above.size(), key + 1));
    return *(stack.above[key] = &m_stacks.emplace_back());
}

void KnownStacks::chooseCommonBackground()
{
    int lead = 0; // of the last board's, which mostly has a majority again
    for (const KnownStack &stack : m_stacks) {
        if (stack.uses > 0)
            lead += stack.spans.front().backgrounds == m_commonBackground ? stack.uses : -stack.uses;
    }
    if (lead > 0)
        return;

    std::map<Backgrounds, int> uses;
    for (const KnownStack &stack : m_stacks) {
        if (stack.uses > 0)
            uses[stack.spans.front().backgrounds] += stack.uses;
    }
    const auto commonest = std::ranges::max_element(uses, {}, [](const auto &entry) { return entry.second; });
    const Backgrounds common = uses.empty() ? Backgrounds() : commonest->first;
    if (std::exchange(m_commonBackground, common) == common)
        return;
    m_boardClass.clear();
    for (KnownStack &stack : m_stacks) {
        stack.classes.clear();
        stack.html = {};
    }
}

} // namespace stonecell
