#include "core/web/CssLoop.h"

#include "core/web/Markup.h"

namespace stonecell {

CssDeclaration frameOpacity()
{
    return {u"opacity"_s, u"min(var(--frame) + 1 - var(--f,var(--o)),var(--u,var(--o,1e9) + 1) - var(--frame))"_s};
}

CssDeclarations framesStyle(Frames frames)
{
    const bool isSingle = frames.until == frames.from + 1;
    CssDeclarations style{{isSingle ? u"--o"_s : u"--f"_s, QString::number(frames.from)}};
    if (!isSingle && frames.until != Frames::never)
        style.append({u"--u"_s, QString::number(frames.until)});
    return style;
}

CssRules loopRules(const QStringList &selector, const Loop &loop)
{
    const int count = loop.frameCount;
    // Keyframes are global, but those of one name are all alike.
    const QString name = u"stonecell-loop%1"_s.arg(count);
    const QString animation = u"%1 %2ms step-end infinite"_s.arg(name).arg(count * loop.frameMilliseconds);
    CssRules rules{{selector, {{u"--frame"_s, u"0"_s}, {u"animation"_s, animation}}}};
    for (int frame = 0; frame < count; ++frame)
        rules.append({{decimal(100.0 * frame / count) + u'%'},
                      {{u"--frame"_s, QString::number(frame)}},
                      u"@keyframes "_s + name});
    rules.append({selector, {{u"animation-play-state"_s, u"paused"_s}}, u"@media(prefers-reduced-motion:reduce)"_s});
    rules.append({selector, {{u"animation"_s, u"none"_s}}, u"@media print"_s});
    return rules;
}

} // namespace stonecell
