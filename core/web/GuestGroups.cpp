#include "core/web/GuestGroups.h"

#include "core/base/Strings.h"

namespace stonecell {
namespace {

/// guests.css has it too. Fewer frames would cost bytes, and more would cost time.
constexpr int usualGroupLength = 32;

/// The first frame from which a guest no longer changes. Its brief text goes after one frame.
int settledFrame(Frames frames)
{
    return frames.until == Frames::never ? frames.from + 1 : frames.until;
}

/// Such guests are kept apart, since their group is restyled all the while.
bool goesLate(Frames frames)
{
    return settledFrame(frames) - frames.from > usualGroupLength;
}

int startOfGroup(Frames frames)
{
    return goesLate(frames) ? 0 : frames.from - frames.from % usualGroupLength;
}

} // namespace

Html guestsIn(const QString &look, const Html &guests, const QString &style)
{
    return Html::element(u"b", {{u"class", look, Html::Attribute::Bare}, {u"style", style, Html::Attribute::Bare}},
                         guests);
}

Frames framesInGroup(Frames frames)
{
    const int start = startOfGroup(frames);
    return {frames.from - start, frames.until == Frames::never ? Frames::never : frames.until - start};
}

bool GuestGroups::Key::operator<(const Key &other) const
{
    return std::tie(isOnTop, layer, look, start, goesLate)
           < std::tie(other.isOnTop, other.layer, other.look, other.start, other.goesLate);
}

void GuestGroups::add(std::optional<QPoint> cell, Frames frames, const QString &look, const Html &guest)
{
    QList<int> &pile = cell ? m_piles[*cell] : m_topPile;
    while (!pile.isEmpty() && pile.last() <= frames.from)
        pile.removeLast();
    pile.append(frames.until);

    const int start = startOfGroup(frames);
    Group &group = m_groups[{!cell, pile.size(), look, start, goesLate(frames)}];
    group.guests += guest;
    group.length = std::max(group.length, settledFrame(frames) - start);
}

Html GuestGroups::html() const
{
    Html html;
    for (const auto &[key, group] : m_groups) {
        const QString length = group.length > usualGroupLength ? u";--z:%1"_s.arg(group.length) : QString();
        html += guestsIn(key.look, group.guests, u"--a:%1%2"_s.arg(key.start).arg(length));
    }
    return html;
}

} // namespace stonecell
