#include "core/go/Markup.h"

#include "core/base/Lists.h"
#include "core/base/Strings.h"
#include "core/go/Position.h"
#include "core/go/Values.h"

#include <QRegularExpression>
#include <QUrl>

#include <array>

namespace stonecell::go {
namespace {

constexpr std::array<std::pair<Mark, QStringView>, 5> markProperties{{{Mark::Selected, u"SL"},
                                                                      {Mark::Triangle, u"TR"},
                                                                      {Mark::Square, u"SQ"},
                                                                      {Mark::Circle, u"CR"},
                                                                      {Mark::Cross, u"MA"}}};

LabelStyle readLabelStyle(const QString &text)
{
    const QStringList words = text.split(u' ');
    LabelStyle style{.isBold = words.contains(u"bold"),
                     .isItalic = words.contains(u"italic"),
                     .color = Color::parse(words.filter(u"#").value(0)),
                     .isLowerCase = words.contains(u"lowercase")};
    if (words.contains(u"aligned"))
        style.alignment = alignmentNamed(words);
    return style;
}

QString writeLabelStyle(const LabelStyle &style)
{
    QStringList words{style.isBold ? u"bold"_s : QString(), style.isItalic ? u"italic"_s : QString(),
                      style.isLowerCase ? u"lowercase"_s : QString()};
    if (style.color)
        words.append(style.color->hex());
    if (style.alignment != LabelStyle().alignment)
        words += QStringList{u"aligned"_s} + alignmentNames(style.alignment);
    return joinFilled(words, u" ");
}

/// Does nothing if there is no text.
void addText(Node &node, QStringView id, QPoint point, const QString &text)
{
    if (!text.isEmpty())
        node.add(id, composeValue(writePoint(point), text));
}

QStringView territoryProperty(Stone owner)
{
    return owner == Stone::Black ? u"TB" : u"TW";
}

QStringView connectorProperty(const Connector &connector)
{
    return connector.isArrow ? u"AR" : u"LN";
}

QString connectorValue(QPoint from, QPoint to)
{
    return writePoint(from) + u':' + writePoint(to);
}

template<typename Handler>
void forEachLabel(const QStringList &values, Diagram &diagram, Handler handle)
{
    for (const QString &value : values) {
        const auto [where, text] = splitValue(value);
        if (const std::optional<QPoint> point = readPoint(where); point && diagram.board().contains(*point))
            handle(diagram.at(*point), readSimpleText(text).trimmed());
    }
}

/// FF[1] to FF[3] letter the points of L in order, and leave the shape of M to the viewer.
void drawOldMarkup(const Node &node, Diagram &diagram)
{
    int letter = 0;
    for (const QPoint point : readPoints(node.values(u"L"), diagram.board()))
        diagram.at(point).label = QChar(u'A' + letter++ % 26);
    for (const QPoint point : readPoints(node.values(u"M"), diagram.board()))
        diagram.at(point).mark = diagram.at(point).stone == Stone::None ? Mark::Cross : Mark::Triangle;
}

void drawConnectors(const QStringList &values, bool areArrows, Diagram &diagram)
{
    for (const QString &value : values) {
        const auto [first, second] = splitValue(value);
        const Connector connector{readPoint(first).value_or(QPoint(-1, -1)), readPoint(second).value_or(QPoint(-1, -1)),
                                  areArrows};
        if (diagram.board().contains(connector.from) && diagram.board().contains(connector.to)
            && connector.from != connector.to)
            diagram.connectors.append(connector);
    }
}

/// Spells L out as LB, so that removing one letter does not shift the rest.
void modernizeLetters(Node &node)
{
    int letter = 0;
    for (const QString &value : QStringList(node.values(u"L")))
        node.add(u"LB", composeValue(value, QChar(u'A' + letter++ % 26)));
    node.remove(u"L");
}

} // namespace

void drawMarkup(const Node &node, Diagram &diagram)
{
    if (node.properties.size() == 1 && hasMove(node))
        return; // most nodes are a bare move
    const QRect board = diagram.board();
    drawOldMarkup(node, diagram);
    for (const auto &[mark, id] : markProperties) {
        for (const QPoint point : readPoints(node.values(id), board))
            diagram.at(point).mark = mark;
    }
    for (const Stone owner : {Stone::Black, Stone::White}) {
        for (const QPoint point : readPoints(node.values(territoryProperty(owner)), board))
            diagram.at(point).territory = owner;
    }
    forEachLabel(node.values(u"LB"), diagram, [](Intersection &point, const QString &text) {
        point.label = text;
        point.labelStyle = {};
    });
    forEachLabel(node.values(u"SCLABEL"), diagram,
                 [](Intersection &point, const QString &words) { point.labelStyle = readLabelStyle(words); });
    forEachLabel(node.values(u"SCTILE"), diagram,
                 [](Intersection &point, const QString &code) { point.tileCode = code; });
    forEachLabel(node.values(u"SCLINK"), diagram, [](Intersection &point, const QString &link) {
        point.link = linkAddress(link).isEmpty() ? QString() : link;
    });
    forEachLabel(node.values(u"SCGRID"), diagram, [](Intersection &point, const QString &words) {
        point.isGap = words == u"none";
        point.ownEdges = edgesNamed(words.split(u' '));
    });
    drawConnectors(node.values(u"AR"), true, diagram);
    drawConnectors(node.values(u"LN"), false, diagram);
}

void writeMarkup(Node &node, const Diagram &diagram)
{
    for (const QPoint at : diagram.visiblePoints()) {
        const Intersection &point = diagram.at(at);
        addMark(node, at, point.mark);
        if (!point.isLetteredForNote)
            addLabel(node, at, point.label, point.labelStyle);
        addTerritory(node, at, point.territory);
        if (point.isDimmed)
            node.add(u"DD", writePoint(at));
        addText(node, u"SCTILE", at, point.tileCode);
        addText(node, u"SCLINK", at, point.link);
        addText(node, u"SCGRID", at, point.isGap ? u"none"_s : edgeNames(point.ownEdges).join(u' '));
    }
    for (const Connector &connector : diagram.connectors)
        addConnector(node, connector);
}

bool circlesLatestMove(const Node &node, QPoint move)
{
    const auto has = [&](QStringView id) { return !readPoints(node.values(id), {move, move}).isEmpty(); };
    return has(u"CR") && !has(u"SCCIRCLE");
}

void addMark(Node &node, QPoint point, Mark mark)
{
    if (mark == Mark::Circle && readPoint(node.value(node.has(u"B") ? u"B" : u"W")) == point)
        node.add(u"SCCIRCLE", writePoint(point));
    for (const auto &[candidate, id] : markProperties) {
        if (candidate == mark)
            node.add(id, writePoint(point));
    }
}

void addLabel(Node &node, QPoint point, const QString &text, const LabelStyle &style)
{
    addText(node, u"LB", point, text);
    addText(node, u"SCLABEL", point, writeLabelStyle(style));
}

void addTerritory(Node &node, QPoint point, Stone owner)
{
    if (owner != Stone::None)
        node.add(territoryProperty(owner), writePoint(point));
}

void addConnector(Node &node, const Connector &connector)
{
    node.add(connectorProperty(connector), connectorValue(connector.from, connector.to));
}

bool removeConnector(Node &node, const Connector &connector)
{
    QStringList values = node.values(connectorProperty(connector));
    qsizetype removed = values.removeAll(connectorValue(connector.from, connector.to));
    if (!connector.isArrow)
        removed += values.removeAll(connectorValue(connector.to, connector.from));
    node.set(connectorProperty(connector), values);
    return removed > 0;
}

void clearMarkup(Node &node, QPoint point)
{
    if (withoutPoint(node.values(u"L"), point) != node.values(u"L"))
        modernizeLetters(node);
    for (const QStringView id : {u"SL", u"TR", u"SQ", u"CR", u"MA", u"M", u"TB", u"TW", u"SCCIRCLE"})
        node.set(id, withoutPoint(node.values(id), point));
    for (const QStringView id : {u"LB", u"SCLABEL", u"SCTILE", u"SCLINK", u"SCGRID"}) {
        QStringList values = node.values(id);
        values.removeIf([point](const QString &value) { return readPoint(splitValue(value).first) == point; });
        node.set(id, values);
    }
}

void clearConnectors(Node &node, QPoint point)
{
    for (const QStringView id : {u"AR", u"LN"}) {
        QStringList values = node.values(id);
        values.removeIf([point](const QString &value) {
            const auto [from, to] = splitValue(value);
            return readPoint(from) == point || readPoint(to) == point;
        });
        node.set(id, values);
    }
}

QString linkAddress(const QString &link)
{
    static const QRegularExpression address(u"\\Ahttps?://[^\\s\\p{C}\\[\\]|<>\"/][^\\s\\p{C}\\[\\]|<>\"]*\\z"_s,
                                            QRegularExpression::CaseInsensitiveOption
                                                | QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression wikiName(u"\\A[\\p{L}\\p{N}][\\p{L}\\p{N} _/#.,'()-]*\\z"_s);
    if (address.match(link).hasMatch())
        return QString::fromLatin1(QUrl(link).toEncoded());
    if (wikiName.match(link).hasMatch())
        return u"https://senseis.xmp.net/?"_s + QString::fromLatin1(QUrl::toPercentEncoding(link, "#"));
    return {};
}

bool isPointList(QStringView id)
{
    // The two ends of an arrow or a line read as a range too.
    static const QStringList ids = u"AB AW AE SL TR SQ CR MA TB TW VW DD L M AR LN SCSTARS SCCIRCLE"_s.split(u' ');
    return ids.contains(id);
}

bool isLabelList(QStringView id)
{
    return id == u"LB" || id == u"SCLABEL" || id == u"SCTILE" || id == u"SCLINK" || id == u"SCGRID";
}

} // namespace stonecell::go
