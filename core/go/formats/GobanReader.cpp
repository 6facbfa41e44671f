#include "core/go/formats/DiagramNotations.h"

#include "core/base/Limits.h"
#include "core/go/Notes.h"
#include "core/go/formats/GobanTiles.h"

#include <QRegularExpression>

namespace stonecell::go {
namespace {

/// Matches up to the first parameter. It captures the columns and rows of a template, or the function of the module.
const QRegularExpression &opening()
{
    static const QRegularExpression expression(
        u"\\{\\{\\s*+(?:(?:subst:)?(?:[Tt]emplate:)?[Gg]oban(?:[ _]++(\\d{1,4})[x×](\\d{1,4}))?"
        u"|#invoke:\\s*+[Gg]oban\\s*+\\|\\s*+(board|tile))\\s*+(?=\\||\\}\\})"_s,
        QRegularExpression::UseUnicodePropertiesOption);
    return expression;
}

/// Overwrites with spaces what a wiki would not expand, so that offsets stay as they were.
QString withoutComments(QStringView page)
{
    QString text = page.toString();
    for (const auto &[opener, closer] : {std::pair{u"<!--"_s, u"-->"_s}, {u"<nowiki>"_s, u"</nowiki>"_s}}) {
        for (qsizetype start = text.indexOf(opener); start >= 0; start = text.indexOf(opener, start)) {
            const qsizetype close = text.indexOf(closer, start + opener.size());
            blank(text, start, (close < 0 ? text.size() : close + closer.size()) - start);
        }
    }
    return text;
}

struct Parameter
{
    QString value;
    qsizetype offset = 0;
};

struct Call
{
    QList<Parameter> unnamed;
    QHash<QString, QString> named;
    qsizetype end = -1; ///< after the closing braces, if there are any
};

/// A piece with "=" in it is a named parameter. The old form ends each row with a nameless one, to hold the rulers.
Call readCall(QStringView text, qsizetype at)
{
    Call call;
    qsizetype start = -1;
    int depth = 0;
    for (; at < text.size() && call.end < 0; ++at) {
        const QStringView pair = text.mid(at, 2);
        const bool closes = pair == u"}}" && depth == 0;
        if (pair == u"{{" || pair == u"[[" || (depth > 0 && (pair == u"}}" || pair == u"]]"))) {
            depth += pair == u"{{" || pair == u"[[" ? 1 : -1;
            ++at;
        } else if (closes || (text[at] == u'|' && depth == 0)) {
            const QStringView piece = start < 0 ? QStringView() : text.sliced(start, at - start).trimmed();
            if (const qsizetype equals = piece.indexOf(u'='); equals >= 0)
                call.named.insert(piece.first(equals).trimmed().toString(),
                                  piece.sliced(equals + 1).trimmed().toString());
            else if (start >= 0)
                call.unnamed.append({piece.toString(), start});
            start = at + 1;
            call.end = closes ? at + 2 : -1;
        }
    }
    return call;
}

/// Whether the last of the cells is rather a tile size: a likely one, with no move just before or after it.
bool endsInTileSize(const QList<Parameter> &cells)
{
    const int size = cells.last().value.toInt();
    return size >= 11 && size <= 64
           && std::ranges::none_of(cells.first(cells.size() - 1), [size](const Parameter &cell) {
                  return std::abs(readTileCode(cell.value).number.value_or(-9) - size) <= 2;
              });
}

/// A cell too few or too many would shift every later one, so the error points at the first line that is not a row.
Result<void> checkCount(const Call &call, QSize size, Location start, Locator &locator)
{
    const qsizetype points = size.width() * size.height();
    qsizetype count = call.unnamed.size();
    while (count > points && call.unnamed[count - 1].value.isEmpty())
        --count;

    QList<std::pair<Location, int>> lines;
    for (const Parameter &cell : call.unnamed.first(count)) {
        const Location at = locator.at(cell.offset - 1);
        if (lines.isEmpty() || lines.last().first.line != at.line)
            lines.append({at, 0});
        ++lines.last().second;
    }
    const bool isCountRight = count == 0 || count == points || count == points + 1;
    // The total can be right by chance, when the tile size makes up for a missing cell.
    const bool isLaidOutInRows =
        size.height() > 2 && lines.size() - size.height() <= 1
        && std::ranges::count(lines, size.width(), &std::pair<Location, int>::second) >= size.height() - 2;
    for (qsizetype row = 0; isLaidOutInRows && row < std::min<qsizetype>(lines.size(), size.height()); ++row) {
        const auto &[at, cells] = lines[row];
        const bool hasTileSize = row == lines.size() - 1 && cells == size.width() + 1;
        if (cells != size.width() && !hasTileSize)
            return failure(Tr::tr("this row has %1 cells, and the template takes %2").arg(cells).arg(size.width()), at);
    }
    if (!isCountRight || (count == points && points > 1 && endsInTileSize(call.unnamed.first(count)))) {
        return failure(
            Tr::tr("this template takes %1 cells and a tile size, but has %2 parameters in all").arg(points).arg(count),
            start);
    }
    return {};
}

Result<Diagram> readGoban(QStringView text, const QRegularExpressionMatch &name, const Call &call, Locator &locator,
                          Warnings &warnings)
{
    const Location start = locator.at(name.capturedStart());
    if (call.end < 0)
        return failure(Tr::tr("this template is never closed with \"}}\""), start);

    if (std::ranges::any_of(call.named.keys(), [](const QString &key) { return key.toInt() > 0; }))
        return failure(Tr::tr("cells must be given in order, and not by number as in \"|1=b\""), start);

    const QStringView function = name.capturedView(3);
    QSize size(name.capturedView(1).toInt(), name.capturedView(2).toInt());
    Qt::Edges edges;
    for (const auto &[flag, edge] : edgeFlags)
        edges.setFlag(edge, !call.named.value(flag.toString()).isEmpty());
    if (function == u"board") {
        size = {call.named.value(u"cols"_s, u"19"_s).toInt(), call.named.value(u"rows"_s, u"19"_s).toInt()};
    } else if (function == u"tile") {
        size = {1, 1};
    } else if (name.capturedLength(1) == 0) {
        size = {19, 19};
        edges = allEdges;
    }

    Result<Diagram> diagram = looseDiagram(size, edges, start);
    if (const Result<void> counted = diagram ? checkCount(call, size, start, locator) : failure(diagram); !counted)
        return failure(counted);
    const qsizetype points = size.width() * size.height();
    for (int i = 0; i < std::min(points, call.unnamed.size()); ++i) {
        const Parameter &code = call.unnamed[i];
        const Intersection &point = diagram->at({i % size.width(), i / size.width()}) =
            readTileCode(code.value.simplified());
        if (!point.tileCode.isEmpty())
            warnings.add(Tr::tr("%1 is not a known tile code, and is kept as it is").arg(quoted(code.value)),
                         locator.at(code.offset));
    }
    const Parameter tileSize = call.unnamed.value(points);
    if (const int pixels = QString(tileSize.value).remove(u"px"_s).toInt(); pixels >= 1 && pixels <= limits::cellPixels)
        diagram->notation.tileSize = pixels;
    else if (!tileSize.value.isEmpty())
        warnings.add(Tr::tr("%1 is not a tile size, and is ignored").arg(quoted(tileSize.value)),
                     locator.at(tileSize.offset));
    diagram->notation.isTile = function == u"tile";
    inferEdgesFromTiles(*diagram);
    setCaptionWithNotes(*diagram, captionAtStart(text.sliced(call.end)));
    return diagram;
}

} // namespace

bool looksLikeGoban(QByteArrayView text)
{
    return text.contains("oban") && opening().match(withoutComments(QString::fromUtf8(text))).hasMatch();
}

void findGobans(QStringView page, const DiagramSink &found, Warnings &warnings)
{
    const QString text = withoutComments(page);
    QList<QRegularExpressionMatch> names;
    for (const QRegularExpressionMatch &name : opening().globalMatch(text))
        names.append(name);
    const auto isTile = [](const QRegularExpressionMatch &name) { return name.capturedView(3) == u"tile"; };
    if (!std::ranges::all_of(names, isTile))
        names.removeIf(isTile);

    Locator locator(text);
    for (qsizetype i = 0; i < names.size(); ++i) {
        // One that is never closed ends where the next begins.
        const qsizetype limit = i + 1 < names.size() ? names[i + 1].capturedStart() : text.size();
        const Location start = locator.at(names[i].capturedStart());
        const Call call = readCall(QStringView(text).first(limit), names[i].capturedEnd());
        found(start, readGoban(text, names[i], call, locator, warnings));
    }
}

} // namespace stonecell::go
