#include "core/life/formats/RlePieces.h"

#include "core/life/formats/Formats.h"

#include <QRegularExpression>

namespace stonecell::life {

QList<RlePiece> splitRlesAndRules(QByteArrayView utf8)
{
    static const QRegularExpression nextPattern(uR"((*ANYCRLF)(?m)^(?:#[CNO].*\R)*+x\h*=\h*\d+\h*,\h*y\h*=)"_s);
    QList<RlePiece> pieces;
    QByteArrayView ruleFile;
    do {
        // One byte is far quicker to look for.
        const qsizetype lineEnd = utf8.contains('@') ? std::max(utf8.indexOf("\n@RULE"), utf8.indexOf("\r@RULE")) : -1;
        const QByteArrayView patterns = lineEnd < 0 ? utf8 : utf8.first(lineEnd + 1);
        utf8 = utf8.sliced(patterns.size());
        if (!utf8.isEmpty()) {
            // As Latin-1, a character is a byte.
            const qsizetype end = QString::fromLatin1(utf8).indexOf(nextPattern);
            ruleFile = end < 0 ? utf8 : utf8.first(end);
            utf8 = utf8.sliced(ruleFile.size());
        }
        for (const QByteArrayView pattern : splitRles(patterns))
            pieces.append({pattern, ruleFile.trimmed()});
    } while (!utf8.isEmpty());
    return pieces;
}

} // namespace stonecell::life
