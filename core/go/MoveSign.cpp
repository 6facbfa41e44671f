#include "core/go/MoveSign.h"

#include "core/base/Strings.h"
#include "core/go/Position.h"

namespace stonecell::go {

const QStringList &moveSigns()
{
    static const QStringList signs = u"! !! ? ?? !? ?!"_s.split(u' ');
    return signs;
}

QString signOf(const Node &node)
{
    if (node.properties.size() < 2 || node.parent == noNode || !hasMove(node))
        return {};
    if (node.has(u"TE"))
        return node.value(u"TE").toInt() == 2 ? u"!!"_s : u"!"_s;
    if (node.has(u"BM"))
        return node.value(u"BM").toInt() == 2 ? u"??"_s : u"?"_s;
    if (node.has(u"DO"))
        return u"?!"_s;
    return node.has(u"IT") ? u"!?"_s : QString();
}

void setSign(Node &node, const QString &sign)
{
    for (const QStringView id : {u"TE", u"BM", u"DO", u"IT"})
        node.remove(id);
    if (!moveSigns().contains(sign))
        return;
    const bool praises = sign.front() == u'!';
    if (sign.front() == sign.back())
        node.set(praises ? u"TE" : u"BM", {QString::number(sign.size())});
    else
        node.set(praises ? u"IT" : u"DO", {QString()});
}

} // namespace stonecell::go
