#include "core/web/Loop.h"

#include "core/base/Strings.h"
#include "core/web/Markup.h"

namespace stonecell {

QString framesStyle(Frames frames)
{
    if (frames.until == frames.from + 1)
        return u"--o:%1"_s.arg(frames.from);
    return u"--f:%1"_s.arg(frames.from) + (frames.until == Frames::never ? QString() : u";--u:%1"_s.arg(frames.until));
}

QString loopRules(const QString &selector, const Figure &figure)
{
    const int count = figure.loopFrames;
    // Keyframes are global, but those of one name are all alike.
    const QString name = u"stonecell-loop%1"_s.arg(count);
    QString keyframes;
    for (int frame = 0; frame < count; ++frame)
        keyframes += decimal(100.0 * frame / count) + u"%{--frame:"_s + QString::number(frame) + u'}';
    return u"%1{--frame:0;animation:%2 %3ms step-end infinite}\n@keyframes %2{%4}\n"
           u"@media print,(prefers-reduced-motion:reduce){%1{animation:none}}"_s.arg(
               selector, name, QString::number(count * figure.frameMilliseconds), keyframes);
}

} // namespace stonecell
